"""The foyer screen in Chromium, over HTTP. The page's own timers are wound forward, not waited for."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from playwright.async_api import expect
from yarl import URL

from scheduling.dispatcher import dispatch
from tests import crowds
from tests.bot.test_web import Site
from tests.browser import PHONE, PROJECTOR, browser_fixture, in_browser
from tests.tournaments import START, play_to_end, started, with_players
from tournament.rules import calls, tables

pytestmark = in_browser

HOSTILE = "<img src=x onerror=alert(1)>"
LONG = "Anna Marija Elizabete Aleksandra Bērziņa-Kalniņa-Liepiņa-Krūmiņa-Vītoliņa"
PAGE_MS = 10_000

CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll(".screen, main, [data-pager]")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1
        || (document.querySelector(".projector") && box.scrollHeight > box.clientHeight + 1))
    .map((box) => box.dataset.pager ?? box.className)"""

# Turns every page. Returns the names and faculties that were seen whole, and those that were cut or covered.
READ_ALL_PAGES = """async () => {
    const { turnPages } = await import("./static/pager.js");
    const [whole, cut] = [new Set(), new Set()];
    const holds = (box, text) => text.left >= box.left - 2 && text.right <= box.right + 2
        && text.top >= box.top - 4 && text.bottom <= box.bottom + 4;
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const counts = [...document.querySelectorAll("[data-page]")].map((h) => h.dataset.page.split("/")[1]);
    for (let turn = 0; turn < Math.max(1, ...counts); turn++, turnPages()) {
        const shown = [...document.querySelectorAll("bdi, .turnout li")].filter((e) => e.checkVisibility());
        const boxes = new Map(shown.map((element) => [element, element.getBoundingClientRect()]));
        for (const [element, own] of boxes) {
            const range = document.createRange();
            range.selectNodeContents(element);
            const text = range.getBoundingClientRect();
            const frames = ["li, tr, .fixture", "[data-pager]", ".screen"].map((s) => element.closest(s));
            const fits = element.scrollWidth <= element.clientWidth + 1
                && frames.every((frame) => !frame || holds(frame.getBoundingClientRect(), text))
                && !shown.some((other) => other !== element && overlap(boxes.get(other), own));
            (fits ? whole : cut).add(element.firstChild.textContent.trim());
        }
    }
    return [[...whole], [...cut]];
}"""


@pytest.fixture
def site():
    return Site()


@browser_fixture
async def page(browser):
    page = await browser.new_page(viewport=PROJECTOR)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    await page.clock.install(time=START)
    await page.clock.pause_at(START + timedelta(hours=1))
    yield page
    await page.close()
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


async def test_a_guest_finds_their_name_on_a_phone_and_is_called_there(site, page):
    waiting = started(12, 3)
    waiting = waiting.with_entries(replace(waiting.entries[5], name="Anna Bērziņa"))
    site.show(waiting)
    await page.set_viewport_size(PHONE)
    async with site.serve() as url:
        await page.goto(url)
        await page.get_by_role("link", name="Find your name").click()
        await page.get_by_role("searchbox").fill("berz anna")
        await page.locator(".roll a:visible").click()
        await expect(page).to_have_url(f"{url}/players/5")
        match = waiting.matches_of(5)[0]
        site.show(calls.call(waiting, match, 3, START).tournament)
        await expect(page.locator(".calling strong")).to_have_text("Table 3")


async def test_a_projector_shows_the_longest_title_whole(site, page):
    site.show(playing(12, 3, name=(f"{LONG} " * 3)[:200], venue=LONG))
    site.web.invite_phones("http://192.0.2.1:8080")
    async with site.serve() as url:
        await page.goto(url)
        await expect(page.locator(".follow svg")).to_be_visible()
        assert await page.locator("h1").evaluate("title => title.scrollWidth <= title.clientWidth")
        assert await page.evaluate(CUT_OFF) == []


async def test_a_table_badge_touches_no_heading_and_no_other_match(site, page):
    least_room = """(badges) => Math.min(...badges.flatMap((badge) => {
        const own = badge.getBoundingClientRect(), card = badge.parentElement.getBoundingClientRect();
        return [...badge.closest("section").querySelectorAll("h2, .fixture")]
            .map((other) => other.getBoundingClientRect())
            .filter((other) => other.top < card.top).map((other) => own.top - other.bottom);
    }))"""
    site.show(crowds.played(crowds.drawn(crowds.KNOCKOUT, 32), 0))
    async with site.serve() as url:
        await page.goto(url)
        badges = page.locator(".fixtures .at-table:visible")
        await expect(badges).to_have_count(4)
        assert await badges.evaluate_all(least_room) > 0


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
        await expect(heading).to_have_attribute("data-page", "2 / 2")
        site.show(all_named(site.tournament, "Renamed"))
        await expect(page.locator(".table").first).to_contain_text("Renamed")
        await expect(heading).to_have_attribute("data-page", "2 / 2")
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


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)], ids=str)
async def test_a_projector_shows_every_name_whole_and_every_faculty(site, page, monkeypatch, size):
    monkeypatch.setattr("bot.web.RENDER_GAP", 0)
    site.now = START - timedelta(days=5)
    swiss, knockout = crowds.drawn(crowds.SWISS, 40), crowds.drawn(crowds.KNOCKOUT, 40)
    scenes = {
        "lobby": crowds.applied(
            40, applications_close="2027-03-26T16:00:00", check_in_opens="2027-03-26T15:30:00"
        ),
        "nine groups": crowds.played(crowds.drawn(crowds.GROUPS, 39, tables=8), 30),
        "round robin": crowds.played(crowds.drawn(crowds.ROUND_ROBIN, 18, tables=6), 60),
        "Swiss, drawn": swiss,
        "Swiss": crowds.played(swiss, 50),
        "Swiss, ended early": crowds.ended_early(swiss, 50),
        "knock-out, drawn": knockout,
        "knock-out's last matches": crowds.played(knockout, 38),
        "two fields, finished": crowds.played(crowds.drawn_apart(crowds.KNOCKOUT, 20, crowds.ROUND_ROBIN, 5)),
        "double elimination": crowds.played(crowds.drawn(crowds.DOUBLE, 26), 44),
    }
    await page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    async with site.serve() as url:
        for title, usual in scenes.items():
            longest = usual.with_entries(*(replace(e, name=f"{LONG} {n}") for n, e in usual.entries.items()))
            for tournament in (usual, longest):
                site.show(tournament)
                await page.goto(url)
                whole, cut = await page.evaluate(READ_ALL_PAGES)
                names = {entry.name for entry in tournament.entries.values() if tournament.draw}
                faculties = set() if "drawn" in title else set(crowds.FACULTIES)
                assert (cut, (names | faculties) - set(whole)) == ([], set()), title


async def test_a_bracket_is_shown_once_it_has_something_to_say(site, page, monkeypatch):
    monkeypatch.setattr("bot.web.RENDER_GAP", 0)
    nine_groups = crowds.drawn(crowds.GROUPS, 27)
    async with site.serve() as url:
        for tournament, trees in ((nine_groups, 0), (crowds.played(nine_groups), 1)):
            site.show(tournament)
            await page.goto(url)
            await expect(page.locator(".tree")).to_have_count(trees)
