"""The control page over HTTP, with the real bot behind it."""

import asyncio
import re
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path

import ifaddr
import pytest
from aiohttp import ClientConnectionError, ClientSession
from markupsafe import Markup
from yarl import URL

from benchmarks.rig.venue import Venue
from benchmarks.rig.waiting import PATIENCE
from bot.config import Address, load_config
from bot.control import sharing
from bot.control.server import ControlPage
from bot.control.session import Session
from rehearsal.telegram import LocalTelegram
from scheduling.clock import RealClock
from storage.lock import only_copy
from tests.bot.test_web import Site

HALL = "127.0.0.2"  # stands in for this computer's address on the hall's network
WRONG_TOKEN = "654321:revoked_0123456789abcdefghijklmnopq"
POSTS = ("token", "language", "check", "phones", "backup", "restart", "stop")


class Visitor:
    def __init__(self, client, link, session):
        self.client, self.link, self.session = client, URL(link), session

    async def read(self, url=None):
        async with self.client.get(url or self.link) as response:
            return await response.text()

    async def sees(self, words):
        async with asyncio.timeout(PATIENCE):
            while words not in Markup(page := await self.read()).striptags():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return page

    async def post(self, name, **fields):
        origin = {"Origin": str(self.link.origin())}
        response = await self.client.post(self.link / name, data=fields, headers=origin)
        await response.read()
        return response

    async def answer(self, name, **fields):
        return await (await self.post(name, **fields)).text()


@pytest.fixture
async def telegram(cli, monkeypatch):
    """Runs in the empty folder of `cli`, and leaves the desktop's power settings alone."""
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    monkeypatch.setattr(sharing, "USUAL_PORT", 0)
    async with LocalTelegram(RealClock()) as telegram:
        monkeypatch.setenv("NOVUSS_API_URL", telegram.url)
        yield telegram


@pytest.fixture
def with_token(telegram):
    Path(".env").write_text(f"NOVUSS_TOKEN={telegram.token}\n")


