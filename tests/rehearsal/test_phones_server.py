"""The rehearsal's server and its command, without a browser."""

import asyncio
import signal
import socket
import sys

import pytest
from aiohttp import ClientSession
from yarl import URL

from bot.cli.examples import example_file
from bot.cli.staging import staged_phones
from bot.problem import Problem


@pytest.fixture
async def client():
    async with staged_phones(example_file(), 2, seed=1, port=0) as (url, _), ClientSession(url) as client:
        client.headers["Origin"] = url.rstrip("/")
        yield client


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


async def status(request):
    async with request as response:
        return response.status


async def test_only_the_pages_own_origin_is_answered(client):
    assert await status(client.post("/controls/stop")) == 200
    assert await status(client.post("/controls/stop", headers={"Origin": "http://example.org"})) == 403
    del client.headers["Origin"]
    assert await status(client.post("/controls/stop")) == 403
    assert await status(client.get("/")) == 200
    assert await status(client.get("/", headers={"Host": "example.org"})) == 403


async def test_a_request_that_makes_no_sense_is_refused_and_harms_nothing(client):
    assert await status(client.post("/phones/student/text", data="{")) == 400
    assert await status(client.post("/phones/student/text", json={"text": " "})) == 400
    assert await status(client.post("/phones/student/link", json={"url": "https://example.org"})) == 400
    assert await status(client.post("/phones/student/file?name=empty.csv")) == 400
    assert await status(client.post("/language", json={"language": "xx"})) == 400
    assert await status(client.post("/phones/student/tap", json={"message": 999, "data": "x"})) == 404
    assert await status(client.post("/phones/nobody/text", json={"text": "/me"})) == 404
    assert await status(client.get("/files/student/1")) == 404
    assert await status(client.post("/phones/student/text", json={"text": "/me"})) == 200


async def test_a_taken_usual_port_gives_way_to_any_other(taken_port, monkeypatch):
    monkeypatch.setattr("rehearsal.phones.server.USUAL_PORT", taken_port)
    async with staged_phones(example_file(), 2, seed=1, port=None) as (url, _):
        assert URL(url).port != taken_port


async def test_a_port_that_was_asked_for_and_is_taken_is_a_problem(taken_port):
    with pytest.raises(Problem, match=f"Port {taken_port} cannot be used"):
        async with staged_phones(example_file(), 2, seed=1, port=taken_port):
            pass


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
async def test_the_command_prints_its_address_and_stops_cleanly_with_a_page_open(stop):
    command = (sys.executable, "-c", "from bot.cli import main; main()", "rehearse", "--port", "0")
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
    try:
        async with asyncio.timeout(30), ClientSession() as client:
            url = (await process.stdout.readline()).decode().split()[-1]
            async with client.get(url + "events") as events:
                assert await events.content.readexactly(5) == b"data:"
                process.send_signal(stop)
                _, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    assert (process.returncode, errors.decode()) == (0, "")
