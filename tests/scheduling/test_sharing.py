"""Two fields on the same tables: their formats, their turns, and one closing time."""

from collections import deque
from dataclasses import replace
from statistics import fmean

import pytest

from scheduling.dispatcher import dispatch
from scheduling.forecast import finish_forecast, next_call
from scheduling.formats import format_options, formats_apart
from scheduling.simulation import Scenario, gap_between_fields, length, play, schedule_of, simulate_evening
from tests.tournaments import APART, START, started_apart, swiss, with_players, with_women
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import MatchKind
from tournament.rules import calls, draw


def entered(women, men, **values):
    return with_women(with_players(women + men, **APART | values), women)


@pytest.mark.parametrize(
    ("asked", "women", "main", "apart"),
    [
        ({"kind": "by_turnout"}, 5, swiss(7), ROUND_ROBIN),
        ({"kind": "swiss", "rounds": 7}, 6, swiss(7), ROUND_ROBIN),
        ({"kind": "swiss", "rounds": 7}, 12, swiss(7), swiss(7)),
        ({"groups": 6}, 10, Format(6, 2), Format(2, 2)),
        ({"kind": "knockout"}, 5, KNOCKOUT, KNOCKOUT),
    ],
)
def test_each_field_has_the_format_for_its_own_turnout(asked, women, main, apart):
    tournament = entered(women, 24, format=asked)
    assert format_options(tournament, START)[0].format == main
    assert formats_apart(tournament, START) == {"Women": apart}


@pytest.mark.parametrize("women", [8, 9, 10])
def test_a_swiss_apart_that_has_time_for_all_to_meet_is_a_round_robin(women):
    tournament = entered(women, 12, format={"kind": "swiss"}, hall_closes="2027-03-26T23:00:00")
    assert formats_apart(tournament, START) == {"Women": ROUND_ROBIN}


def test_both_fields_are_fitted_to_the_closing_time_and_the_forecast_counts_both():
    tournament = entered(14, 16, format={"kind": "by_turnout"}, hall_closes="2027-03-26T21:00:00")
    option, apart = format_options(tournament, START)[0], formats_apart(tournament, START)
    assert option.is_in_time
    assert abs(option.format.rounds - apart["Women"].rounds) <= 2 < option.format.rounds
    drawn = draw.make_draw(tournament, option.format, START, apart=apart).tournament
    assert abs(finish_forecast(drawn, START) - option.finish).total_seconds() < 60


def test_a_small_field_is_spread_over_the_evening():
    scenario = Scenario(15, 2, ROUND_ROBIN, apart=5, format_apart=ROUND_ROBIN)
    evenings = [simulate_evening(scenario, seed) for seed in range(3)]
    assert fmean(gap_between_fields(evening) / length(evening) for evening in evenings) < 0.1
    for evening in evenings:
        assert 3 <= sum(played.start < length(evening) / 2 for played in evening if played.division) <= 7


@pytest.mark.parametrize(
    "formats", [(Format(3, 2), Format(1, 4)), (swiss(3), ROUND_ROBIN), (KNOCKOUT, KNOCKOUT)]
)
def test_no_table_idles_while_either_field_could_play_and_each_bronze_precedes_its_final(formats):
    for now, change in play(Scenario(17, 3, formats[0], apart=5, format_apart=formats[1]), seed=1):
        t = change.tournament
        assert not (t.free_tables and any(calls.is_callable(m, t.busy_players, now) for m in t.waiting))
    for own in t.divisions:
        called = {match.stage: match.call.at for match in own.matches()}
        assert not own.playoff or called[MatchKind.BRONZE] <= called[MatchKind.FINAL]


def test_everyone_who_waits_in_either_field_has_a_place_in_one_line():
    tournament = dispatch(started_apart(Format(2, 2), 10, ROUND_ROBIN, 5, tables=2), START).tournament
    waits = [next_call(tournament, p, START) for p in tournament.entries if p not in tournament.busy_players]
    assert len({wait.place for wait in waits}) == len({wait.match.id for wait in waits}) > 5


def ended_by_the_clock(scenario):
    _, last = deque(play(replace(scenario, slowness=1.3, accepts_cuts=True), seed=0), maxlen=1).pop()
    assert length(schedule_of(last.tournament)) <= scenario.minutes
    return last.tournament.divisions


def test_the_clock_takes_about_as_many_rounds_from_each_swiss():
    divisions = ended_by_the_clock(Scenario(24, 4, swiss(7), minutes=180, apart=10, format_apart=swiss(7)))
    fewest, most = sorted(own.draw.format.rounds for own in divisions)
    assert most - 1 <= fewest <= most < 7


def test_a_round_robin_plays_on_beside_the_playoff_when_the_clock_ends_the_groups():
    main, apart = ended_by_the_clock(
        Scenario(30, 4, Format(5, 2), minutes=150, apart=6, format_apart=ROUND_ROBIN)
    )
    playoff_began = min(match.call.at for match in main.playoff.matches)
    assert any(match.is_dropped for match in main.matches())
    assert sum(match.was_played and match.call.at > playoff_began for match in apart.matches()) >= 4
