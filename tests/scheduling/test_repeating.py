from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from scheduling.repeating import LastTime
from tests.tournaments import START, Cup, swiss, with_players
from tournament.formats.knockout import KNOCKOUT
from tournament.rules import draw, organising, shortening
from tournament.settings import FormatSettings, Sets

MORNING = {
    "applications_close": "2027-03-25T18:00",
    "check_in_opens": "2027-03-27T09:15",
    "draw_at": "2027-03-27T09:50",
    "starts_at": "2027-03-27T10:00",
    "hall_closes": "2027-03-27T15:00",
}


def times_for(start, now="01 12:00", **values):
    moved = LastTime.of(with_players(0, **MORNING | values)).times_for(
        *(datetime.fromisoformat(f"2027-04-{moment}") for moment in (start, now))
    )
    return [f"{moved[key]:%d %H:%M}" for key in MORNING if key in moved]


def test_the_times_on_the_wall_stay_though_the_clocks_have_changed():
    assert times_for("24 10:00") == ["22 18:00", "24 09:15", "24 09:50", "24 10:00", "24 15:00"]


def test_check_in_follows_another_start_and_the_closing_time_only_if_it_must():
    assert times_for("24 11:00") == ["22 18:00", "24 10:15", "24 10:50", "24 11:00", "24 15:00"]
    assert times_for("24 18:00")[-1] == "24 23:00"


def test_a_deadline_that_is_past_or_that_there_never_was_is_the_draw():
    assert times_for("24 10:00", now="23 12:00")[0] == "24 09:50"
    none = {"applications_close": MORNING["draw_at"], "check_in_opens": None, "hall_closes": None}
    assert times_for("24 12:00", **none) == ["24 11:50", "24 11:50", "24 12:00"]


def test_a_delay_and_a_format_picked_on_the_day_are_not_passed_on():
    planned = with_players(6, format={"kind": "swiss", "rounds": 5})
    late = planned
    for _ in range(2):
        late = draw.extend_check_in(late, timedelta(minutes=10), START, bot_was_away=False).tournament
    picked = draw.make_draw(late, swiss(5), START).tournament
    for quicker in (swiss(3), KNOCKOUT):
        picked = draw.redraw(picked, quicker, START, "No time").tournament
    assert (picked.settings.format.kind, picked.settings.starts_at > START) == ("knockout", True)
    assert LastTime.of(picked).settings == planned.settings


def test_the_number_of_groups_is_not_passed_on_since_it_suits_only_one_turnout():
    last = LastTime.of(with_players(12, format={"groups": 3, "advance": 1}))
    assert last.settings.format == FormatSettings(advance=1)


def test_what_the_organisers_set_afterwards_is_passed_on():
    late = draw.extend_check_in(with_players(6), timedelta(minutes=10), START, bot_was_away=False).tournament
    picked = draw.note_pick(late, late).tournament
    chosen = picked.settings.changed(starts_at="2027-03-26T17:00", format=FormatSettings(kind="swiss"))
    assert LastTime.of(organising.change_settings(picked, chosen, START).tournament).settings == chosen


def test_a_cut_is_not_passed_on_even_if_another_stages_sets_are_changed_later():
    cup = Cup("ABC", "DEF", sets={"first_stage": 3, "playoff": 3, "final": 3})
    cut = replace(shortening.plan_of(cup.t), sets=Sets(first_stage=1, playoff=3, final=3))
    cup.do(shortening.shorten(cup.t, cut, START))
    longer_final = cup.t.settings.changed(sets=Sets(first_stage=1, playoff=3, final=5))
    cup.do(organising.change_settings(cup.t, longer_final, START))
    assert LastTime.of(cup.t).settings.sets == Sets(first_stage=3, playoff=3, final=5)


@pytest.mark.parametrize(
    ("name", "values", "was_played", "next_name"),
    [
        ("Village Cup, stage 9", {}, True, "Village Cup, stage 10"),
        ("Kauss, 2. posms", {}, True, "Kauss, 3. posms"),
        ("Village Cup, stage 9", {}, False, "Village Cup, stage 9"),
        ("Cup 2027", {}, True, "Cup 2028"),
        ("Cup 2026/2027", {}, True, "Cup 2026/2027"),
        ("Cup 2027, Stage 4", {"season": "2027"}, True, "Cup 2027, Stage 5"),
        ("School No. 7 Open", {}, True, "School No. 7 Open"),
    ],
)
def test_a_name_carries_on(name, values, was_played, next_name):
    last = replace(LastTime.of(with_players(0, name=name, **values)), was_played=was_played)
    assert last.name_for(date(2028, 1, 15)) == next_name
