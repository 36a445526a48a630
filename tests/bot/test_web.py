import asyncio
import socket
import time
from contextlib import AsyncExitStack
from datetime import timedelta

import aiohttp
import pytest
from yarl import URL

import bot.web
from bot.web import Web
from tests.tournaments import START, Cup, with_players
from views import foyer
from views.foyer.page import Rendered
from views.language import words_in
from views.scene import Scene


class Site:
    """The server with all that the bot would give it."""

    def __init__(self):
        self.tournament, self.now, self.language, self.trouble = with_players(3), START, "en", None
        self.web = Web(self._scene, lambda: self.trouble)

    def show(self, tournament):
        self.tournament = tournament
        self.web.changed()

    def serve(self, port=0):
        return self.web.serve("127.0.0.1", port)

    def _scene(self):
        return Scene(self.tournament, words_in(self.language), self.now, "cup_bot")


@pytest.fixture(autouse=True)
def _hurry(monkeypatch):
    for pace in ("RENDER_GAP", "LOOK_EVERY", "AFTER_FAILURE"):
        monkeypatch.setattr(bot.web, pace, 0.01)


@pytest.fixture
def site():
    return Site()


@pytest.fixture
async def url(site):
    async with site.serve() as url:
        yield url


@pytest.fixture
async def client(url):
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as client:
        yield client


@pytest.fixture
def renders(monkeypatch):
    scenes, render = [], foyer.render
    monkeypatch.setattr(foyer, "render", lambda scene, _address: scenes.append(scene) or render(scene))
    return scenes


async def next_event(stream):
    return (await asyncio.wait_for(stream.content.readuntil(b"\n\n"), 2)).decode()


async def until_shown(stream, text):
    async with asyncio.timeout(2):
        while text not in await next_event(stream):
            pass


async def test_the_health_check_passes_on_what_is_wrong(site, client):
    well = await client.get("/healthz")
    assert (well.status, await well.text()) == (200, "ok")
    site.trouble = "Telegram is out of reach"
    unwell = await client.get("/healthz")
    assert (unwell.status, await unwell.text()) == (503, "Telegram is out of reach")


async def test_the_page_is_whole_and_may_load_only_from_its_own_server(client):
    response = await client.get("/")
    assert "3 players" in await response.text()
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]


async def test_nothing_can_be_changed_and_only_the_assets_can_be_fetched(client):
    for path in ("/", "/events", "/healthz", "/static/base.css"):
        assert (await client.post(path)).status == 405
    assert (await client.get(URL("/static/..%2Fpage.py", encoded=True))).status == 404


async def test_a_players_page_follows_the_tournament_and_changes_nothing(site, client):
    assert 'href="players/2"' in await (await client.get("/players")).text()
    assert "You have a place" in await (await client.get("/players/2")).text()
    assert (await client.post("/players/2")).status == 405
    async with client.get("/players/2/events") as stream:
        site.show(Cup("AB").dispatch().t)
        await until_shown(stream, "You are on <b>Table 1</b> now, against <b>Player 1</b>")


@pytest.mark.parametrize("number", ["4", "0", "-1", "x", "9" * 5000, "٢"], ids=lambda number: number[:3])
async def test_a_number_that_nobody_has_is_not_found(client, number):
    assert (await client.get(f"/players/{number}")).status == 404
    assert (await client.get(f"/players/{number}/events")).status == 404


async def test_nothing_is_rendered_while_nobody_watches(site, client, renders):
    async with client.get("/events") as stream:
        await next_event(stream)
    await asyncio.sleep(0.05)
    site.show(with_players(4))
    await asyncio.sleep(0.05)
    assert len(renders) == 1


async def test_many_screens_and_a_burst_of_changes_share_one_render(site, client, renders):
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(client.get("/events")) for _ in range(50)]
        for _ in range(1000):
            site.web.changed()
        site.show(with_players(4))
        for stream in streams:
            await until_shown(stream, "4 players")
    assert len(renders) == 2


async def test_steady_changes_are_rendered_no_faster_than_the_gap(site, client, renders, monkeypatch):
    monkeypatch.setattr(bot.web, "RENDER_GAP", 0.1)
    began = time.monotonic()
    async with client.get("/events"):
        for _ in range(50):
            site.web.changed()
            await asyncio.sleep(0.005)
    assert len(renders) <= 1 + (time.monotonic() - began) / 0.1


async def test_a_visitor_is_not_given_a_render_that_began_before_the_last_change(site, client, monkeypatch):
    render, loop, has_begun = foyer.render, asyncio.get_running_loop(), asyncio.Event()

    def slowly(scene, _address):
        loop.call_soon_threadsafe(has_begun.set)
        time.sleep(0.05)
        return render(scene)

    monkeypatch.setattr(foyer, "render", slowly)
    async with client.get("/events"):
        await has_begun.wait()
        site.show(with_players(4))
        assert "4 players" in await (await client.get("/")).text()


async def test_the_screen_follows_a_clock_that_jumps(site, client):
    async with client.get("/events") as stream:
        assert "16:30" in await next_event(stream)
        site.now += timedelta(hours=3)
        await until_shown(stream, "19:30")


async def test_a_quiet_evening_sends_only_heartbeats(client, monkeypatch):
    monkeypatch.setattr(bot.web, "HEARTBEAT", 0.02)
    async with client.get("/events") as stream:
        kinds = [(await next_event(stream)).splitlines()[0] for _ in range(3)]
    assert kinds == ["event: screen", "event: beat", "event: beat"]


async def test_a_failed_render_is_logged_and_tried_again(site, client, monkeypatch, caplog):
    async with client.get("/events") as stream:
        await next_event(stream)
        with monkeypatch.context() as broken:
            broken.setattr(foyer, "render", lambda *_: 1 / 0)
            site.show(with_players(4))
            await asyncio.sleep(0.1)
        await until_shown(stream, "4 players")
    assert "could not be rendered" in caplog.text


async def test_a_screen_that_stops_reading_holds_up_nobody_and_loses_its_place(
    site, url, client, monkeypatch
):
    more_than_a_socket_holds = ("x" * 999 + "\n") * 8000
    monkeypatch.setattr(bot.web, "MAX_SCREENS", 2)
    monkeypatch.setattr(bot.web, "WRITE_TIMEOUT", 0.5)
    with socket.create_connection(("127.0.0.1", URL(url).port)) as stuck:
        with monkeypatch.context() as huge:
            huge.setattr(foyer, "render", lambda *_: Rendered("", more_than_a_socket_holds))
            stuck.sendall(b"GET /events HTTP/1.1\r\nHost: foyer\r\n\r\n")
            await asyncio.sleep(0.1)
        site.show(with_players(4))
        async with client.get("/events") as stream:
            assert (await client.get("/events")).status == 503
            await until_shown(stream, "4 players")
            await asyncio.sleep(0.6)
            async with client.get("/events") as newcomer:
                assert newcomer.status == 200


async def test_the_server_stops_at_once_with_screens_connected(site):
    async with aiohttp.ClientSession() as client, AsyncExitStack() as screens:
        async with site.serve() as url:
            for _ in range(5):
                await next_event(await screens.enter_async_context(client.get(f"{url}/events")))
            began = time.monotonic()
        assert time.monotonic() - began < 0.5


async def test_a_port_in_use_is_the_callers_to_report(url):
    with pytest.raises(OSError, match="bind"):
        async with Site().serve(URL(url).port):
            pass
