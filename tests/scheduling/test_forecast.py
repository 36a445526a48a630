from dataclasses import replace
from datetime import timedelta

import pytest

from scheduling.forecast import finish_forecast, likely_dropped, next_call
from scheduling.formats import format_options
from scheduling.pace import Pace, pace_of, sets_left
from tests.tournaments import START, Cup, letters, number, with_players
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.rules import calls, draw, dropping, organising, shortening, tables


def one_table():
    return Cup("ABCDE", "FGHIJ", tables=1, match_minutes=8).dispatch()


def end_match(cup, minutes, mark=">"):
    cup.now += timedelta(minutes=minutes)
    return cup.play(mark.join(letters(cup.t.running[1].players)))


def pace(cup):
    return pace_of(cup.t, cup.now).minutes


def test_the_pace_starts_from_the_setting_and_moves_to_tonights():
    cup = one_table()
    assert pace(cup) == 8
    for _ in range(11):
        end_match(cup, 12).dispatch()
    assert 11 < pace(cup) < 12
    assert pace(end_match(cup, 12)) == 12


def test_a_no_show_does_not_count_toward_the_pace():
    assert pace(end_match(one_table(), 4, mark="!")) == 8


def test_walkovers_and_matches_that_were_never_called_do_not_count_toward_the_pace():
    cup = Cup("ABCDE", match_minutes=8)
    cup.now += timedelta(minutes=12)
    assert pace(cup.play("A>B").withdraw("C")) == 8


@pytest.mark.parametrize("minutes", [45, 0.5])
def test_a_result_typed_in_long_after_or_right_after_its_call_does_not_count(minutes):
    assert pace(end_match(one_table(), minutes)) == 8


def test_a_match_that_ran_into_a_pause_does_not_count():
    cup = one_table()
    assert pace(end_match(cup.do(tables.pause(cup.t, START + timedelta(minutes=2))), 15)) == 8


def test_there_is_no_forecast_before_the_draw_after_the_end_or_without_a_table():
    t = one_table().t
    finished = Cup("AB").play("A>B A>B").t
    cancelled, closed = organising.cancel(t, START).tournament, tables.close_table(t, 1).tournament
    for tournament in (with_players(8), finished, cancelled, closed):
        assert finish_forecast(tournament, START) is None
        assert next_call(tournament, 1, START) is None


@pytest.mark.parametrize("players", [2, 6, 13, 37])
def test_the_draw_keeps_the_finish_that_its_option_promised(players):
    t, early = with_players(players), START - timedelta(minutes=10)
    for option in format_options(t, early):
        drawn = draw.make_draw(t, option.format, early).tournament
        assert abs(finish_forecast(drawn, early) - option.finish) < timedelta(seconds=1)


def test_before_the_start_a_wait_includes_the_time_until_the_first_calls():
    t, early = with_players(8), START - timedelta(minutes=10)
    drawn = draw.make_draw(t, format_options(t, early)[0].format, early).tournament
    assert min(next_call(drawn, player, early).earliest for player in drawn.entries) == 10


def test_the_finish_slips_for_as_long_as_a_pause_lasts():
    cup = end_match(one_table(), 8)
    paused, break_ = tables.pause(cup.t, cup.now).tournament, timedelta(minutes=20)
    assert finish_forecast(paused, cup.now + break_) == finish_forecast(cup.t, cup.now) + break_


def test_another_table_brings_the_finish_forward():
    t = one_table().t
    assert finish_forecast(tables.open_table(t, 2).tournament, START) < finish_forecast(t, START)


def test_the_warned_players_are_first_and_are_called_about_when_the_table_frees():
    t = one_table().t
    wait = next_call(t, t.up_next[0].players[0], START)
    assert wait.place == 1
    assert 0 < wait.earliest < 8 < wait.latest < 16


def test_the_places_given_are_the_order_in_which_players_are_then_called():
    cup = one_table()
    places = {p: wait.place for p in cup.t.entries if (wait := next_call(cup.t, p, START))}
    called = {}
    for place in range(1, 6):
        end_match(cup, 8).dispatch()
        called = dict.fromkeys(cup.t.running[1].players, place) | called
    assert places.items() <= called.items()


def test_a_player_at_a_table_or_without_a_paired_match_has_no_wait():
    cup = Cup("ABC", "DEF", tables=1).play("A>B A>C B>C").dispatch()
    assert next_call(cup.t, cup.t.running[1].players[0], START) is None
    assert next_call(cup.t, number("A"), START) is None


def test_a_held_match_is_not_promised_before_its_time():
    cup = Cup("AB").dispatch()
    cup.do(calls.put_back(cup.t, cup.t.running[1], START))
    assert next_call(cup.t, number("A"), START).earliest == 3


def test_a_player_who_stepped_out_is_not_promised_a_call_before_they_are_back():
    cup = Cup("ABCD", "EFGH", "IJKL", "MNOP", tables=4).dispatch()
    player = cup.t.up_next[0].players[0]
    cup.do(calls.step_out(cup.t, player, START)).dispatch()
    assert next_call(cup.t, player, START).latest >= 10


def test_a_batch_of_results_typed_in_at_once_teaches_nothing():
    cup = one_table()
    for _ in range(9):
        end_match(cup, 0).dispatch()
    assert pace(cup) == 8


def three_play(sets, scoring="sets"):
    """Three matches, one after another, at 10 minutes a set."""
    return Cup.in_format(
        ROUND_ROBIN, 3, tables=1, match_minutes=10, sets={"first_stage": sets}, scoring=scoring
    ).dispatch()


@pytest.mark.parametrize(("sets", "scoring", "played"), [(4, "sets", 4), (3, "sets", 3), (3, "match", 2.5)])
def test_the_forecast_counts_the_sets_that_a_match_is_expected_to_take(sets, scoring, played):
    one_set = finish_forecast(three_play(1).t, START) - START
    assert (finish_forecast(three_play(sets, scoring).t, START) - START) / one_set == pytest.approx(played)


@pytest.mark.parametrize(("score", "minutes"), [("2:0", 32), ("2:1", 48)])
def test_the_pace_is_that_of_one_set_however_many_the_match_took(score, minutes):
    cup = three_play(3, "match")
    cup.now += timedelta(minutes=minutes)
    cup.play(f"{'>'.join(letters(cup.t.running[1].players))}={score}")
    assert pace(cup) == (10 + 10 + 16) / 3


def test_a_wait_lasts_for_the_sets_that_the_running_match_has_left():
    t, now = three_play(4).t, START + timedelta(minutes=10)
    (waiting,) = set(t.entries) - set(t.running[1].players)
    assert sets_left(t, t.running[1], Pace(10), now) == 3
    wait = next_call(t, waiting, now)
    assert 15 < wait.earliest < 30 < wait.latest < 45


def test_the_matches_that_the_clock_will_likely_drop_grow_as_time_runs_out():
    cup = Cup("ABCD", "EFGH", hall_closes="2027-03-26T20:00")
    closes = cup.t.settings.hall_closes
    assert likely_dropped(cup.t, closes) == []
    cup.do(shortening.shorten(cup.t, replace(shortening.plan_of(cup.t), by_clock=True), cup.now))
    counts = [len(likely_dropped(cup.t, closes - timedelta(minutes=left))) for left in range(90, -1, -2)]
    assert counts == sorted(counts)
    assert 0 == counts[0] < sorted(set(counts))[1] < counts[-1]
    assert counts[-1] == len(dropping.spare_matches(cup.t, keeps_queue=False))
