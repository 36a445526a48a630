"""Boards, desks and buttons that should no longer be there, and pins that should."""

from dataclasses import replace
from datetime import timedelta

from handlers.app import boards
from handlers.app.jobs import Send, TakeButtonsOff
from rehearsal.telegram import Fault
from storage.outbox import Priority
from tests.rehearsal.steps import until
from views.screen import Button, Screen

WITH_BUTTON = Screen("Question", [[Button("Answer", "data")]])


async def queue(harness, job, priority):
    async with harness.change() as transaction:
        transaction.queue(harness["A"].id, job, priority)


async def asked(harness):
    await harness.say(harness["A"], "/help")
    await queue(harness, Send(WITH_BUTTON), Priority.REPLY)
    await harness.stage.idle()
    return harness["A"].chat.last


async def test_boards_that_someone_unpinned_are_pinned_again(harness):
    await harness.playing("ABCD")
    pinned = list(harness.group.pinned)
    for board in pinned:
        harness.group.unpin(board)
    async with harness.change() as transaction:
        boards.pin_again(transaction)
    await harness.stage.settle()
    assert set(harness.group.pinned) == set(pinned)


async def test_the_boards_of_a_draw_that_is_taken_back_are_deleted(harness):
    await harness.with_players(4)
    undrawn = harness.t
    await harness.go_to("26 16:21")
    pinned = list(harness.group.pinned)
    async with harness.change() as transaction:
        transaction.update(tournament=replace(undrawn, progress=harness.t.progress))
    await harness.stage.settle()
    assert [harness.group.find(board.id) for board in pinned] == [None] * 4


async def test_a_desk_that_is_too_old_to_delete_is_unpinned_and_loses_its_buttons(harness):
    harness.expects_trouble = True
    await harness.create()
    await harness.say(harness.referee, "/desk")
    (old,) = harness.referee.chat.pinned
    assert old.buttons
    await harness.wait(49 * 60)
    await harness.say(harness.referee, "/desk")
    assert (harness.referee.chat.pinned, old.buttons) == ([harness.referee.chat.last], [])


async def test_buttons_come_off_only_after_all_else_and_once_the_chat_has_rested(harness):
    question = await asked(harness)
    await queue(harness, TakeButtonsOff(question.id), Priority.TIDY)
    await queue(harness, Send(Screen("News")), Priority.BROADCAST)
    await harness.stage.settle()
    assert question.buttons == []
    assert question.edited_at - harness["A"].chat.last.at >= timedelta(seconds=1)


async def test_tidying_that_hangs_holds_up_no_message(harness):
    question = await asked(harness)
    await harness.wait(1)
    harness.telegram.faults.fail_next(Fault.HANG, method="editMessageReplyMarkup")
    await queue(harness, TakeButtonsOff(question.id), Priority.TIDY)
    await queue(harness, Send(Screen("Go to Table 1")), Priority.CALL)
    await until(lambda: harness["A"].chat.last is not question)


async def test_tidying_that_is_refused_is_dropped_in_silence(harness, caplog):
    harness.expects_trouble = True
    await asked(harness)
    await queue(harness, TakeButtonsOff(999), Priority.TIDY)
    await harness.stage.settle()
    assert (harness.bot.has_unsent, "refused" in caplog.text) == (False, False)


async def test_the_message_that_a_question_became_is_reported(harness, monkeypatch):
    sent = []
    monkeypatch.setattr("bot.jobs.runner.question_was_sent", lambda _transaction, *ids: sent.append(ids))
    await asked(harness)
    await queue(harness, Send(WITH_BUTTON, is_question=True), Priority.REPLY)
    await harness.stage.settle()
    assert sent[-1] == (harness["A"].id, harness["A"].chat.last.id)
