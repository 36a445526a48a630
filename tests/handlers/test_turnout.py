from scheduling import turnout
from scheduling.formats import players_that_fit
from tests.tournaments import APART

TIGHT = {"tables": 1, "hall_closes": "2027-03-26T17:30"}
WARNING = "More have applied than fit"


def fits(harness):
    return players_that_fit(harness.t, harness.clock.now())


async def add(harness, count):
    first = len(harness.t.entries)
    for letter in "ABCDEFGHIJKL"[first : first + count]:
        await harness.apply(harness[letter], harness.name(letter), f"191REB00{letter}")
    return harness.news(harness.organiser)


async def test_settings_say_how_many_fit_and_offer_that_as_a_cap(harness):
    await harness.create(**TIGHT)
    assert f"about {fits(harness)} players" in await harness.say(harness.organiser, "/settings")
    await harness.tap(harness.organiser, f"Cap at {fits(harness)}")
    assert harness.t.settings.max_players is None
    await harness.tap(harness.organiser, "Save")
    assert WARNING not in await add(harness, fits(harness) + 1)
    assert len(harness.t.waiting_list) == 1


async def test_organisers_hear_once_for_each_number_that_is_passed(harness):
    await harness.create(**TIGHT)
    assert WARNING not in await add(harness, fits(harness))
    assert f"about {fits(harness)} players" in await add(harness, 1)
    await harness.restart()
    assert WARNING not in await add(harness, 1)
    assert WARNING not in await harness.steps(harness.organiser, "/settings", "[Venue]", "Hall", "yes")
    assert WARNING not in await harness.steps(harness.organiser, "/settings", "[Hall closes]", "18:15", "yes")
    assert WARNING in await add(harness, fits(harness) + 1 - len(harness.t.accepted))
    assert WARNING in await harness.steps(harness.organiser, "/settings", "[Hall closes]", "17:30", "yes")
    assert WARNING not in harness.news(harness.referee)


async def test_an_import_warns_too_and_the_cap_takes_nobodys_seat(harness):
    await harness.create(**TIGHT)
    rows = (f"{harness.name(letter)},BIF,191REB00{letter}" for letter in "ABCDEFGHIJKL")
    harness.organiser.send_document("sheet.csv", "\n".join(["name,faculty,student id", *rows]).encode())
    await harness.stage.settle()
    assert WARNING in await harness.tap(harness.organiser, "Import")
    await harness.steps(harness.organiser, "[Take no more than these 12]", "yes")
    assert (harness.t.settings.max_players, len(harness.t.accepted)) == (12, 12)


async def test_the_number_is_said_to_be_for_groups_once_a_round_robin_is_outgrown(harness):
    await harness.create(**TIGHT, format={"kind": "round_robin"}, faculties=[], ask_student_id=False)
    names = "\n".join(f"Ivo {letter * 4}" for letter in "ABCDEFGHIJKLMNOPQRST")
    warning = await harness.say(harness.organiser, f"/add {names}")
    assert WARNING in warning
    assert "groups" not in warning
    assert "apart" not in warning
    for text in ("/add Zane Egle", "/settings"):
        assert "only for groups:\nAt most about" in await harness.say(harness.organiser, text)


async def test_the_number_is_said_to_be_for_one_field_if_a_category_may_play_apart(harness):
    await harness.create(**TIGHT, **APART)
    assert "closes.\nThat is if no category plays apart." in await harness.say(harness.organiser, "/settings")


async def test_a_plan_is_said_to_be_the_main_fields_only_while_a_category_plays_apart(harness):
    await harness.with_women(5, 3, format={"kind": "round_robin"})
    fewer_tables, draw_early = ("/settings", "[Tables]", "1"), ("/cancel", "/draw", "[Draw now]")
    for steps in (fewer_tables, draw_early):
        plan = "8.\nPlanned for the main field\nEveryone plays everyone: 2 matches"
        assert plan in await harness.steps(harness.organiser, *steps)
    await harness.steps(harness.organiser, "/draw", "[Women: play with the others]")
    for steps in (fewer_tables, draw_early):
        assert "8.\nEveryone plays everyone: 7 matches" in await harness.steps(harness.organiser, *steps)


async def test_applications_do_not_repeat_the_search(harness, monkeypatch):
    await harness.create(**TIGHT)
    searches = []
    monkeypatch.setattr(turnout, "players_that_fit", lambda *given: searches.append(given))
    await add(harness, 3)
    assert searches == []
