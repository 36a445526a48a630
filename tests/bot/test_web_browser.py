"""The foyer screen in Chromium, over HTTP. The page's own timers are wound forward, not waited for."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from playwright.async_api import expect
from yarl import URL

from scheduling.dispatcher import dispatch
from tests.bot.test_web import Site
from tests.browser import PHONE, PROJECTOR, browser  # noqa: F401
from tests.tournaments import START, play_to_end, started, with_players
from tournament.rules import tables

HOSTILE = "<img src=x onerror=alert(1)>"
LONG = "Anna Marija Elizabete Aleksandra Bērziņa-Kalniņa-Liepiņa-Krūmiņa-Vītoliņa"
PAGE_MS = 10_000

CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll(".screen, main, [data-pager]")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1
        || (document.querySelector(".projector") && box.scrollHeight > box.clientHeight + 1))
    .map((box) => box.dataset.pager ?? box.className)"""


@pytest.fixture
def site():
    return Site()


@pytest.fixture
async def page(browser):  # noqa: F811
    page = await browser.new_page(viewport=PROJECTOR)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    await page.clock.install(time=START)
    await page.clock.pause_at(START + timedelta(hours=1))
    yield page
    assert not errors


def playing(players, groups, **values):
    return dispatch(started(players, groups, **values), START).tournament


def all_named(tournament, name):
    return tournament.with_entries(*(replace(entry, name=name) for entry in tournament.entries.values()))


async def test_a_change_reaches_a_phone_within_two_seconds_as_text_and_in_place(site, page):
    site.show(playing(40, 8))
    await page.set_viewport_size(PHONE)
    async with site.serve() as url:
        await page.goto(url)
        await page.evaluate("window.neverReloaded = true; scrollTo(0, 900)")
        site.show(all_named(site.tournament, HOSTILE))
        await expect(page.locator(".table").first).to_contain_text(HOSTILE, timeout=2000)
        assert await page.locator("img").count() == 0
        assert await page.evaluate("[window.neverReloaded, scrollY > 800]") == [True, True]


async def test_a_screen_says_when_it_is_stale_and_recovers_by_itself(site, page):
    notice = page.get_by_role("alert")
    async with site.serve() as url:
        await page.goto(url)
        site.show(with_players(4))
        await expect(page.get_by_text("4 players")).to_be_visible()
        await expect(notice).to_be_hidden()
    await page.clock.run_for(7000)
    await expect(notice).to_contain_text("how things stood at 16:30")
    site.show(with_players(5))
    async with site.serve(URL(url).port):
        await page.clock.run_for(7000)
        await expect(page.get_by_text("5 players")).to_be_visible()
        await expect(notice).to_be_hidden()


async def test_a_projector_pages_through_every_group_and_an_update_keeps_the_page(site, page):
    heading, groups = page.locator(".boards h2[data-page]:visible"), page.locator(".group:visible thead")
    site.show(playing(40, 8))
    async with site.serve() as url:
        await page.goto(url)
        seen = await groups.all_inner_texts()
        await page.clock.run_for(PAGE_MS)
        await expect(heading).to_have_attribute("data-page", "2 / 3")
        site.show(all_named(site.tournament, "Renamed"))
        await expect(page.locator(".table").first).to_contain_text("Renamed")
        await expect(heading).to_have_attribute("data-page", "2 / 3")
        seen += await groups.all_inner_texts()
    assert [title.strip() for title in seen] == [f"Group {letter}" for letter in "ABCDEFGH"]


async def test_nothing_is_cut_off_on_a_projector_or_a_phone(site, page, monkeypatch):
    monkeypatch.setattr("bot.web.RENDER_GAP", 0)
    site.language, site.now = "lv", START - timedelta(days=5)
    scenes = {
        "lobby": with_players(40, name=LONG, venue=LONG),
        "crowded and paused": tables.pause(playing(60, 12, tables=12), START).tournament,
        "largest groups": playing(40, 2),
        "podium": play_to_end(started(15, 5), random.Random(1)),
    }
    async with site.serve() as url:
        for screen in (PROJECTOR, PHONE):
            await page.set_viewport_size(screen)
            for title, tournament in scenes.items():
                site.show(all_named(tournament, LONG))
                await page.goto(url)
                assert await page.evaluate(CUT_OFF) == [], title
                await page.clock.fast_forward(PAGE_MS)
                assert await page.evaluate(CUT_OFF) == [], title
        await expect(page.locator(".projector, [hidden]")).to_have_count(0)
