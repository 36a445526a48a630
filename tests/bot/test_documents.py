"""Documents are made in a child process, and nothing else waits for them or dies with them."""

import asyncio
import math
import os
import signal
import sys
import time
from functools import partial

import pytest

from benchmarks.rig.waiting import until
from bot.jobs import child_process, documents
from bot.jobs.child_process import ChildFailed, ChildProcess
from bot.jobs.crash_guard import MOST_STARTS
from rehearsal.telegram import Fault


@pytest.fixture
def asked_of_the_child(monkeypatch):
    """Lists the calls to the child. While `is_stuck` is set, they do not return."""
    call = documents.child.call

    class Calls(list):
        is_stuck = False

    async def noting(function):
        calls.append(function)
        await until(lambda: not calls.is_stuck, "the test to go on")
        return await call(function)

    calls = Calls()
    monkeypatch.setattr(documents.child, "call", noting)
    return calls


def files_in(chat):
    return [message.file.name for message in chat.from_bot if message.file]


async def test_a_child_that_raises_dies_or_hangs_fails_one_call_and_an_idle_one_ends(monkeypatch):
    monkeypatch.setattr(child_process, "_HEAVY_CALL", math.inf)
    child = ChildProcess()
    first = await child.call(os.getpid)
    with pytest.raises(ChildFailed, match="ZeroDivisionError"):
        await child.call(partial(divmod, 1, 0))
    assert await child.call(os.getpid) == first != os.getpid()
    with pytest.raises(ChildFailed, match="code 3"):
        await child.call(partial(os._exit, 3))
    with monkeypatch.context() as patch:
        patch.setattr(child_process, "LONGEST_CALL", 0.1)
        with pytest.raises(ChildFailed):
            await child.call(partial(time.sleep, 600))
    monkeypatch.setattr(child_process, "LONGEST_IDLE", 0)
    last = await child.call(os.getpid)
    await until(lambda: not is_alive(last), "the idle child to end")


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def test_a_busy_child_ends_when_its_parent_is_killed():
    script = """if True:
        import asyncio, functools, os
        from bot.jobs.child_process import ChildProcess
        work = "import os, time; os.kill(os.getppid(), 9); time.sleep(600)"
        asyncio.run(ChildProcess().call(functools.partial(exec, work)))
    """
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, stderr=asyncio.subprocess.PIPE
    )
    async with asyncio.timeout(60):
        await parent.communicate()  # the child shares this pipe, which so ends only with both
    assert parent.returncode == -signal.SIGKILL


async def test_a_document_that_kills_its_process_is_reported_once_and_the_others_come(harness, monkeypatch):
    harness.expects_trouble = True
    call = documents.child.call

    async def dying_of_the_protocol(function):
        job, *_ = function.args
        return await call(partial(os._exit, 137) if job.document == "protocol_pdf" else function)

    monkeypatch.setattr(documents.child, "call", dying_of_the_protocol)
    await harness.playing("AB")
    await harness.play("A>B A>B")
    await harness.restart()
    assert harness.news(harness.organiser).count("could not make this document: Protocol (PDF)") == 1
    assert [len(files_in(chat)) for chat in (harness.organiser.chat, harness.group, harness["A"].chat)] == [
        1,
        2,
        1,
    ]
    again = await harness.steps(harness.organiser, "/export", "[Protocol (PDF)]")
    assert (again.count("could not make"), "⚠" in again) == (1, False)


async def test_a_call_does_not_wait_for_the_picture_that_its_player_has_asked_for(
    harness, asked_of_the_child
):
    await harness.playing("ABCD", tables=1)
    waiting = harness[min(set("ABCD") - set(harness.at_table(1)))]
    await harness.wait(1)
    asked_of_the_child.is_stuck = True
    waiting.send("/bracket")
    await until(lambda: asked_of_the_child, "the picture to be begun")
    harness.referee.send("/result {} {} 3".format(*harness.t.running[1].players))
    await until(lambda: "Go to Table 1" in waiting.chat.last.text, "the call")
    asked_of_the_child.is_stuck = False
    await harness.stage.settle()
    assert len(files_in(waiting.chat)) == 1


async def test_a_document_is_made_once_however_often_its_upload_fails(harness, asked_of_the_child):
    harness.expects_trouble = True
    await harness.with_players(2)
    harness.telegram.faults.fail_next(Fault.SERVER_ERROR, method="sendDocument", times=5)
    await harness.steps(harness.organiser, "/export", "[Players (CSV)]")
    assert (len(files_in(harness.organiser.chat)), len(asked_of_the_child)) == (1, 1)


@pytest.mark.parametrize(("deaths", "files"), [(MOST_STARTS - 1, 1), (MOST_STARTS, 0)])
async def test_a_job_during_which_the_bot_keeps_dying_is_given_up_and_reported(
    harness, asked_of_the_child, monkeypatch, deaths, files
):
    harness.expects_trouble = True
    await harness.with_players(2)
    await harness.say(harness.organiser, "/export")
    monkeypatch.setattr("bot.app.GRACE_AT_STOP", 0)
    asked_of_the_child.is_stuck = True
    harness.organiser.press("Players (CSV)")
    for death in range(1, deaths + 1):
        starting = asyncio.create_task(harness.start()) if death > 1 else None  # which never settles
        await until(lambda count=death: len(asked_of_the_child) == count, "the job to be begun")
        if starting:
            starting.cancel()
        await harness.stop()
    asked_of_the_child.is_stuck = False
    await harness.start()
    assert len(files_in(harness.organiser.chat)) == files
    assert harness.news(harness.organiser).count("One of my tasks failed (document") == 1 - files


@pytest.mark.parametrize("is_local", [False, True])
async def test_a_server_that_hands_over_no_files_is_named_as_the_cause(harness, is_local):
    harness.telegram.act_as_self_hosted(is_local=is_local)
    await harness.appoint_referees()
    report = await harness.steps(
        harness.organiser, "/new", "[Hold a trial]", "[Start the trial]", "[End the trial]"
    )
    assert "❌ Receiving files: the Bot API server does not hand over files" in report
    await harness.create()
    harness.organiser.send_document("form.csv", b"name,faculty,student_id\nAnna Ozola,EEF,191REB001\n")
    await harness.stage.settle()
    assert "your file is not at fault" in harness.organiser.chat.last.text
