"""Ending the first stage by the clock."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from scheduling.clock_cut import keep_to_the_clock
from scheduling.simulation import FIRST_CALL, Scenario, play
from tests.tournaments import REFEREE, START, Cup, letters, swiss
from tournament import events
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import MatchKind, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, results, shortening, tables


def by_the_clock(cup):
    return cup.do(shortening.shorten(cup.t, replace(shortening.plan_of(cup.t), by_clock=True), cup.now))


def time_is_up(cup):
    return cup.do(keep_to_the_clock(cup.t, cup.t.settings.hall_closes))


def two_groups():
    return by_the_clock(Cup("ABCD", "EFGH", hall_closes="2027-03-26T20:00"))


def refusal_of(rule, *values):
    with pytest.raises(Refusal) as refused:
        rule(*values)
    return refused.value.reason


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("players", "format_"), [(19, Format(4, 2)), (9, ROUND_ROBIN)])
def test_a_slow_evening_keeps_players_within_one_match_and_plays_its_playoff_in_full(players, format_, seed):
    *_, (_, last) = play(Scenario(players, 3, format_, 1.65, minutes=150, accepts_cuts=True), seed)
    tournament = last.tournament
    assert tournament.podium
    assert not tournament.progress.ended_early
    assert {match.stage for match in tournament.matches() if not match.was_played} == {MatchKind.GROUP}
    for group in tournament.groups.values():
        played = Counter(player for m in group.matches if m.was_played for player in m.players)
        assert 1 <= min(played[p] for p in group.members) >= max(played.values()) - 1


def test_a_slow_swiss_loses_whole_rounds_and_uses_most_of_its_time():
    *_, (end, last) = play(Scenario(12, 3, swiss(7), 1.65, minutes=180, accepts_cuts=True), 0)
    assert last.tournament.draw.format.rounds < 7
    assert all(match.was_played for match in last.tournament.matches())
    assert 130 < (end - FIRST_CALL) / timedelta(minutes=1) <= 180


def test_nothing_is_dropped_while_there_is_time_or_unless_the_organiser_has_accepted():
    assert keep_to_the_clock(two_groups().t, START).events == ()
    assert time_is_up(Cup("ABCD", "EFGH", hall_closes="2027-03-26T20:00")).events == ()


def test_no_round_is_dropped_during_a_pause_since_the_closing_time_may_yet_move():
    cup = by_the_clock(Cup.in_format(swiss(5), 8, hall_closes="2027-03-26T20:00")).play("A>B C>D E>F G>H")
    cup.play(" ".join(">".join(letters(match.players)) for match in cup.t.waiting[1:]))
    assert time_is_up(cup.do(tables.pause(cup.t, cup.now))).events == ()
    assert isinstance(time_is_up(cup.do(tables.resume(cup.t, cup.now))).events[0], events.RoundsDropped)


def test_a_dropped_match_counts_as_level_at_once_and_everyone_still_gets_one():
    cup = time_is_up(two_groups().play("A>B C>D A>C B>D"))
    assert [type(event) for event in cup.events][:2] == [events.MatchesDropped, events.GroupDecided]
    assert (cup.order()[0], cup.column("credit")) == ("A", [1.5] * 4)
    assert sorted(letters(player for match in cup.t.waiting for player in match.players)) == list("EFGH")


def test_a_dropped_match_can_be_neither_called_nor_entered():
    cup = time_is_up(two_groups().play("A>B C>D A>C B>D"))
    match = next(match for match in cup.t.matches() if match.is_dropped)
    assert {
        refusal_of(results.meetings, cup.t, *match.players),
        refusal_of(results.enter, cup.t, match, Outcome(match.players[0]), REFEREE, START),
        refusal_of(calls.bring_forward, cup.t, match),
    } == {Reason.MATCH_DROPPED}


def test_a_leaver_gives_no_walkover_for_a_match_that_was_dropped():
    cup = time_is_up(two_groups().play("A>B C>D A>C B>D")).withdraw("D")
    assert cup.t.groups["A"].standing_of(1).total == 5.5


def test_the_cut_can_be_taken_back_until_it_has_dropped_a_match():
    cup = two_groups().play("A>B C>D A>C B>D")
    assert not shortening.take_clock_back(cup.t).tournament.progress.ends_by_clock
    assert refusal_of(shortening.take_clock_back, time_is_up(cup).t) is Reason.CLOCK_HAS_CUT


def test_a_swiss_can_be_given_one_more_round_until_its_last_result():
    cup = Cup.in_format(swiss(2), 8).play("A>B C>D E>F G>H")
    cup.do(shortening.add_round(cup.t, 3, START))
    assert refusal_of(shortening.add_round, cup.t, 3, START) is Reason.NO_ROUND_TO_ADD  # a second tap
    assert len(cup.play_groups().t.draw.rounds) == 3
    assert refusal_of(shortening.add_round, cup.t, 4, START) is Reason.NO_ROUND_TO_ADD
