"""The rehearsal in Chromium, as a visitor goes through it."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from bot.cli.examples import club_file, example_file
from bot.cli.staging import staged_phones
from tests.browser import PHONE, PROJECTOR, browser_fixture, in_browser

pytestmark = in_browser

NAME = "<i>Elza</i>"
SHOWN_NAME = f"\u2068{NAME}\u2069"  # the bot sets such a name apart from the text around it
SHEET = "Name,Faculty,Student ID\nIlze Sproģe,BMF,221RDB001\n"


@asynccontextmanager
async def rehearsing(browser, file, players):
    async with staged_phones(file, players, seed=1, port=0) as (url, bot):
        page = await browser.new_page(viewport=PROJECTOR)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        async with page:
            await page.goto(url)
            yield page, bot
    assert not errors


@pytest.fixture(autouse=True)
def _no_pauses_for_the_eye(monkeypatch):
    monkeypatch.setattr("rehearsal.phones.director.MATCH_LASTS", 0)


@browser_fixture
async def page(browser):
    async with rehearsing(browser, example_file(), players=3) as (page, _):
        yield page


async def tap(place, label):
    await place.get_by_role("button", name=label, exact=True).last.click()


async def answer(phone, question, text):
    await expect(phone).to_contain_text(question)
    await phone.get_by_role("textbox").fill(text)
    await phone.get_by_role("textbox").press("Enter")


async def skip_to(page, *steps):
    for step in steps:
        await expect(page.locator(".waiting")).to_have_count(0)
        await tap(page, f"Skip to: {step}")


async def test_a_visitor_applies_checks_in_enters_a_result_and_downloads_the_diplomas(page):
    student, referee, organiser, group = (
        page.locator(f"#{seat}") for seat in ("student", "referee", "organiser", "group")
    )
    advice = page.locator("#advice")

    quote = group.locator("blockquote[expandable]")
    await expect(quote.locator("code").first).not_to_be_in_viewport()
    await quote.click()
    await expect(quote.locator("code").last).to_be_in_viewport()

    await tap(student, "Apply")
    await answer(student, "What is your full name?", NAME)
    await tap(student, "DITEF")
    await answer(student, "Type your student ID", "231RDB777")
    await tap(student, "Confirm and apply")
    await expect(student).to_contain_text(f"You are in, {SHOWN_NAME}!")

    await skip_to(page, "Deadline", "Check-in")
    await tap(student, "✅ I am here")
    await expect(student).to_contain_text("You are checked in")

    await skip_to(page, "Five minutes before the draw", "Draw", "First calls")
    await tap(student, "On my way")
    await expect(student.get_by_role("status")).to_contain_text("you are coming")
    await tap(advice, "/result")
    await expect(referee.locator(".message").last).to_contain_text("Who won")
    await referee.get_by_role("button", name=NAME).last.click()
    await tap(referee, "3")
    await expect(student).to_contain_text(f"{SHOWN_NAME} beat")

    await tap(page, "Play to the end")
    await expect(group).to_contain_text("the winners", timeout=30_000)
    await expect(group.locator(".pinned")).to_be_visible()
    await tap(advice, "/diplomas")
    async with page.expect_download() as downloading:
        await organiser.locator(".document").last.click()
    download = await downloading.value
    assert download.suggested_filename.endswith(".pdf")
    assert (await download.path()).read_bytes().startswith(b"%PDF")
    await expect(group.locator("img").last).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.usefixtures("fewer_redrawings")
async def test_a_clubs_evening_goes_on_through_a_restart_in_mid_play(browser):
    async with rehearsing(browser, club_file(), players=4) as (page, bot):
        referee, phase = page.locator("#referee"), page.locator("#phase")
        await expect(page.locator("#student h2")).to_have_text("Player")
        await skip_to(page, "Deadline", "Check-in", "Five minutes before the draw", "Draw", "First calls")
        await tap(page.locator("#advice"), "/result")
        await expect(referee.locator(".message").last).to_contain_text("Who won")
        await tap(referee, "Draw")
        await expect(referee.get_by_role("button", name="2:2")).to_be_visible()
        await expect(page.locator(".waiting")).to_have_count(0)

        await bot.restart()

        await tap(referee, "2:2")
        await expect(phase).to_have_text("1 of 6 matches done")
        await tap(page, "Play to the end")
        await expect(page.locator("#group")).to_contain_text("the winners", timeout=30_000)
        assert (await page.request.get(await page.locator("#foyer").get_attribute("href"))).ok


async def test_a_narrow_window_shows_one_phone_and_links_files_and_the_menu_work_on_it(page):
    await page.set_viewport_size(PHONE)
    tabs, shown = page.get_by_role("navigation"), page.locator(".phone:visible")

    await tabs.get_by_text("Group chat").click()
    await shown.get_by_role("link", name="Apply").click()
    await expect(shown).to_have_id("student")

    await tabs.get_by_text("Organiser").click()
    sheet = {"name": "pieteikumi.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    await shown.locator("input[type=file]").set_input_files(sheet)
    await tap(shown, "Import")
    await tap(shown, "Menu")
    await shown.locator(".menu").get_by_text("/players").click()
    await expect(shown).to_contain_text("Players: 4")
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
