"""Results that the players send, and who is nudged for one, on the pure rules."""

from datetime import timedelta

import pytest

from scheduling.watch import watch_tables
from tests.tournaments import Cup
from tournament import events
from tournament.match import Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, reports, results

A, B, C = 1, 2, 3
A_WON, B_WON = Outcome(A, discs=3), Outcome(B, discs=3)


@pytest.fixture
def cup():
    return Cup("AB", "CD", players_report=True).dispatch()


def send(cup, player, outcome):
    return cup.do(reports.send(cup.t, cup.match("AB"), player, outcome, player, cup.now))


def nudges(cup, minutes):
    """Each nudge about A and B's match in these minutes, with the minute that it came in."""
    found = []
    for minute in range(minutes):
        cup.do(watch_tables(cup.t, cup.now + timedelta(minutes=minute)))
        found += [(type(e), minute) for e in cup.events if A in e.match.players]
    return found


@pytest.mark.parametrize(("player", "reason"), [(A, Reason.PROPOSAL_REPLACED), (C, Reason.ONLY_OWN_MATCH)])
def test_only_the_opponent_can_confirm(cup, player, reason):
    send(cup, A, A_WON)
    with pytest.raises(Refusal) as refusal:
        reports.confirm(cup.t, cup.match("AB"), player, A_WON, player, cup.now)
    assert refusal.value.reason is reason


def test_sending_a_win_twice_neither_confirms_it_nor_rings_again(cup):
    send(send(cup, A, A_WON), A, A_WON)
    assert (cup.match("AB").result, cup.events) == (None, ())


def test_if_both_say_that_they_won_neither_counts_or_is_offered_to_the_referees(cup):
    send(send(cup, A, A_WON), B, B_WON)
    assert (cup.match("AB").result, cup.match("AB").proposal) == (None, None)
    assert nudges(cup, 60) == [(events.Overlong, 3)]


def test_a_player_can_amend_their_own_claim(cup):
    send(send(cup, A, A_WON), A, Outcome(A, discs=5))
    assert cup.match("AB").proposal.outcome.discs == 5


def test_a_loser_who_did_not_count_confirms_the_winners_count(cup):
    send(send(cup, A, A_WON), B, Outcome(A))
    assert cup.match("AB").result.outcome == A_WON


def test_nobody_can_send_a_no_show(cup):
    with pytest.raises(Refusal):
        send(cup, A, Outcome(A, absent=(B,)))


@pytest.mark.parametrize("rule", [calls.put_back, calls.replay])
def test_a_proposal_lapses_when_the_match_is_put_back_or_replayed(cup, rule):
    send(cup, A, A_WON)
    assert cup.do(rule(cup.t, cup.match("AB"), cup.now)).match("AB").proposal is None


def test_a_dispute_of_a_result_that_was_taken_back_does_not_touch_the_one_sent_since(cup):
    send(cup, B, A_WON).do(results.remove(cup.t, cup.match("AB"), cup.now)).dispatch()
    send(cup, A, B_WON)
    with pytest.raises(Refusal) as refusal:
        reports.dispute(cup.t, cup.match("AB"), B, A_WON)
    assert refusal.value.reason is Reason.REPORT_REPLACED


def test_an_overlong_match_nudges_its_players_and_three_minutes_later_the_referees(cup):
    (first, at), (second, later) = nudges(cup, 60)
    assert (first, second, later - at) == (events.ResultAwaited, events.Overlong, 3)
    assert nudges(Cup("AB", "CD").dispatch(), 60) == [(events.Overlong, at)]


def test_players_who_do_not_agree_bring_the_referees_in(cup):
    send(cup, A, A_WON).do(reports.decline(cup.t, cup.match("AB"), B, A_WON, cup.now))
    assert nudges(cup, 60) == [(events.Overlong, 3)]
