from scheduling import turnout
from scheduling.formats import players_that_fit

TIGHT = {"tables": 1, "hall_closes": "2027-03-26T17:30"}
WARNING = "More have applied than fit"


def fits(hall):
    return players_that_fit(hall.t, hall.clock.now())


async def add(hall, count):
    first = len(hall.t.entries)
    for letter in "ABCDEFGHIJKL"[first : first + count]:
        await hall.apply(hall[letter], hall.name(letter), f"191REB00{letter}")
    return hall.news(hall.organiser)


async def test_settings_say_how_many_fit_and_offer_that_as_a_cap(hall):
    await hall.create(**TIGHT)
    assert f"about {fits(hall)} players" in await hall.say(hall.organiser, "/settings")
    await hall.tap(hall.organiser, f"Cap at {fits(hall)}")
    assert hall.t.settings.max_players is None
    await hall.tap(hall.organiser, "Save")
    assert WARNING not in await add(hall, fits(hall) + 1)
    assert len(hall.t.waiting_list) == 1


async def test_organisers_hear_once_for_each_number_that_is_passed(hall):
    await hall.create(**TIGHT)
    assert WARNING not in await add(hall, fits(hall))
    assert f"about {fits(hall)} players" in await add(hall, 1)
    await hall.restart()
    assert WARNING not in await add(hall, 1)
    assert WARNING not in await hall.steps(hall.organiser, "/settings", "[Venue]", "Hall", "yes")
    assert WARNING not in await hall.steps(hall.organiser, "/settings", "[Hall closes]", "18:15", "yes")
    assert WARNING in await add(hall, fits(hall) + 1 - len(hall.t.accepted))
    assert WARNING in await hall.steps(hall.organiser, "/settings", "[Hall closes]", "17:30", "yes")
    assert WARNING not in hall.news(hall.referee)


async def test_an_import_warns_too_and_the_cap_takes_nobodys_seat(hall):
    await hall.create(**TIGHT)
    rows = (f"{hall.name(letter)},BIF,191REB00{letter}" for letter in "ABCDEFGHIJKL")
    hall.organiser.send_document("sheet.csv", "\n".join(["name,faculty,student id", *rows]).encode())
    await hall.stage.settle()
    assert WARNING in await hall.tap(hall.organiser, "Import")
    await hall.steps(hall.organiser, "[Cap at 12]", "yes")
    assert (hall.t.settings.max_players, len(hall.t.accepted)) == (12, 12)


async def test_applications_do_not_repeat_the_search(hall, monkeypatch):
    await hall.create(**TIGHT)
    searches = []
    monkeypatch.setattr(turnout, "players_that_fit", lambda *given: searches.append(given))
    await add(hall, 3)
    assert searches == []
