import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from scheduling.formats import players_that_fit
from tests.tournaments import REFEREE, START, Cup, letters, number, play_to_end, started_in, with_players
from tournament import events
from tournament.details import Details
from tournament.formats.double_elimination import DOUBLE_ELIMINATION
from tournament.formats.knockout import KNOCKOUT
from tournament.match import MatchKind, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance, ending, results, shortening
from tournament.stages.bracket import LoserOf, Seat
from tournament.stages.double_bracket import double_bracket

SECOND_FINAL = replace(DOUBLE_ELIMINATION, second_final=True)
TO_THE_FINAL = "A>D B>C A>B C>D B>C"  # of four players: A is unbeaten, and meets B


def double(count, format_=DOUBLE_ELIMINATION, **values):
    return Cup.in_format(format_, count, **values)


def places(tournament):
    return {letters([player]): (place.first, place.last) for player, place in tournament.places.items()}


@pytest.mark.parametrize("count", [*range(2, 14), 20, 33, 128])
def test_everyone_is_out_after_their_second_loss(count):
    over = play_to_end(started_in(SECOND_FINAL, count, seed=count), random.Random(count))
    losses = Counter(match.loser for match in over.matches())
    assert losses.pop(over.podium[0], 0) <= 1
    assert list(losses.values()) == [2] * (count - 1)


@pytest.mark.parametrize(
    ("count", "shared"),
    [(2, []), (4, []), (6, [(5, 6)]), (7, [(5, 6)]), (20, [(5, 6), (7, 8), (9, 12), (13, 16), (17, 20)])],
)
def test_places_are_shared_by_round_and_never_change_once_they_are_given(count, shared):
    given = set()
    start = started_in(DOUBLE_ELIMINATION, count)
    over = play_to_end(start, random.Random(0), watch=lambda now: given.update(now.places.items()))
    assert given <= set(over.places.items())
    assert sorted({place for place in places(over).values() if place[0] < place[1]}) == shared
    assert len(list(over.matches())) == 2 * count - 2
    assert MatchKind.BRONZE not in {match.stage for match in over.matches()}


def first_possible_rematch(count):
    """The places in the earliest losers' round in which two players can meet again."""
    beaten_before, losers, rounds = {}, {}, []  # by slot: the winners' matches that lead to it
    for slot in double_bracket(frozenset(range(1, count + 1)), second_final=False).slots:
        feeders = [source for source in slot.sources if not isinstance(source, Seat)]
        if slot.stage is MatchKind.PLAYOFF:
            beaten_before[slot.id] = {m for f in feeders for m in (f.match, *beaten_before[f.match])}
        elif slot.stage is MatchKind.LOSERS:
            one, other = ({f.match} if isinstance(f, LoserOf) else losers[f.match] for f in feeders)
            losers[slot.id] = one | other
            if any(a in beaten_before[b] or b in beaten_before[a] for a in one for b in other):
                rounds.append(slot.round)
    return max(rounds)


@pytest.mark.parametrize(("fields", "last"), [((5, 8), 4), ((9, 16), 6), ((17, 64), 8), ((65, 128), 12)])
def test_nobody_can_meet_an_opponent_again_before_the_last_few_rounds(fields, last):
    assert max(map(first_possible_rematch, range(fields[0], fields[1] + 1))) == last


def test_one_final_decides_unless_a_second_is_asked_for():
    assert double(4).play(f"{TO_THE_FINAL} B>A").podium == "BAC"
    assert double(4, SECOND_FINAL).play(f"{TO_THE_FINAL} A>B").podium == "ABC"
    cup = double(4, SECOND_FINAL).play(f"{TO_THE_FINAL} B>A")
    assert (cup.podium, cup.pair("final-2"), places(cup.t)) == (None, "AB", {"C": (3, 3), "D": (4, 4)})
    assert cup.play("A>B").podium == "ABC"


def test_correcting_the_final_voids_the_second_one():
    cup = double(4, SECOND_FINAL).play(f"{TO_THE_FINAL} B>A").dispatch().correct("A>B", meeting=-2)
    assert [event.match.id for event in cup.events if isinstance(event, events.Voided)] == ["final-2"]
    assert (cup.podium, cup.t.running, cup.t.find_match("final-2")) == ("ABC", {}, None)


def test_a_correction_voids_what_followed_in_both_brackets():
    cup = double(4).play("A>D B>C A>B C>D").correct("D>A")
    assert (cup.pair("r2-1"), cup.pair("l4-1")) == ("BD", "AC")
    assert sum(bool(match.result) for match in cup.t.matches()) == 2


def test_a_no_show_costs_one_life_and_no_prize_that_is_won_afterwards():
    assert double(4).play("A!D B>C A>B D>C D>B D>A").podium == "DAB"