@pytest.fixture
def addresses(monkeypatch):
    try:
        socket.create_server((HALL, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    own = [HALL]
    monkeypatch.setattr(sharing, "own_addresses", lambda: own)
    return own


@asynccontextmanager
async def visiting():
    session = Session(load_config(), asyncio.Event())
    async with ControlPage(session, None).serve() as link, ClientSession() as client:
        running = asyncio.create_task(session.run(lambda _config: None, lambda _link: None))
        try:
            yield Visitor(client, link, session)
        finally:
            session.stop.set()
            await running


def saved():
    file = Path(".env")
    return (file.read_text(), stat.S_IMODE(file.stat().st_mode)) if file.exists() else None


def link_in(page, beginning):
    return re.search(f'href="({beginning}[^"]*)"', page)[1]


async def test_only_the_page_itself_gets_in(with_token):
    async with visiting() as visitor:
        link, own = visitor.link, {"Origin": str(visitor.link.origin())}

        async def status(method, url, **headers):
            async with visitor.client.request(method, url, headers=headers) as response:
                return response.status

        assert (link.host, await status("GET", link)) == ("127.0.0.1", 200)
        for path in ("/", "/static/control.js", "/āē/", link.path[:-2] + "/", "/x" + link.path):
            assert await status("GET", link.with_path(path)) == 403
        assert await status("GET", link, Host=f"example.org:{link.port}") == 403
        assert await status("GET", link, Origin="http://example.org") == 403
        for name in POSTS:
            assert await status("POST", link.with_path(name), **own) == 403
            for origin in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
                assert await status("POST", link / name, **origin) == 403
        assert await status("GET", link / "stop") == 405
        assert not visitor.session.stop.is_set()


async def test_a_token_that_cannot_be_used_gets_its_own_answer_and_is_not_kept(telegram, caplog):
    async with visiting() as visitor:
        for pasted in ("", "my_bot", telegram.token[:15], "１２３４５６:" + "ā" * 35):
            assert "not a whole token" in await visitor.answer("token", token=pasted)
        refused = await visitor.answer("token", token=WRONG_TOKEN)
        assert "does not know that token" in refused
        telegram.faults.down = True
        assert "Telegram did not answer" in await visitor.answer("token", token=telegram.token)
    assert ("revoked_" in refused + caplog.text, saved()) == (False, None)


async def test_a_revoked_token_is_replaced_on_the_page_and_the_other_settings_stay(telegram):
    await asyncio.to_thread(Path(".env").write_text, f"NOVUSS_TOKEN={WRONG_TOKEN}\nNOVUSS_DB=cup.db")
    async with visiting() as visitor:
        await visitor.sees("The saved token does not work")
        await visitor.post(
            "token", token=f"Use this token to access the HTTP API:\n{telegram.token}\nKeep it"
        )
        assert telegram.token not in await visitor.sees("@novuss_bot is running")
    assert saved() == (f"NOVUSS_TOKEN={telegram.token}\nNOVUSS_DB=cup.db", 0o600)


async def test_the_page_leads_from_step_to_step_and_its_checks_follow(telegram, with_token):
    async with visiting() as visitor:
        await visitor.sees("None. Open the link above")
        page = await visitor.sees("Become the organiser")
        telegram.user(7, "Olga").open_link(link_in(page, "https://t.me/"))
        assert "start=i-" not in await visitor.sees("Make a tournament")
        venue = Venue(Path(), telegram)
        await venue.make_tournament(name="<i>Cup</i>")
        assert "<i>" not in await visitor.sees("The bot may post and pin")
        await visitor.sees("Applications are open")
        venue.group.set_rights(can_pin=False)
        await visitor.post("check")
        await visitor.sees("the right to pin")
        await visitor.post("language", language="lv")
        await visitor.sees("ar tiesībām piespraust")


@pytest.mark.parametrize(
    ("outcome", "words"), [("FAKE_SUCCESS", "keeps"), ("FORCE_FAILURE", "could not keep")]
)
async def test_it_says_whether_the_computer_is_kept_awake(with_token, monkeypatch, outcome, words):
    monkeypatch.delenv("WAKEPY_FORCE_FAILURE")
    monkeypatch.setenv(f"WAKEPY_{outcome}", "1")
    async with visiting() as visitor:
        assert f"The bot {words} this computer awake" in await visitor.sees("@novuss_bot is running")


async def test_the_checks_and_a_backup_leave_the_bot_its_locks_on_the_database(with_token):
    """Without them, the next program to close the database would delete the log from under the bot."""
    async with visiting() as visitor:
        await visitor.sees("Check again")
        await visitor.post("backup")
        look = "import sqlite3; c = sqlite3.connect('novuss.db'); c.execute('PRAGMA user_version'); c.close()"
        await asyncio.to_thread(subprocess.run, [sys.executable, "-c", look], check=True)
        assert await asyncio.to_thread(Path("novuss.db-wal").exists)


async def test_an_outage_is_shown_while_it_lasts(telegram, with_token):
    telegram.faults.down = True
    async with visiting() as visitor:
        assert "is running" not in await visitor.sees("cannot get its messages from Telegram")
        telegram.faults.down = False
        assert "cannot get its messages" not in await visitor.sees("@novuss_bot is running")


async def test_a_bot_that_cannot_start_says_why_and_can_be_started_again(with_token):
    with ExitStack() as other_bot:
        other_bot.enter_context(only_copy(Path("novuss.db")))
        async with visiting() as visitor:
            await visitor.sees("Another novuss-bot is already running")
            other_bot.close()
            await visitor.post("restart")
            assert "Another" not in await visitor.sees("@novuss_bot is running")


async def test_phones_get_the_foyer_and_never_this_page(with_token, addresses):
    async with visiting() as visitor:
        assert HALL not in await visitor.read(
            link_in(await visitor.sees("@novuss_bot is running"), "http://127.0.0.1")
        )
        assert "network has changed" in await visitor.answer("phones", host="127.0.0.3")
        shared = URL(link_in(await visitor.answer("phones", host=HALL), f"http://{HALL}"))
        assert "<h1>" in await visitor.read(shared)
        assert await visitor.read(shared.with_path(visitor.link.path)) == "404: Not Found"
        with pytest.raises(ClientConnectionError):
            await visitor.read(visitor.link.with_host(HALL))
        await visitor.post("phones")
        with pytest.raises(ClientConnectionError):
            await visitor.read(shared)


async def test_the_foyer_is_closed_to_phones_when_the_laptop_changes_networks(with_token, addresses):
    async with visiting() as visitor:
        await visitor.sees("@novuss_bot is running")
        shared = link_in(await visitor.answer("phones", host=HALL), f"http://{HALL}")
        addresses.clear()
        await visitor.sees("once this computer is on a network")
        with pytest.raises(ClientConnectionError):
            await visitor.read(shared)


async def test_a_foyer_that_the_setting_opens_needs_only_its_address(addresses):
    opened = sharing.Sharing(Site().web, Address("0.0.0.0", 8123))
    await opened.follow_network()
    assert (opened.url, opened.is_by_setting) == (f"http://{HALL}:8123", True)


def test_the_wifi_comes_before_a_vpn_and_virtual_machines(monkeypatch):
    own = [("127.0.0.1", 8), ("172.17.0.1", 16), ("10.8.0.6", 32), ("169.254.3.4", 16), ("192.168.1.23", 24)]
    adapter = ifaddr.Adapter("all", "all", [ifaddr.IP(ip, prefix, "all") for ip, prefix in own])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert sharing.own_addresses() == ["192.168.1.23", "172.17.0.1", "10.8.0.6"]


async def test_a_backup_is_a_whole_database_without_the_token(telegram, with_token):
    await Venue(Path(), telegram).make_tournament()
    async with visiting() as visitor:
        await visitor.sees("@novuss_bot is running")
        response = await visitor.post("backup")
        content = await response.read()
    assert re.fullmatch(r"novuss-[\d-]+\.db", response.content_disposition.filename)
    assert telegram.token.encode() not in content
    with closing(sqlite3.connect(":memory:")) as copy:
        copy.deserialize(content)
        assert copy.execute("SELECT count(*) FROM tournaments, backup").fetchone() == (1,)
