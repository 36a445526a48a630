from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from tests.tournaments import Cup, letters, number
from tournament.prospects import Prospect, Verdict, prospect

THROUGH, OUT, NEEDS_HELP = Prospect(Verdict.THROUGH), Prospect(Verdict.OUT), Prospect(Verdict.NEEDS_HELP)
POINTS = {"win": (2, 1), "loss": (1, 2), "they miss": (2, 0), "we miss": (0, 2), "both miss": (0, 0)}


def of(cup, letter):
    return prospect(cup.t, number(letter))


def wins(count):
    return Prospect(Verdict.NEEDS_WINS, count)


def test_at_the_start_only_winning_everything_is_safe():
    assert of(Cup("ABCD"), "A") == wins(3)
    assert of(Cup("ABCDEFGHIJKLMNOPQRST", advance=4), "A") == wins(18)


def test_a_player_who_won_everything_is_through_before_the_group_ends():
    assert of(Cup("ABCD").play("A>B A>C A>D"), "A") == THROUGH


def test_a_lead_that_a_no_show_could_lose_still_needs_turning_up():
    assert of(Cup("ABCD").play("A>B A>C D>B D>C B>C"), "A") == wins(0)


def test_a_player_is_not_out_while_the_rivals_could_still_miss_their_matches():
    cup = Cup("ABCD").play("A>D B>D C>D")
    assert of(cup, "D") == NEEDS_HELP
    assert of(cup.play("A>C B>C"), "D") == OUT


def test_rivals_who_still_have_to_meet_cannot_both_catch_up():
    assert of(Cup("ABCD").play("A>B A>C D>A D>B D>C"), "A") == THROUGH
    assert of(Cup("ABCD").play("A>B A>C D>A B>D C>D"), "A") == THROUGH


def test_whoever_withdrew_is_out_and_no_longer_a_rival():
    cup = Cup("ABC").withdraw("C")
    assert (of(cup, "A"), of(cup, "C")) == (THROUGH, OUT)


def test_a_complete_group_answers_by_its_tie_breaks():
    cup = Cup("ABC").play("A>B:5 B>C:3 C>A:1")
    assert [of(cup, letter) for letter in cup.order()] == [THROUGH, THROUGH, OUT]


def test_deciders_keep_only_the_level_players_in_doubt():
    cup = Cup("ABCDE", tie_break="deciders").play("A>B A>C A>D A>E B>C C>D D>B B>E C>E D>E")
    assert [of(cup, letter) for letter in "ABE"] == [THROUGH, NEEDS_HELP, OUT]


def test_of_two_level_players_the_winner_of_the_decider_goes_through():
    assert of(Cup("ABC", tie_break="deciders").play("A>B A>C B0C"), "B") == wins(1)


def by_trying_everything(group, player, seats):
    left = [match.players for match in group.waiting]
    mine = sum(player in pair for pair in left)
    possible, certain, unsafe_wins = False, True, set()
    for scores in product(POINTS.values(), repeat=len(left)):
        points, own = {row.player: row.points for row in group.standings}, []
        for pair, score in zip(left, scores, strict=True):
            for member, gained in zip(pair, score, strict=True):
                points[member] += gained
                own += [gained] if member == player else []
        total = points.pop(player)
        possible |= sum(other > total for other in points.values()) < seats
        if sum(other >= total for other in points.values()) >= seats:
            certain = False
            unsafe_wins |= set() if 0 in own else {own.count(2)}
    needed = max(unsafe_wins, default=-1) + 1
    return OUT if not possible else THROUGH if certain else wins(needed) if needed <= mine else NEEDS_HELP


@given(st.integers(3, 6), st.integers(1, 3), st.integers(1, 4), st.randoms(use_true_random=True))
def test_the_verdict_is_the_one_that_trying_every_ending_gives(size, seats, left, rng):
    cup = Cup("ABCDEF"[:size], "ABCDEFGHIJKL"[size : 2 * size], advance=seats)
    while len(waiting := cup.t.groups["A"].waiting) > left:
        cup.play(rng.choice(">>>>>!0").join(letters(rng.sample(rng.choice(waiting).players, 2))))
    group = cup.t.groups["A"]
    for player in group.members:
        assert prospect(cup.t, player) == by_trying_everything(group, player, seats)
