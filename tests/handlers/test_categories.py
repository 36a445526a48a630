"""Categories: giving them, and the best three of each."""

from dataclasses import replace

import pytest

from handlers.filling_in import GiveCategories, GiveFaculties
from tests.handlers.test_club import CLUB, text_of
from tests.handlers.test_import import send_sheet
from tests.handlers.test_privacy import stored_bytes
from tests.tournaments import Cup, letters, number
from tournament.categories import category_awards
from tournament.change import Change
from tournament.refusal import Reason, Refusal
from tournament.rules import organising
from views.button_data import encode

BOTH = ["Women", "Men"]


def categories(harness):
    return [player["category"] for player in harness.export["players"]]


def divided(tournament, women):
    return tournament.with_entries(
        *(
            replace(entry, category="Women" if letters([entry.number]) in women else "Men")
            for entry in tournament.entries.values()
        )
    )


def awards(tournament):
    return " ".join(f"{a.category[0]}{a.place}{letters([a.player])}" for a in category_awards(tournament))


def diplomas(person):
    return [text_of(m.file) for m in person.chat.from_bot if m.file and "diploma" in m.file.name]


def change_categories(transaction, names):
    transaction.apply(
        organising.change_settings(
            transaction.tournament, transaction.tournament.settings.changed(categories=names), transaction.now
        )
    )


@pytest.fixture
async def finished(harness):
    """The places are in the order of the letters. A, D, E and F are the women."""
    await harness.playing("ABCDEF", categories=BOTH)
    async with harness.change() as transaction:
        transaction.apply(Change(divided(transaction.tournament, "ADEF")))
    await harness.play_groups()
    await harness.play("A>B")


async def test_a_category_is_one_tap_and_can_be_changed_or_left_out(harness):
    await harness.create(**CLUB, categories=BOTH)
    assert "Category: Men" in await harness.steps(harness["A"], "/apply", "Anna Kalniņa", "[Men]")
    await harness.steps(harness["A"], "yes", "/edit", "[Category]", "[Women]")
    await harness.steps(harness["B"], "/apply", "Baiba Ozola", "[No category]", "yes")
    assert categories(harness) == ["Women", None]
    assert "no category: 1" in await harness.say(harness.organiser, "/draw")
    assert "Every player" in await harness.steps(
        harness.referee, "/players", "[Review]", "[missing categories]", "[Men]"
    )
    await harness.steps(harness.organiser, "/players", "[Review]", "[Anna]", "[Category]", "[No category]")
    assert categories(harness) == [None, "Men"]


async def test_add_asks_for_the_category_after_the_faculty_and_never_guesses(harness):
    await harness.create(categories=BOTH)
    assert "category of Ieva Lapsa" in await harness.steps(harness.referee, "/add Ieva Lapsa", "[BIF]")
    assert "not on the list" in await harness.say(harness.referee, "W")
    await harness.steps(harness.referee, "[Women]", "/add Ivo Koks, EEF, men")
    await harness.steps(harness.referee, "/add Juris Egle, BIF\nZane Gulbe, BIF", "[No category]", "[Women]")
    assert categories(harness) == ["Women", "Men", None, "Women"]
    assert [entry.faculty for entry in harness.t.entries.values()] == ["BIF", "EEF", "BIF", "BIF"]


@pytest.mark.parametrize("heading", ["Kategorija", "Group"])
async def test_a_sheets_categories_are_read_and_an_unknown_one_is_asked_about(harness, heading):
    await harness.create(**CLUB, categories=BOTH)
    preview = await send_sheet(
        harness, f"Name,{heading}\nIeva Lapsa,women\nIvo Koks,Men\nZane Gulbe,W\n".encode()
    )
    assert "gives “W” as a category" in preview
    await harness.steps(harness.organiser, "[Women]", "yes")
    assert categories(harness) == ["Women", "Men", "Women"]
    shown = await send_sheet(harness, b"Name,Category\nIlze Roze,w\nToms Ezers,Guest\n")
    assert "gives “Guest” as a category" in shown
    assert "no category: 1" in await harness.steps(harness.organiser, "[No category]", "yes")


async def test_only_a_category_that_nobody_plays_in_can_be_removed(harness):
    await harness.create(**CLUB, categories=BOTH)
    await harness.steps(harness["A"], "/apply", "Anna Kalniņa", "[Women]", "yes")
    await harness.steps(harness["B"], "/apply", "Baiba Ozola", "[Women]")
    with pytest.raises(Refusal) as refusal:
        async with harness.change() as transaction:
            change_categories(transaction, ["Men"])
    assert refusal.value.reason is Reason.CATEGORY_IN_USE
    await harness.steps(harness["A"], "/withdraw", "yes")
    async with harness.change() as transaction:
        change_categories(transaction, ["Men"])
    assert "Which is your category?" in await harness.say(harness["B"], "yes")
    assert categories(harness) == [None]


