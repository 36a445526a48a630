"""Writes the README's pictures from a real rehearsal, in mid-evening. Needs Chromium and an emoji font."""

import asyncio
import itertools
import re
import shutil
import sys
from pathlib import Path

from playwright.async_api import Locator, Page, ViewportSize, async_playwright, expect

from bot.cli.examples import example_file
from bot.cli.staging import staged_phones

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ("--disable-background-networking", "--disable-component-update", "--disable-lcd-text")
WINDOW = ViewportSize(width=1536, height=864)
NAME = "Elza Lazdiņa"
PLAYERS = 23
MATCHES_AT_LEAST = 20
STEPS_TO_PLAY = ("Five minutes before the draw", "Draw", "First calls")


async def main(executable: str) -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    async with (
        staged_phones(example_file(), PLAYERS, seed=1, port=0) as (url, bot),
        async_playwright() as tool,
    ):
        browser = await tool.chromium.launch(executable_path=executable, args=OFFLINE)
        page = await browser.new_page(viewport=WINDOW)
        await page.goto(url)
        await apply(page.locator("#student"))
        await play_until_called(page)
        await type_in(page.locator("#referee"), "/desk")
        await type_in(page.locator("#group"), "/standings A")
        await page.locator("#group textarea").blur()
        await save(page, "rehearsal.png")
        assert bot.running.foyer_url
        await page.goto(bot.running.foyer_url)
        await save(page, "foyer.png")
        await browser.close()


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
    newest = referee.locator(".message").last
    await newest.get_by_role("button", name=NAME).click()
    await newest.get_by_role("button", name="3", exact=True).click()


async def control(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name).click()
    await expect(page.locator(".waiting")).to_have_count(0)


async def type_in(phone: Locator, text: str) -> None:
    await phone.get_by_role("textbox").fill(text)
    await phone.get_by_role("textbox").press("Enter")


async def save(page: Page, name: str) -> None:
    await page.wait_for_timeout(1500)  # until the highlights of edits have faded
    picture = await page.screenshot(path=IMAGES / name)
    print(f"{IMAGES / name}: {len(picture) // 1024} KB")


if __name__ == "__main__":
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium is None:
        sys.exit("No Chromium on PATH (on Debian: apt install chromium).")
    asyncio.run(main(chromium))
