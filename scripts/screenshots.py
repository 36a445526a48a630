"""Writes the manual's pictures from real rehearsals. Needs Chromium and an emoji font."""

import asyncio
import itertools
import re
import shutil
import sys
from datetime import timedelta
from pathlib import Path

from playwright.async_api import Browser, Locator, Page, ViewportSize, async_playwright, expect

from bot.cli.examples import club_file, example_file
from bot.cli.staging import staged_phones
from scheduling.clock import RealClock

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
OFFLINE = ("--disable-background-networking", "--disable-component-update", "--disable-lcd-text")
WINDOW = ViewportSize(width=1536, height=864)
TALL_WINDOW = ViewportSize(width=1900, height=1500)  # a whole message fits on each phone
LANGUAGES = {"": "English", "-lv": "Latviski"}  # by the end of a picture's name
NAME = "Elza Lazdiņa"
PLAYERS = 23
CLUB_PLAYERS = 12
REGULARS_HERE = 5
MATCHES_AT_LEAST = 20
STEPS_TO_PLAY = ("Five minutes before the draw", "Draw", "First calls")


async def main(executable: str) -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as tool:
        browser = await tool.chromium.launch(executable_path=executable, args=OFFLINE)
        await show_mid_evening(browser)
        await show_new_tournament(browser)
        await show_club(browser)
        await browser.close()


async def show_mid_evening(browser: Browser) -> None:
    async with (
        staged_phones(example_file(), PLAYERS, seed=1, port=0) as (url, bot),
        await browser.new_page(viewport=WINDOW) as page,
    ):
        await page.goto(url)
        await apply(page.locator("#student"))
        await play_until_called(page)
        await type_in(page.locator("#referee"), "/desk")
        await type_in(page.locator("#group"), "/standings A")
        await page.locator("#group textarea").blur()
        await save(page, "rehearsal.png")

        await page.set_viewport_size(TALL_WINDOW)
        for ending, language in LANGUAGES.items():
            await control(page, language)
            await type_in(page.locator("#referee"), "/desk")
            await save(newest(page.locator("#referee")), f"desk{ending}.png")

        assert bot.running.foyer_url
        await page.set_viewport_size(WINDOW)
        await page.goto(bot.running.foyer_url)
        await save(page, "foyer.png")


async def show_new_tournament(browser: Browser) -> None:
    day = RealClock().now() + timedelta(days=20)
    for ending, language in LANGUAGES.items():
        async with (
            staged_phones(None, PLAYERS, seed=1, port=0) as (url, _),
            await browser.new_page(viewport=TALL_WINDOW) as page,
        ):
            await page.goto(url)
            await control(page, language)
            organiser = page.locator("#organiser")
            await type_in(organiser, "/new")
            await tap(organiser, "RTU")
            await type_in(organiser, "Ķīpsala")
            await type_in(organiser, f"{day:%Y-%m-%d}")
            for label in ("23:59", "21:00", "^4$", "BMF", "12 min"):
                await tap(organiser, label)
            await save(newest(organiser), f"new{ending}.png")


async def show_club(browser: Browser) -> None:
    async with (
        staged_phones(club_file(), CLUB_PLAYERS, seed=1, port=0) as (url, _),
        await browser.new_page(viewport=TALL_WINDOW) as page,
    ):
        await page.goto(url)
        await control(page, "Skip to: Deadline")
        organiser = page.locator("#organiser")
        await type_in(organiser, "/regulars")
        for here in range(1, REGULARS_HERE + 1):
            await tap(organiser, "⏳")
            await expect(newest(organiser)).to_contain_text(f"Here: {here}")
        await save(newest(organiser), "regulars.png")


async def apply(student: Locator) -> None:
    await student.get_by_role("button", name="Apply", exact=True).click()
    await student.get_by_text("What is your full name?").wait_for()
    await type_in(student, NAME)
    await student.get_by_role("button", name="DITEF").click()
    await student.get_by_text("Type your student ID").wait_for()
    await type_in(student, "231RDB777")
    await student.get_by_role("button", name="Confirm and apply").click()


async def play_until_called(page: Page) -> None:
    await control(page, "Skip to: Deadline")
    await control(page, "Skip to: Check-in")
    await page.locator("#student .keyboard button").click()
    for step in STEPS_TO_PLAY:
        await control(page, f"Skip to: {step}")
    for done in itertools.count():
        await expect(page.locator("#phase")).to_have_text(re.compile(f"^{done} of"))
        if "called to Table" not in await page.locator("#advice").inner_text():
            await control(page, "Play one match")
        elif done < MATCHES_AT_LEAST:
            await enter_own_win(page.locator("#referee"))
        else:
            return


async def enter_own_win(referee: Locator) -> None:
    await type_in(referee, "/result")
    await tap(referee, NAME)
    await tap(referee, "^3$")


def newest(phone: Locator) -> Locator:
    return phone.locator(".message").last


async def tap(phone: Locator, pattern: str) -> None:
    await newest(phone).get_by_role("button", name=re.compile(pattern)).first.click()


async def control(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name).click()
    await expect(page.locator(".waiting")).to_have_count(0)


async def type_in(phone: Locator, text: str) -> None:
    await phone.get_by_role("textbox").fill(text)
    await phone.get_by_role("textbox").press("Enter")


async def save(shown: Page | Locator, name: str) -> None:
    await asyncio.sleep(1.5)  # until the highlights of edits have faded
    picture = await shown.screenshot(path=IMAGES / name)
    print(f"{IMAGES / name}: {len(picture) // 1024} KB")


if __name__ == "__main__":
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium is None:
        sys.exit("No Chromium on PATH (on Debian: apt install chromium).")
    asyncio.run(main(chromium))