async def test_a_merged_entry_keeps_the_category_that_one_of_the_two_had(harness):
    await harness.create(**CLUB, categories=BOTH)
    await harness.steps(harness["A"], "/apply", "Anna Kalniņa", "[No category]", "yes")
    await harness.steps(harness.referee, "/add Ana Kalniņa, Women")
    await harness.steps(harness.organiser, "/draw", "[Merge]", "yes")
    assert categories(harness) == ["Women"]


def test_a_shared_place_is_parted_for_the_categorys_prize():
    cup = Cup("ABCD", "EFGH", advance=1, categories=BOTH).play_groups()
    assert awards(divided(cup.t, "ACDH")) == ""
    assert awards(divided(cup.play("A>E B>F").t, "ACDH")) == "W1A W2C W3D M1E M2B M3F"


def test_someone_who_never_played_wins_no_category():
    cup = Cup("ABCDE", categories=BOTH).withdraw("E").play_groups().play("A>B")
    assert awards(divided(cup.t, "DE")) == "W1D M1A M2B M3C"


@pytest.mark.usefixtures("finished")
async def test_the_best_three_are_announced_and_get_their_diplomas(harness):
    assert "Women\n🥇 Anna Kalniņa\n🥈 Dārta Egle\n🥉 Emīls Zariņš\n\nMen\n🥇 Baiba" in harness.news(
        harness.group
    )
    assert [len(diplomas(harness[letter])) for letter in "ABCDEF"] == [1, 1, 1, 1, 1, 0]
    assert "second place in the category “Women”" in diplomas(harness["D"])[0]
    assert diplomas(harness["A"])[0].count("for first place") == 2
    assert diplomas(harness.organiser)[0].count("awarded to") == 8
    (protocol,) = [m.file for m in harness.organiser.chat.from_bot if m.file and "protocol" in m.file.name]
    assert "1 Anna Kalniņa 1 2 Dārta Egle 4 3 Emīls Zariņš 5" in " ".join(text_of(protocol).split())


@pytest.mark.usefixtures("finished")
@pytest.mark.parametrize(
    "steps",
    [
        (f"/correct {number('F')} {number('E')}", "yes"),
        ("/players", "[Review]", "[Emīls]", "[Category]", "[No category]"),
    ],
)
async def test_a_correction_below_the_podium_is_announced_with_new_diplomas(harness, steps):
    harness.forget_news()
    await harness.steps(harness.organiser, *steps)
    assert "after a correction\n\nWomen\n🥇 Anna Kalniņa\n🥈 Dārta Egle\n🥉 Fricis" in harness.news(
        harness.group
    )
    assert "no longer stand" in harness.news(harness["E"])
    assert [len(diplomas(harness[letter])) for letter in "ADF"] == [1, 1, 1]
    assert "Fricis" in diplomas(harness.organiser)[1]
    assert "corrected the categories' winners" in await harness.say(harness.referee, "/log")


@pytest.mark.usefixtures("finished")
async def test_taking_the_final_back_voids_the_categories_until_it_is_played(harness):
    harness.forget_news()
    await harness.say(harness.referee, "/undo")
    assert harness.t.podium is None
    assert "no longer stand" in harness.news(harness["D"])
    await harness.play("B>A")
    assert "🥈 Dārta Egle" in harness.news(harness["D"])
    assert [len(diplomas(harness[letter])) for letter in "AD"] == [2, 2]


@pytest.mark.usefixtures("finished")
async def test_a_forgotten_player_keeps_their_place_so_that_no_other_diploma_changes(harness):
    before = awards(harness.t)
    await harness.steps(harness["D"], "/forgetme", "yes")
    await harness.wait(1)  # a start redraws every board, and the group's allowance for this minute is spent
    await harness.restart()
    assert (harness.t.entries[4].name, awards(harness.t)) == ("#4", before)


@pytest.mark.parametrize("is_in_an_earlier_tournament", [False, True])
async def test_the_category_of_someone_who_was_never_drawn_is_forgotten(harness, is_in_an_earlier_tournament):
    await harness.create(**CLUB, categories=BOTH)
    await harness.steps(harness["A"], "/apply", "Anna Kalniņa", "[Women]", "yes")
    assert b'"category":"Women"' in stored_bytes(harness)
    if is_in_an_earlier_tournament:
        await harness.create(**CLUB)
    await harness.steps(harness["A"], "/forgetme", "yes")
    await harness.stop()
    assert b'"category":"Women"' not in stored_bytes(harness)


@pytest.mark.parametrize(("button", "asked"), [(GiveFaculties(), "faculty"), (GiveCategories(), "category")])
async def test_the_buttons_of_older_releases_still_ask_for_what_is_missing(harness, button, asked):
    await harness.create(categories=BOTH)
    await harness.steps(harness.organiser, "/add Ieva Lapsa\nJuris Koks", "/cancel")
    harness.organiser.press_data(encode(button, harness.t), harness.organiser.chat.last)
    await harness.stage.settle()
    assert f"Which is the {asked} of Ieva Lapsa?" in harness.news(harness.organiser)
