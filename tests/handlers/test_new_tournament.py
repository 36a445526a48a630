from dataclasses import replace
from datetime import timedelta

import pytest

from handlers.chat.dialogues import option_mark
from handlers.setup.draft import Draft
from scheduling.repeating import LastTime
from storage.snapshot import Dialogue
from tests.harness import GROUP_CHAT, RIGA, riga
from tests.tournaments import START, with_players
from tournament.settings import TIMES, FormatSettings, Sets
from views.actions import Answer
from views.button_data import encode
from views.language import words_in
from views.scene import Scene

CLUB = ("Cup", "Hall", "27 March 10:00", "15:00", "[6]", "[4]", "[Club players]", "[Players too]")
STUDENTS = ("Hall", "30 March", "[23:59]", "[21:00]", "[4]", "[BMF]", "[Beginners]")


async def new(harness, *steps):
    return await harness.steps(harness.organiser, "/new", *steps)


async def then(harness, *steps):
    return await harness.steps(harness.organiser, *steps)


async def call_off(harness):
    await then(harness, "/settings", "[Cancel the tournament]", "yes")


def times(harness):
    moments = (getattr(harness.t.settings, key) for key in TIMES)
    return [f"{moment.astimezone(harness.t.settings.zone):%d.%m %H:%M}" for moment in moments]


def buttons(harness):
    return " | ".join(button.text for button in harness.organiser.chat.last.buttons)


async def play_slowly(harness):
    """Plays a whole evening on one table, with sets of 11 minutes."""
    await harness.playing("ABCD", tables=1)
    while not harness.t.is_over:
        harness.clock.move_to(harness.clock.now() + timedelta(minutes=11))
        await harness.play(">".join(harness.at_table(1)))


async def test_a_club_is_asked_nothing_about_students_or_a_deadline(harness):
    await new(harness, "[Club]")
    said = ""
    for step in (*CLUB, "[Make it]"):
        said += await then(harness, step) + buttons(harness)
    unwanted = ("student", "rtu", "facult", "regulation", "16:30", "22:00", "can players apply")
    assert [word for word in unwanted if word in said.lower()] == []
    made = harness.t.settings
    assert (made.is_for_students, made.format.kind, made.points.kind) == (False, "by_turnout", "match")
    assert (made.tables, made.sets) == (6, Sets(first_stage=4, playoff=5))
    assert (made.match_minutes, made.players_report) == (7, True)
    assert times(harness) == ["27.03 09:50", "27.03 09:30", "27.03 09:50", "27.03 10:00", "27.03 15:00"]


async def test_a_clubs_first_date_has_no_usual_time_so_that_is_asked(harness):
    assert "more than one way" in await new(harness, "[Club]", "Cup", "Hall", "04/05/2027")
    assert "At what time are the first matches on 4 May 2027" in await then(harness, "[4 May]")
    assert "Type a date and a time" in await then(harness, "[Back]")
    await then(harness, "27 March", "10:30", "[13:30]", *CLUB[4:], "yes")
    assert times(harness)[3:] == ["27.03 10:30", "27.03 13:30"]


@pytest.mark.parametrize(
    ("usual", "typed", "meant"),
    [
        ("10:00", "24 April 10:00", ["24.04 10:00"]),
        ("19:00", "24 April 10:00", ["24.04 10:00"]),
        ("19:00", "24 April 7:30", ["24.04 19:30"]),
        ("19:00", "24 April 9:00", ["24.04 09:00", "24.04 21:00"]),
        ("10:00", "24 April 23:00", ["24.04 23:00"]),
        ("10:00", "17.04", ["17.04 10:00"]),
        ("10:00", "04/05", ["04.05 10:00", "05.04 10:00"]),
    ],
)
def test_a_start_is_asked_about_only_if_two_readings_are_likely(usual, typed, meant):
    last = with_players(0, draw_at=f"2027-03-26T{usual}", starts_at=f"2027-03-26T{usual}")
    draft = Draft({}, {False: LastTime.of(last)}, Scene(last, words_in("en"), START))
    assert [f"{start:%d.%m %H:%M}" for start in draft.starts_meant_by(typed)] == meant


