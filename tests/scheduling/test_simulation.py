from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest

from benchmarks.bound import lower_bound
from benchmarks.evening import column
from benchmarks.measures import measure_dispatching
from scheduling.forecast import finish_forecast
from scheduling.formats import format_options
from scheduling.pace import MINUTE
from scheduling.simulation import FIRST_CALL, Scenario, before_draw, length, simulate_evening
from tests.crowds import DOUBLE
from tournament.formats.plan import Format
from tournament.rules.draw import make_draw

SMALL = Scenario(14, 3, Format(3, 2))


def test_a_seed_always_gives_the_same_evening():
    assert simulate_evening(SMALL, 1) == simulate_evening(SMALL, 1) != simulate_evening(SMALL, 2)


def test_no_table_or_player_is_in_two_matches_at_once():
    for earlier, later in combinations(simulate_evening(SMALL, 0), 2):
        if earlier.table == later.table or set(earlier.players) & set(later.players):
            assert earlier.end <= later.start


def test_a_playoff_match_starts_after_all_that_feeds_it():
    schedule = simulate_evening(SMALL, 0)
    for played in schedule:
        feeds = [p for p in schedule if p.group in played.after_groups or p.id in played.after_matches]
        assert bool(feeds) == (played.group is None)
        assert all(feed.end <= played.start for feed in feeds)


def test_on_one_table_the_evening_is_as_long_as_the_bound():
    schedule = simulate_evening(Scenario(8, 1, Format(2, 2)), 0)
    assert lower_bound(schedule, 1) == pytest.approx(length(schedule))


def test_the_dispatcher_is_near_the_bound_and_kinder_than_the_baselines():
    evenings = [measure_dispatching(Scenario(24, 3, Format(5, 2)), seed) for seed in range(5)]
    for e in evenings:
        assert e.bound <= min(e.evening, e.paper, e.own_table, e.first_playable)
        assert e.evening < min(1.1 * e.bound, e.paper)
        assert e.longest_wait < e.longest_wait_first_playable
        assert e.back_to_back == 0
        assert e.warned_in_time > 0.7
        assert e.warned_in_turn == 1


@pytest.mark.parametrize(("players", "tables"), [(8, 4), (20, 2), (20, 4)])
def test_a_double_elimination_ends_about_when_its_draw_said(players, tables):
    scenario = Scenario(players, tables, DOUBLE)
    undrawn = before_draw(scenario, 0)
    undrawn = replace(
        undrawn,
        settings=undrawn.settings.changed(format={"kind": "double_elimination", "second_final": True}),
    )
    promised = format_options(undrawn, FIRST_CALL)[0].finish
    real = fmean(length(simulate_evening(scenario, seed)) for seed in range(12))
    assert (promised - FIRST_CALL) / MINUTE == pytest.approx(real, rel=0.12)
    assert finish_forecast(make_draw(undrawn, DOUBLE, FIRST_CALL).tournament, FIRST_CALL) == promised


def test_the_benchmark_runs():
    assert float(column(10, 2, range(1))["Evening / bound"]) >= 1
