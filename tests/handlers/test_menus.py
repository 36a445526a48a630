"""Menus are short, and follow the role and the phase."""

import pytest

from handlers.chat.menus import ALWAYS, ROOM
from handlers.chat.routing import COMMANDS
from storage.snapshot import Role
from tournament.progress import Phase


def menu(person):
    return [name for name, _ in person.commands]


@pytest.mark.parametrize("role", Role)
def test_no_menu_outgrows_its_room_in_any_phase_whatever_the_settings(role):
    assert {*Phase, None} == ALWAYS
    places = [(name, route.role, route.menu) for name, route in COMMANDS if route.menu]
    for phase in ALWAYS:
        listed = [n for n, own, at in places if phase in at.during and own <= role <= max(own, at.up_to)]
        assert "help" in listed
        assert len(set(listed)) == len(listed) <= ROOM[role], (phase, listed)


async def test_menus_follow_the_evening(harness):
    olga, rita, anna = harness.organiser, harness.referee, harness["A"]
    await harness.say(olga, "/start")
    assert menu(olga)[0] == "new"
    await harness.with_players(2, check_in_opens="2027-03-26T16:00")
    assert menu(anna)[:2] == ["me", "apply"]
    assert {"settings", "draw", "staff"} <= set(menu(olga)) - set(menu(rita))
    await harness.go_to("26 16:05")
    assert menu(anna)[:2] == ["me", "checkin"]
    await harness.say(anna, "/checkin"), await harness.say(harness["B"], "/checkin")
    await harness.go_to("26 16:30")
    assert {"tables", "standings", "faculties"} <= set(menu(anna))
    assert (menu(rita)[0], "result" in menu(rita), "shorten" in menu(olga)) == ("desk", True, True)
    await harness.play("A>B A>B")
    assert {"new", "diplomas"} <= set(menu(olga))
    assert "desk" not in menu(olga)


async def test_help_lists_all_that_a_role_may_use_and_what_no_menu_shows_still_works(harness):
    await harness.with_players(1)
    for person, role in ((harness["A"], Role.ANYONE), (harness.referee, Role.REFEREE)):
        listed = {word[1:] for word in (await harness.say(person, "/help")).split() if word[0] == "/"}
        usable = ((name, route) for name, route in COMMANDS if not route.needs or route.needs(harness.t))
        assert listed == {name for name, route in usable if route.role <= role}
    assert "edit" not in menu(harness["A"])
    assert "Anna Kalniņa" in await harness.say(harness["A"], "/edit")


async def test_a_menu_in_a_chosen_language_catches_up_at_the_next_message(harness):
    anna = harness["A"]
    await harness.with_players(2)
    await harness.say(anna, "/language lv")
    await harness.go_to("26 16:30")
    await harness.say(anna, "/me")
    assert menu(anna) == menu(harness["B"])
    assert dict(anna.commands)["tables"] != dict(harness["B"].commands)["tables"]