async def test_a_student_evening_is_asked_who_plays_and_nothing_of_clubs(harness):
    await new(harness, "[Student evening]", *STUDENTS[:-2])
    assert "only guesses" in await then(harness, "[BMF]")
    assert "Beginners: about 12 min a set | Mixed: about 9 min a set | Club players" in buttons(harness)
    slow = await then(harness, "beginners")
    assert [word for word in ("fee", "season", "seeding", "enters") if word in slow.lower()] == []
    quick = await then(harness, "[Back]", "8,5 min")
    assert ("Minutes a set: 12\n" in slow, "Minutes a set: 8.5" in quick) == (True, True)
    fits = [int(text.split("At most about ")[1].split()[0]) for text in (slow, quick)]
    assert fits[0] < fits[1]


async def test_the_same_as_last_time_is_one_date_and_one_tap(harness):
    await new(harness, "[Club]", *CLUB, "[Choose the format]", "[Swiss]", "[5]", "[4]", "yes")
    first = harness.t.settings
    await call_off(harness)
    await new(harness, "24 April", "[Make it]")
    assert times(harness) == ["24.04 09:50", "24.04 09:30", "24.04 09:50", "24.04 10:00", "24.04 15:00"]
    assert harness.t.settings.model_dump(exclude={*TIMES}) == first.model_dump(exclude={*TIMES})
    await call_off(harness)
    assert "are at 10:00" in await new(harness, "[Same as last time]")
    assert "First matches: Sat 22 May, 10:30" in await then(harness, "22 May 10:30")


async def test_the_next_tournament_proposes_the_measured_pace_and_warns_that_results_lock(harness):
    await play_slowly(harness)
    await new(harness, "Spring Cup", "23 April", "[23:59]", "[Not set]")
    assert buttons(harness).startswith("As measured last time: 11 min a set | Beginners")
    summary = await new(harness, "23 April")
    assert "as measured last time" in summary
    assert "the results of Test Cup can no longer be corrected" in summary
    assert "/here" not in await then(harness, "yes")
    assert (harness.t.settings.match_minutes, harness.t.settings.chat) == (11, GROUP_CHAT)


async def test_a_format_picked_for_the_turnout_and_a_later_draw_are_not_passed_on(harness):
    await harness.with_players(6, check_in_opens="2027-03-26T16:00")
    await harness.go_to("26 16:10")
    await then(harness, *(f"/checkin {n}" for n in range(1, 7)), "/draw", "[+10 min]", "[Everyone]")
    assert (harness.t.settings.format.kind, harness.t.settings.draw_at) == ("round_robin", riga("26 16:30"))
    await call_off(harness)
    await new(harness, "23 April", "yes")
    assert harness.t.settings.format == FormatSettings()
    assert harness.t.settings.starts_at - harness.t.settings.draw_at == riga("26 16:30") - riga("26 16:20")


async def test_each_kind_follows_the_last_of_its_own_kind_and_takes_nothing_from_the_other(harness):
    await harness.create(organisers="RTU BIF SP", contact="@olga", prizes="Cake", max_players=40)
    students = harness.t.settings
    await call_off(harness)
    await new(harness, "[Club]", *CLUB, "[Change something]", "[Categories]", "[Women, Men]")
    await then(harness, "[Change something]", "[Entry fee]", "[3 €]", "yes")
    club = harness.t.settings
    assert (club.organisers, club.contact, club.prizes, club.max_players, club.chat) == (None,) * 5
    assert (club.categories, club.fee) == (("Women", "Men"), "3 €")
    await call_off(harness)
    await new(harness, "[Student evening]", "30 March", "[23:59]", "[Not set]", "[As last time]", "yes")
    assert harness.t.settings.model_dump(exclude={*TIMES}) == students.model_dump(exclude={*TIMES})
    await call_off(harness)
    await new(harness, "[Same as last time: Cup]", "24 April", "yes")
    assert harness.t.settings.model_dump(exclude={*TIMES}) == club.model_dump(exclude={*TIMES})


async def test_the_summary_changes_anything_without_making_the_tournament(harness):
    first = await new(harness, "[Club]", *CLUB)
    for detour in (["[Choose the format]"], ["[Change something]"], ["[Change something]", "[Venue]"]):
        assert await then(harness, *detour, "[Back]") == first
    chosen = await then(harness, "[Choose the format]", "[Swiss]", "[5]", "[No playoff]")
    await then(harness, "[Cap at]", "[Change something]", "[Season]", "[2027]", "[25, 20]", "[5]")
    assert harness.t is None
    await then(harness, "[Change something]", "[Check-in opens]", "9:00", "yes")
    made = harness.t.settings
    assert (made.format, made.season.best) == (FormatSettings(kind="swiss", rounds=5), 5)
    assert (f"about {made.max_players} players" in chosen, times(harness)[1]) == (True, "27.03 09:00")


