"""Categories: giving them, and the best three of each."""

from dataclasses import replace

import pytest

from tests.handlers.test_club import CLUB, text_of
from tests.handlers.test_import import send_sheet
from tests.handlers.test_privacy import stored_bytes
from tests.tournaments import Cup, letters, number
from tournament.categories import category_awards
from tournament.change import Change
from tournament.refusal import Reason, Refusal
from tournament.rules import organising

BOTH = ["Women", "Men"]


def categories(hall):
    return [player["category"] for player in hall.export["players"]]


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
async def finished(hall):
    """The places are in the order of the letters. A, D, E and F are the women."""
    await hall.playing("ABCDEF", categories=BOTH)
    async with hall.change() as transaction:
        transaction.apply(Change(divided(transaction.tournament, "ADEF")))
    await hall.play_groups()
    await hall.play("A>B")


async def test_a_category_is_one_tap_and_can_be_changed_or_left_out(hall):
    await hall.create(**CLUB, categories=BOTH)
    assert "Category: Men" in await hall.steps(hall["A"], "/apply", "Anna Kalniņa", "[Men]")
    await hall.steps(hall["A"], "yes", "/edit", "[Category]", "[Women]")
    await hall.steps(hall["B"], "/apply", "Baiba Ozola", "[No category]", "yes")
    assert categories(hall) == ["Women", None]
    assert "no category: 1" in await hall.say(hall.organiser, "/draw")
    assert "Every player" in await hall.steps(
        hall.referee, "/players", "[Review]", "[missing categories]", "[Men]"
    )
    await hall.steps(hall.organiser, "/players", "[Review]", "[Anna]", "[Category]", "[No category]")
    assert categories(hall) == [None, "Men"]


async def test_add_asks_for_the_category_after_the_faculty_and_never_guesses(hall):
    await hall.create(categories=BOTH)
    assert "category of Ieva Lapsa" in await hall.steps(hall.referee, "/add Ieva Lapsa", "[BIF]")
    assert "not on the list" in await hall.say(hall.referee, "W")
    await hall.steps(hall.referee, "[Women]", "/add Ivo Koks, EEF, men")
    await hall.steps(hall.referee, "/add Juris Egle, BIF\nZane Gulbe, BIF", "[No category]", "[Women]")
    assert categories(hall) == ["Women", "Men", None, "Women"]
    assert [entry.faculty for entry in hall.t.entries.values()] == ["BIF", "EEF", "BIF", "BIF"]


@pytest.mark.parametrize("heading", ["Kategorija", "Group"])
async def test_a_sheets_categories_are_read_and_an_unknown_one_is_named(hall, heading):
    await hall.create(**CLUB, categories=BOTH)
    preview = await send_sheet(
        hall, f"Name,{heading}\nIeva Lapsa,women\nIvo Koks,Men\nZane Gulbe,W\n".encode()
    )
    assert "Row 4: “W” is none of the categories" in preview
    assert "no category: 1" in await hall.say(hall.organiser, "yes")
    assert categories(hall) == ["Women", "Men", None]


async def test_only_a_category_that_nobody_plays_in_can_be_removed(hall):
    await hall.create(**CLUB, categories=BOTH)
    await hall.steps(hall["A"], "/apply", "Anna Kalniņa", "[Women]", "yes")
    await hall.steps(hall["B"], "/apply", "Baiba Ozola", "[Women]")
    with pytest.raises(Refusal) as refusal:
        async with hall.change() as transaction:
            change_categories(transaction, ["Men"])
    assert refusal.value.reason is Reason.CATEGORY_IN_USE
    await hall.steps(hall["A"], "/withdraw", "yes")
    async with hall.change() as transaction:
        change_categories(transaction, ["Men"])
    assert "Which is your category?" in await hall.say(hall["B"], "yes")
    assert categories(hall) == [None]


async def test_a_merged_entry_keeps_the_category_that_one_of_the_two_had(hall):
    await hall.create(**CLUB, categories=BOTH)
    await hall.steps(hall["A"], "/apply", "Anna Kalniņa", "[No category]", "yes")
    await hall.steps(hall.referee, "/add Ana Kalniņa, Women")
    await hall.steps(hall.organiser, "/draw", "[Merge]", "yes")
    assert categories(hall) == ["Women"]