def test_whoever_misses_the_match_that_puts_them_out_gets_no_medal():
    cup = double(4).play("A>D B>C A>B C>D B!C A>B")
    assert (cup.podium, places(cup.t)["C"]) == ("AB-", (3, 3))


def test_an_unbeaten_finalist_who_misses_the_final_still_has_the_second():
    assert double(4, SECOND_FINAL).play(f"{TO_THE_FINAL} B!A A>B").podium == "ABC"


def test_conceding_the_second_final_costs_no_medal_but_missing_both_does():
    assert double(4, SECOND_FINAL).play(f"{TO_THE_FINAL} B>A").withdraw("A").podium == "BAC"
    assert double(4, SECOND_FINAL).play(f"{TO_THE_FINAL} B>A A!B").podium == "ABC"
    assert double(4, SECOND_FINAL).play(TO_THE_FINAL).withdraw("A").podium == "B-C"


def test_the_final_decides_if_the_second_one_is_not_played():
    cup = double(4, SECOND_FINAL).play("A>D B!C A>B C>D B!C B>A")  # A has the better record
    assert letters(ending.finish_now(cup.t, START).tournament.podium) == "BA-"
    assert cup.play("A0B").podium == "BA-"


@pytest.mark.parametrize("format_", [DOUBLE_ELIMINATION, KNOCKOUT])
@pytest.mark.parametrize("seed", range(8))
def test_at_an_early_end_a_leaver_stays_ahead_of_whomever_they_put_out(format_, seed):
    rng, tournament = random.Random(seed), started_in(format_, 13)
    while not tournament.podium:
        match = max(tournament.waiting, key=lambda match: rng.random() / match.round)  # one side runs ahead
        winner, loser = rng.sample(match.players, 2)
        tournament = results.enter(tournament, match, Outcome(winner), REFEREE, START).tournament
        if tournament.is_out(loser) and not tournament.is_out(winner) and not tournament.podium:
            left = attendance.withdraw(tournament, winner, START).tournament
            over = left if left.podium else ending.finish_now(left, START).tournament
            assert over.places[winner] < over.places[loser]


def test_two_who_both_stay_away_are_both_out():
    cup = double(4).play("A0D B>C")
    assert cup.t.is_out(number("A"))
    assert cup.play("B>C").podium == "BC-"


def test_a_leaver_forfeits_in_both_brackets():
    cup = double(4).play("A>D B>C").withdraw("B").play("C>D")
    assert (cup.pair("final"), places(cup.t)["B"]) == ("AC", (3, 3))
    assert cup.play("A>C").podium == "AC-"


def test_at_an_early_end_the_unbeaten_come_first_and_then_those_still_in():
    cup = double(8).play("A>H D>E B>G C>F A>D E>H")
    over = ending.finish_now(cup.t, START).tournament
    order = letters(over.places)
    assert [set(order[a:b]) for a, b in pairwise((0, 1, 3, 5, 7, 8))] == list(
        map(set, ["A", "BC", "DE", "FG", "H"])
    )


@pytest.mark.parametrize("count", [3, 4, 6, 8, 13, 16])
def test_a_latecomer_disturbs_no_match_that_has_begun(count):
    rng, tournament, joined = random.Random(count), started_in(DOUBLE_ELIMINATION, count), 0
    while not tournament.podium:
        match = rng.choice(tournament.waiting)
        tournament = results.enter(tournament, match, Outcome(match.players[0]), REFEREE, START).tournament
        try:
            later = attendance.add_guest(tournament, Details("Latecomer"), START).tournament
        except Refusal:
            continue
        joined += 1
        assert [m for m in later.matches() if m.result] == [m for m in tournament.matches() if m.result]
        assert len(list(later.matches())) == 2 * count
    assert joined


def test_more_than_128_are_refused_at_the_draw_and_after_it():
    with pytest.raises(Refusal) as at_the_draw:
        started_in(DOUBLE_ELIMINATION, 129)
    with pytest.raises(Refusal) as after_it:
        attendance.add_guest(started_in(DOUBLE_ELIMINATION, 128), Details("Latecomer"), START)
    assert at_the_draw.value.reason is after_it.value.reason is Reason.TOO_MANY_FOR_FORMAT


def test_the_second_final_can_be_cut_until_the_first_is_called():
    cup = double(4, SECOND_FINAL).play(TO_THE_FINAL)
    (cut,) = shortening.fair_cuts(cup.t)
    shortened = shortening.shorten(cup.t, cut, START)
    assert shortening.fair_cuts(cup.dispatch().t) == []
    assert cup.do(shortened).play("B>A").podium == "BAC"


def test_no_more_than_128_are_said_to_fit_an_evening():
    long_day = with_players(
        0, format={"kind": "double_elimination"}, tables=32, hall_closes="2027-03-26T21:00:00"
    )
    assert players_that_fit(long_day, START) is None