async def test_another_format_or_a_step_back_drops_an_offered_cap_but_keeps_a_typed_one(harness):
    await new(harness, "[Club]", *CLUB, "[Cap at]")
    assert "Cap on players: 300" in await then(harness, "[Change something]", "[Cap on players]", "300")
    for change in (["[Choose the format]", "[Swiss]", "[5]", "[No playoff]"], ["[Back]", CLUB[-1]]):
        assert "Cap on players: 300" not in await then(harness, "[Cap at]")
        assert "Cap on players: 300" in await then(harness, *change)


async def test_a_closing_time_is_of_the_events_own_night_though_the_last_was_past_midnight(harness):
    await harness.create(hall_closes="2027-03-27T01:00")
    await call_off(harness)
    await new(
        harness, "[Same as last time]", "23 April", "[Change something]", "[Hall closes]", "23:00", "yes"
    )
    assert f"{harness.t.settings.hall_closes.astimezone(RIGA):%d.%m %H:%M}" == "23.04 23:00"


async def test_back_leads_from_the_summary_to_the_first_choice(harness):
    await new(harness, "[Club]", *CLUB, "[Change something]", "[Check-in opens]", "9:00")
    assert "What kind" in await then(harness, *["[Back]"] * (len(CLUB) + 1))
    assert "faculties" in await then(harness, "Cup", *STUDENTS[:-2])


async def test_a_web_form_and_a_laptop_on_the_day(harness):
    assert "full name, faculty, student ID" in await new(harness, "Cup", *STUDENTS, "[A web form]")
    assert "starts with https://" in await then(harness, "our form")
    assert "Bot off until the day: Yes" in await then(harness, "https://example.org/apply")
    assert "Bot off" not in await then(harness, "[Keep the bot running]")
    done = await then(harness, "[A web form]", "[https://example.org/apply]", "yes")
    assert ("switch me off" in done, "t.me" in done) == (True, False)
    assert harness.t.settings.is_bot_off(harness.clock.now())


OLD = {"name": "Cup", "venue": "Foyer", "starts_at": "2027-03-30T16:30:00"}
OLD_TIMES = {"applications_close": "2027-03-28T23:59:59", "hall_closes": "2027-03-30T21:00:00"}
OLD_SUMMARY = OLD | OLD_TIMES | {"tables": "4", "faculties": ["BIF"]}


async def leave_open(harness, answers, tapped):
    """Stores a form as the released versions did, and taps one of its buttons."""
    await harness.say(harness.organiser, "/start")
    async with harness.change() as transaction:
        dialogue = Dialogue("new", answers, {tapped: "…", "/back": ""}, transaction.now, tapped == "/yes")
        transaction.save(replace(transaction.person(harness.organiser.id), dialogue=dialogue))
    data = encode(Answer(option_mark(dialogue, tapped)), harness.t)
    harness.organiser.press_data(data, harness.organiser.chat.last)
    await harness.stage.settle()


@pytest.mark.parametrize(
    ("answers", "tapped", "steps"),
    [
        ({}, "Cup", ("Foyer", *STUDENTS[1:])),
        (OLD, OLD_TIMES["applications_close"], STUDENTS[3:]),
        (OLD | {"is_club": True}, OLD_TIMES["applications_close"], ("21:00", *CLUB[4:])),
        (OLD_SUMMARY, "/yes", ("[Mixed]",)),
        (OLD_SUMMARY | {"parts": {}}, "knockout", ("[Mixed]",)),
    ],
)
async def test_a_form_that_a_released_version_left_open_goes_on(harness, answers, tapped, steps):
    await leave_open(harness, answers, tapped)
    await then(harness, *steps, "yes")
    made = harness.t.settings
    assert (made.name, made.venue, made.is_for_students) == ("Cup", "Foyer", "is_club" not in answers)
    assert (made.format.kind == "knockout") == ("parts" in answers)
    assert times(harness) == ["28.03 23:59", "30.03 16:00", "30.03 16:20", "30.03 16:30", "30.03 21:00"]
