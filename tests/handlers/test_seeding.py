"""Ratings and the season's table reach the draw, and its seeding is published."""

from tests.clubs import CLUB, paper_places
from tournament.club import amending
from tournament.settings import SeasonSettings

RATED = {"seeding": "rating", "format": {"kind": "knockout"}, "faculties": [], "ask_student_id": False}


def ratings(harness):
    return [entry.rating for entry in harness.t.entries.values()]


async def import_sheet(harness, text):
    harness.organiser.send_document("ratings.csv", text.encode())
    await harness.stage.settle()
    await harness.say(harness.organiser, "yes")


async def test_ratings_come_from_a_sheet_a_card_and_a_typed_list_and_are_published_with_the_draw(harness):
    await harness.create(**RATED)
    await harness.say(harness.organiser, "/add Anna Kalniņa\nBaiba Ozola\nCentis Liepa\nDārta Egle")
    assert "None of them has a rating" in await harness.say(harness.organiser, "/draw")

    await import_sheet(harness, "Spēlētājs;Reitings\nAnna Kalniņa;1 712,5\nBaiba Ozola;0\nCentis Liepa;980\n")
    await harness.steps(harness.organiser, "/players", "[Review entries]", "[Dārta]", "[Rating]")
    assert "A rating is a number" in await harness.say(harness.organiser, "high")
    assert "Rating: 1900" in await harness.say(harness.organiser, "1900")
    await harness.say(harness.organiser, "/add Emīls Zariņš, 980")
    assert ratings(harness) == ["1712.5", "", "980", "1900", "980"]
    assert "Seeded by rating: 4 of 5." in await harness.say(harness.organiser, "/draw")

    await harness.go_to("26 16:21")
    seeded = "1. Dārta Egle (1900)\n2. Anna Kalniņa (1712.5)\n3. Centis Liepa (980)\n3. Emīls Zariņš (980)"
    assert f"Seeded by rating\n{seeded}\nNot seeded, and so placed by chance: 1." in harness.news(
        harness.group
    )
    assert [seed["player"] for seed in harness.export["draw"]["seeding"]["players"]] == [4, 1, 3, 5]


async def test_a_new_sheet_renews_the_rating_of_a_player_with_an_account_who_cannot_change_it(harness):
    await harness.with_players(2, seeding="rating")
    for rating in ("1500", "1540"):
        await import_sheet(harness, f"Name,Student ID,Rating\nAnna Kalniņa,191REB001,{rating}\n")
        assert ratings(harness) == [rating, ""]
    await harness.say(harness["A"], "/edit")
    assert "Rating" not in [key.text for key in harness["A"].chat.last.buttons]


async def test_a_draw_and_a_redraw_are_seeded_by_the_season_whoever_starts_them(harness):
    await harness.create(**CLUB, seeding="season", format={"kind": "swiss"})
    await harness.say(harness.organiser, "/add Anna, Women\nBaiba, Women\nCentis, Men\nDārta, Women")
    assert "None of them has a place in the season's table" in await harness.say(harness.organiser, "/draw")
    async with harness.change() as transaction:
        club, places = transaction.snapshot.club, [*paper_places("1 Centis", "2 Ilze", "3 Anna")]
        season, day = SeasonSettings(name="2027"), transaction.now.date()
        transaction.update(club=amending.add_from_paper(club, harness.t, season, "January", places, day).club)

    async def by_the_clock():
        await harness.go_to("26 16:21")

    async def again():
        await harness.steps(harness.organiser, "/draw", "[Redraw]", "A slip", "yes")

    async def by_hand():
        await harness.steps(harness.organiser, "/draw", "[Take the draw back]", "yes", "/draw", "yes")

    for make_draw in (by_the_clock, again, by_hand):
        await make_draw()
        assert "Seeded by the season's table\n1. Centis\n2. Anna\n" in harness.news(harness.group)