def test_a_shared_place_is_parted_for_the_categorys_prize():
    cup = Cup("ABCD", "EFGH", advance=1, categories=BOTH).play_groups()
    assert awards(divided(cup.t, "ACDH")) == ""
    assert awards(divided(cup.play("A>E B>F").t, "ACDH")) == "W1A W2C W3D M1E M2B M3F"


def test_someone_who_never_played_wins_no_category():
    cup = Cup("ABCDE", categories=BOTH).withdraw("E").play_groups().play("A>B")
    assert awards(divided(cup.t, "DE")) == "W1D M1A M2B M3C"


@pytest.mark.usefixtures("finished")
async def test_the_best_three_are_announced_and_get_their_diplomas(hall):
    assert "Women\n🥇 Anna Kalniņa\n🥈 Dārta Egle\n🥉 Emīls Zariņš\n\nMen\n🥇 Baiba" in hall.news(hall.group)
    assert [len(diplomas(hall[letter])) for letter in "ABCDEF"] == [1, 1, 1, 1, 1, 0]
    assert "second place in the category “Women”" in diplomas(hall["D"])[0]
    assert diplomas(hall["A"])[0].count("for first place") == 2
    assert diplomas(hall.organiser)[0].count("awarded to") == 8
    (protocol,) = [m.file for m in hall.organiser.chat.from_bot if m.file and "protocol" in m.file.name]
    assert "1 Anna Kalniņa 1 2 Dārta Egle 4 3 Emīls Zariņš 5" in " ".join(text_of(protocol).split())


@pytest.mark.usefixtures("finished")
@pytest.mark.parametrize(
    "steps",
    [
        (f"/correct {number('F')} {number('E')}", "yes"),
        ("/players", "[Review]", "[Emīls]", "[Category]", "[No category]"),
    ],
)
async def test_a_correction_below_the_podium_is_announced_with_new_diplomas(hall, steps):
    hall.forget_news()
    await hall.steps(hall.organiser, *steps)
    assert "after a correction\n\nWomen\n🥇 Anna Kalniņa\n🥈 Dārta Egle\n🥉 Fricis" in hall.news(hall.group)
    assert "no longer stand" in hall.news(hall["E"])
    assert [len(diplomas(hall[letter])) for letter in "ADF"] == [1, 1, 1]
    assert "Fricis" in diplomas(hall.organiser)[1]
    assert "corrected the categories' winners" in await hall.say(hall.referee, "/log")


@pytest.mark.usefixtures("finished")
async def test_taking_the_final_back_voids_the_categories_until_it_is_played(hall):
    hall.forget_news()
    await hall.say(hall.referee, "/undo")
    assert hall.t.podium is None
    assert "no longer stand" in hall.news(hall["D"])
    await hall.play("B>A")
    assert "🥈 Dārta Egle" in hall.news(hall["D"])
    assert [len(diplomas(hall[letter])) for letter in "AD"] == [2, 2]


@pytest.mark.usefixtures("finished")
async def test_a_forgotten_player_keeps_their_place_so_that_no_other_diploma_changes(hall):
    before = awards(hall.t)
    await hall.steps(hall["D"], "/forgetme", "yes")
    await hall.wait(1)  # a start redraws every board, and the group's allowance for this minute is spent
    await hall.restart()
    assert (hall.t.entries[4].name, awards(hall.t)) == ("#4", before)


@pytest.mark.parametrize("is_in_an_earlier_tournament", [False, True])
async def test_the_category_of_someone_who_was_never_drawn_is_forgotten(hall, is_in_an_earlier_tournament):
    await hall.create(**CLUB, categories=BOTH)
    await hall.steps(hall["A"], "/apply", "Anna Kalniņa", "[Women]", "yes")
    assert b'"category":"Women"' in stored_bytes(hall)
    if is_in_an_earlier_tournament:
        await hall.create(**CLUB)
    await hall.steps(hall["A"], "/forgetme", "yes")
    await hall.stop()
    assert b'"category":"Women"' not in stored_bytes(hall)
