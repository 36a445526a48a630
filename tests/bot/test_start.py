"""start.py in a fresh download, opened as a double click opens it."""

import hashlib
import os
import re
import shutil
import signal
import sys
import tomllib
import zipfile
from contextlib import asynccontextmanager
from datetime import date, timedelta
from pathlib import Path

import pytest
from playwright.async_api import expect

from benchmarks.rig.process import Process
from benchmarks.rig.students import reads
from benchmarks.rig.waiting import PATIENCE, until
from rehearsal.telegram import LocalTelegram
from scheduling.clock import RealClock
from tests.browser import in_browser

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")

ROOT = Path(__file__).parents[2]
BUILD = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
WAIT = {"timeout": PATIENCE * 1000}


class Computer:
    """Has the download in an awkward folder, a browser that notes its links, and no network.

    Its only pin is a local wheel that lends the test's own packages, so venv and pip do their real work.
    """

    def __init__(self, home):
        self.home, self.folder = home, home / "Lejupielādes" / "novuss bots (1)"
        (self.folder / "requirements").mkdir(parents=True)
        shutil.copy(ROOT / "start.py", self.folder)
        self.pins = self.folder / "requirements" / "run.txt"
        self.pins.write_text(f"lent==1 --hash=sha256:{self._make_wheel()}\n")
        (home / "links").touch()
        (home / "browser").write_text(f'#!/bin/sh\necho "$1" >> {home}/links\n')
        (home / "browser").chmod(0o700)
        self.environment = {
            "PATH": os.environ["PATH"],
            "TMPDIR": str(home),
            "BROWSER": str(home / "browser"),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_CACHE_DIR": "1",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(home),
            "WAKEPY_FORCE_FAILURE": "1",
            "NOVUSS_API_URL": "http://127.0.0.1:0",
        }

    def _make_wheel(self):
        lent = [path for path in sys.path if path.endswith("site-packages")]
        path = self.home / "lent-1-py3-none-any.whl"
        with zipfile.ZipFile(path, "w") as wheel:
            wheel.writestr("lent.pth", "\n".join(lent))
            wheel.writestr("lent-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: lent\nVersion: 1\n")
            wheel.writestr("lent-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr("lent-1.dist-info/RECORD", "")
        return hashlib.sha256(path.read_bytes()).hexdigest()

    def unpack_the_rest(self):
        for package in BUILD["targets"]["wheel"]["packages"]:
            shutil.copytree(ROOT / package, self.folder / package)

    async def open_start_py(self):
        return await Process.start([sys.executable, self.folder / "start.py"], self.home, self.environment)

    @asynccontextmanager
    async def double_click(self):
        """Yields the program, and the link that it opened in the browser."""
        before = len(self._links())
        program = await self.open_start_py()
        try:
            await until(lambda: self._links()[before:] or not program.is_running, "the browser")
            assert self._links()[before:], program.stderr
            yield program, self._links()[before]
        finally:
            if program.is_running:
                await program.stop()

    def _links(self):
        return (self.home / "links").read_text().split()


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


def shown_at(link):
    return Path(link.removeprefix("file://")).read_text()


async def answers(user, *steps):
    """Types each step, or taps it if it is in brackets, and waits for the bot."""
    for step in steps:
        before = [(message.text, message.buttons) for message in user.chat.from_bot]
        user.press(step[1:-1]) if step.startswith("[") else user.send(step)
        await until(lambda before=before: before != [(m.text, m.buttons) for m in user.chat.from_bot], step)


@in_browser
async def test_from_an_empty_folder_to_a_first_application(browser, computer):
    computer.unpack_the_rest()
    async with LocalTelegram(RealClock()) as telegram, await browser.new_page() as page:
        telegram.limits_enforced = False
        computer.environment["NOVUSS_API_URL"] = telegram.url
        organiser, student = telegram.user(7, "Olga"), telegram.user(8, "Anna")
        async with computer.double_click() as (program, link):
            assert "Fetching packages: 1 of 1" in program.stdout
            await page.goto(link)
            await page.get_by_role("link", name="Use it for real").click(**WAIT)
            await page.get_by_label("Token").fill(telegram.token)
            await page.get_by_role("button", name="Start the bot").click()
            await expect(page.locator("#step svg")).to_be_visible(**WAIT)

            organiser.open_link(await page.locator("#step a").inner_text())
            await expect(page.locator("#step")).to_contain_text("Make a tournament", **WAIT)
            day = date.today() + timedelta(days=20)  # noqa: DTZ011
            await answers(organiser, "/new", "[Student evening]", "Hall", f"{day:%d.%m.%Y}")
            await answers(organiser, "[23:59]", "[21:00]", "[4]", "[BMF]", "[Beginners]", "[Make it]")
            await expect(page.locator("#step")).to_contain_text("Players with a place: 0", **WAIT)

            student.open_link(await page.locator("#step a").inner_text())
            await reads(student, "full name")
            await answers(student, "Anna Ozola", "[BMF]", "231RDB001", "[Confirm and apply]")
            await expect(page.locator("#step")).to_contain_text("Players with a place: 1", **WAIT)

            async with computer.double_click() as (second, same_link):  # as after closing the tab
                assert (same_link, await second.exit_code()) == (link, 0)
            await page.get_by_text("Stop the bot").click()
            await page.get_by_role("button", name="Yes, stop it").click()
            await expect(page.get_by_role("heading", name="Stopped")).to_be_visible(**WAIT)
            assert await program.exit_code() == 0
        assert not re.search(f"Traceback|{telegram.token[7:]}", program.stdout + program.stderr)

        computer.environment["PIP_FIND_LINKS"] = ""  # a second start needs nothing from pip
        async with computer.double_click() as (program, next_link):
            await page.goto(next_link)
            await expect(page.locator("#step")).to_contain_text("Players with a place: 1", **WAIT)
            await program.stop(signal.SIGINT)
            assert (await program.exit_code(), next_link != link) == (0, True)
    assert {".env", "novuss.db"} <= {file.name for file in computer.folder.iterdir()}


async def test_an_error_is_left_on_screen_and_a_failed_install_is_tried_again_once(computer):
    computer.environment["PYTHONPATH"] = str(Path(pytest.importorskip("pip").__file__).parents[1])  # quicker
    computer.environment["PIP_FIND_LINKS"] = ""
    async with computer.double_click() as (program, link):
        assert await program.exit_code() == 1
        assert "Check that this computer is online" in shown_at(link)
    computer.environment["PIP_FIND_LINKS"] = str(computer.home)
    computer.unpack_the_rest()
    (computer.folder / ".env").write_text("NOVUSS_HTTP=<nowhere>")
    impatient = await computer.open_start_py()
    async with computer.double_click() as (program, link):
        assert (await program.exit_code(), await impatient.exit_code()) == (1, 1)
        assert (program.stdout + impatient.stdout).count("Fetching packages") == 1
        assert "NOVUSS_HTTP cannot be read" in shown_at(link)


async def test_a_file_opened_inside_its_zip_asks_to_be_unpacked(computer):
    computer.pins.unlink()
    async with computer.double_click() as (program, link):
        assert (await program.exit_code(), "unpack all of it" in shown_at(link)) == (1, True)
