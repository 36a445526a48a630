"""A Swiss round that has been called, and what was changed under it."""

import random
from datetime import timedelta

import pytest

from tests.tournaments import REFEREE, Cup, letters, number, swiss
from tournament import events
from tournament.details import Details
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance, results
from tournament.rules.pairing_again import pair_again

LATER = timedelta(minutes=4)


def last_round(cup):
    pairing = cup.t.draw.rounds[-1]
    return {"".join(sorted(letters(pair))) for pair in pairing.pairs} | set(
        letters(filter(None, [pairing.bye]))
    )


def happened(cup, kind):
    return [event for event in cup.events if isinstance(event, kind)]


@pytest.fixture
def second_round():
    cup = Cup.in_format(swiss(3), 4).dispatch().play("A>B C>D").dispatch()
    assert last_round(cup) == {"AC", "BD"}
    return cup


def test_a_correction_pairs_a_round_again_that_is_not_called_yet():
    assert last_round(Cup.in_format(swiss(3), 4).play("A>B C>D").correct("B>A")) == {"BC", "AD"}


def test_a_quick_correction_pairs_a_called_round_again_and_stops_its_matches(second_round):
    assert last_round(second_round.correct("B>A")) == {"BC", "AD"}
    assert [event.match.is_running for event in happened(second_round, events.Voided)] == [True, True]


def test_a_quick_undo_takes_the_round_back_with_no_question_and_reseats_the_match(second_round):
    cup = second_round
    change = results.undo(cup.t, cup.match("CD"), REFEREE, cup.now)
    assert (change.fallen, len(cup.do(change).t.draw.rounds), cup.match("CD").is_running) == ([], 1, True)
    assert last_round(cup.play("D>C")) == {"AD", "BC"}


def test_a_correction_of_the_discs_alone_disturbs_nobody(second_round):
    assert [type(event) for event in second_round.correct("A>B:4").events] == [events.ResultCorrected]


def test_after_three_minutes_the_round_stands_until_a_referee_has_it_paired_again(second_round):
    cup = second_round
    cup.now += LATER
    assert last_round(cup.correct("B>A")) == {"AC", "BD"}
    assert happened(cup, events.PairingOutdated) == [events.PairingOutdated(2, keeps_calls=False)]
    assert last_round(cup.do(pair_again(cup.t, 2, cup.now, keeps_calls=False))) == {"BC", "AD"}
    with pytest.raises(Refusal, match=Reason.SAME_PAIRING):
        pair_again(cup.t, 2, cup.now, keeps_calls=False)


def test_a_round_with_a_result_keeps_its_pairs(second_round):
    cup = second_round.play("A>C").correct("B>A")
    assert (last_round(cup), happened(cup, events.PairingOutdated)) == ({"AC", "BD"}, [])
    assert cup.t.groups["A"].standing_of(1).points == 3
    with pytest.raises(Refusal, match=Reason.ROUND_STANDS):
        pair_again(cup.t, 2, cup.now, keeps_calls=False)


@pytest.mark.parametrize("script", ["", "A>B C>D E>F"], ids=["round one", "round two"])
def test_a_leavers_opponent_meets_whoever_had_the_bye_and_the_others_play_on(script):
    cup = Cup.in_format(swiss(3), 7).play(script).dispatch()
    drawn, bye = last_round(cup), cup.t.draw.rounds[-1].bye
    met_bye = {player for match in cup.t.matches_of(bye) for player in match.players}
    match = next(match for match in cup.t.running.values() if met_bye.isdisjoint(match.players))
    leaver, opponent = letters(match.players)
    cup.withdraw(leaver)
    assert last_round(cup) - drawn == {"".join(sorted(opponent + letters([bye])))}
    assert (len(cup.t.running), happened(cup, events.WalkoverGiven)) == (2, [])
    assert last_round(cup.do(attendance.reinstate(cup.t, number(leaver), cup.now))) == drawn


def test_a_latecomer_does_not_disturb_a_round_that_is_called(second_round):
    cup = second_round
    cup.do(attendance.add_guest(cup.t, Details("Late Comer"), cup.now))
    assert last_round(cup) == {"AC", "BD"}


@pytest.mark.parametrize("first_round", ["A>B C>D E!F", "A>B C>D E0F"])
def test_the_bye_passes_over_a_no_show_and_a_walkovers_winner(first_round):
    cup = Cup.in_format(swiss(3), 7).play(first_round)
    assert letters([cup.t.draw.rounds[1].bye]) in "BD"


def test_the_bye_passes_over_a_latecomer():
    cup = Cup.in_format(swiss(3), 4).dispatch()
    cup.do(attendance.add_guest(cup.t, Details("Late Comer"), cup.now))
    assert letters([cup.play("A>B C>D").t.draw.rounds[1].bye]) in "BD"


@pytest.mark.parametrize("players", [6, 7])
def test_a_small_swiss_with_a_leaver_plays_all_its_rounds_or_says_that_it_cannot(players):
    short = 0
    for seed in range(60):
        rng, cup, told = random.Random(seed), Cup.in_format(swiss(5), players, seed=seed), []
        leaves_after = rng.randrange(12)
        while not cup.t.podium:
            if cup.t.progress.serial == leaves_after:
                cup.withdraw(letters([rng.randint(1, players)]))
            else:
                cup.play(">".join(rng.sample(letters(cup.t.waiting[0].players), 2)))
            told += happened(cup, events.RoundsRanOut)
        played = max(match.swiss_round for match in cup.t.matches())
        assert told == ([] if played == 5 else [events.RoundsRanOut(played, 5)])
        short += played < 5
    assert short <= (0 if players == 6 else 6)
