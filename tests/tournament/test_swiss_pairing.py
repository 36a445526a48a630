import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from benchmarks.swiss_pairing import play
from tournament.swiss import pairing as pairing_module
from tournament.swiss.pairing import MAX_SWISS_PLAYERS, Contender, Pairing, most_rounds, pair_round


def field_of(points, met=(), byes=(), first_strokes=None):
    """Players are numbered from 1, by place."""
    return [
        Contender(
            player,
            own_points,
            frozenset(other for pair in met if player in pair for other in pair if other != player),
            int(player in byes),
            first_strokes[player - 1] if first_strokes else 0,
        )
        for player, own_points in enumerate(points, start=1)
    ]


def random_field(players, chance):
    """Any history at all, as leavers, latecomers and corrections can bring about."""
    numbers = range(1, players + 1)
    density, most_points = chance.random() * 0.7, chance.choice([1, 4, 18 * 9])
    return field_of(
        points=sorted((chance.randint(0, most_points) for _ in numbers), reverse=True),
        met=[pair for pair in combinations(numbers, 2) if chance.random() < density],
        byes=[player for player in numbers if chance.random() < density],
        first_strokes=[chance.randint(-3, 3) for _ in numbers],
    )


def all_pairings(field):
    """Every round without a repeated meeting, found by plain search."""
    if not field:
        yield Pairing((), None)
    elif len(field) % 2:
        for rested in field:
            for rest in all_pairings([contender for contender in field if contender is not rested]):
                yield replace(rest, bye=rested.player)
    else:
        one, *others = field
        for other in (contender for contender in others if contender.player not in one.met):
            first, second = sorted((one, other), key=lambda contender: contender.first_strokes)
            for rest in all_pairings([contender for contender in others if contender is not other]):
                yield Pairing(((first.player, second.player), *rest.pairs), None)


def faults(field, pairing):
    """The weightiest first: a second bye, players below the bye, uneven points, and uneven first strokes."""
    contenders = {contender.player: contender for contender in field}
    pairs = [(contenders[first], contenders[second]) for first, second in pairing.pairs]
    return (
        contenders[pairing.bye].free_wins if pairing.bye else 0,
        list(reversed(contenders)).index(pairing.bye) if pairing.bye else 0,
        sum((first.points - second.points) ** 2 for first, second in pairs),
        sum((first.first_strokes + 1) ** 2 + (second.first_strokes - 1) ** 2 for first, second in pairs),
    )


def assert_is_allowed(field, pairing):
    contenders = {contender.player: contender for contender in field}
    placed = [player for pair in pairing.pairs for player in pair] + ([pairing.bye] if pairing.bye else [])
    assert sorted(placed) == sorted(contenders)
    assert not any(second in contenders[first].met for first, second in pairing.pairs)


def test_a_level_field_pairs_neighbours_and_the_last_has_the_bye():
    assert pair_round(field_of([0] * 7)) == Pairing(((1, 2), (3, 4), (5, 6)), 7)


def test_the_best_placed_pair_comes_first_whatever_the_players_numbers():
    assert pair_round(field_of([0] * 4)[::-1]).pairs == ((4, 3), (2, 1))


def test_those_who_have_met_are_kept_apart_however_uneven_that_is():
    assert pair_round(field_of([18, 18, 0, 0], met=[(1, 2)])).pairs == ((1, 3), (2, 4))


@pytest.mark.parametrize(("remembers", "forgets"), [(0, 1), (1, 0)])
def test_a_meeting_counts_if_either_player_records_it(remembers, forgets):
    field = field_of([0, 0])
    field[remembers] = replace(field[remembers], met=frozenset({field[forgets].player}))
    assert pair_round(field) is None


def test_the_bye_goes_to_the_lowest_placed_who_has_had_none():
    assert pair_round(field_of([4, 3, 2, 2, 2], byes=[4, 5])).bye == 3


@pytest.mark.parametrize(
    ("sat_out", "free_wins", "bye"),
    [([5], [4], 3), ([4, 5], [1, 2, 3], 5), ([5], [1, 2, 3, 4, 5], 4)],
    ids=["both conditions hold", "having played is given up first", "and then the free win"],
)
def test_the_bye_goes_to_someone_who_played_and_had_no_free_win(sat_out, free_wins, bye):
    field = field_of([4, 3, 2, 1, 0], byes=free_wins)
    assert pair_round([replace(c, played_last_round=c.player not in sat_out) for c in field]).bye == bye


def test_pairs_at_their_tables_stay_together_however_uneven_the_rest_is():
    field = field_of([9, 9, 0, 0])
    field[1:3] = [replace(field[1], called_with=3), replace(field[2], called_with=2)]
    assert pair_round(field).pairs == ((1, 4), (2, 3))


def test_the_bye_outweighs_even_points():
    assert pair_round(field_of([162, 0, 0])) == Pairing(((1, 2),), 3)


def test_the_bye_moves_up_if_the_others_could_not_be_paired():
    assert pair_round(field_of([2, 1, 0], met=[(1, 2)])) == Pairing(((1, 3),), 2)


def test_even_points_outweigh_first_strokes():
    assert pair_round(field_of([1, 1, 0, 0], first_strokes=[9, 9, -9, -9])).pairs == ((1, 2), (3, 4))


def test_among_level_players_those_owed_a_first_stroke_get_it():
    assert pair_round(field_of([0] * 4, first_strokes=[1, 1, -1, -1])).pairs == ((3, 1), (4, 2))


@pytest.mark.parametrize(
    "field",
    [
        pytest.param([], id="nobody"),
        pytest.param(field_of([0]), id="one player"),
        pytest.param(field_of([0] * 4, met=[(1, 2), (1, 3), (1, 4)]), id="one has met everyone"),
    ],
)
def test_a_field_that_cannot_be_paired_gets_no_round(field):
    assert pair_round(field) is None
    assert pair_round(field, rounds_left=1) is None


def test_a_field_can_play_until_everyone_has_met_everyone():
    assert [most_rounds(players) for players in range(8)] == [0, 0, 1, 3, 3, 5, 5, 7]


@pytest.mark.parametrize("players", range(2, 65))
def test_no_pair_meets_twice_and_nobody_has_two_byes(players):
    rounds = min(most_rounds(players), max(3, players // 2), 12)  # too few for a dead end
    for seed, clean_win in enumerate([2, 18]):
        played = list(play(players, rounds, clean_win, seed))
        meetings = [frozenset(pair) for _, pairing in played for pair in pairing.pairs]
        byes = [pairing.bye for _, pairing in played if pairing.bye]
        assert len(set(meetings)) == len(meetings) == rounds * (players // 2)
        assert len(set(byes)) == len(byes) == rounds * (players % 2)
        for field, pairing in played:
            assert_is_allowed(field, pairing)


@pytest.mark.parametrize("players", range(2, 11))
def test_a_small_field_is_paired_as_well_as_by_a_search_of_all_pairings(players):
    chance = Random(players)
    for _ in range(60):
        field = random_field(players, chance)
        pairing = pair_round(field)
        least_faults = min((faults(field, other) for other in all_pairings(field)), default=None)
        assert (pairing and faults(field, pairing)) == least_faults
        if pairing:
            assert_is_allowed(field, pairing)


@pytest.mark.parametrize("clean_win", [2, 18])
def test_a_large_field_is_as_even_as_if_every_pair_were_weighed(clean_win, monkeypatch):
    played = list(play(121, 9, clean_win, seed=0))
    monkeypatch.setattr(pairing_module, "_reach", len)
    for field, pairing in played:
        assert faults(field, pairing)[:3] == faults(field, pair_round(field))[:3]


def test_the_only_opponent_left_is_found_however_far_down():
    field = field_of([0] * 100, met=[(1, other) for other in range(2, 100)])
    assert pair_round(field).pairs[0] == (1, 100)


def test_the_largest_field_is_paired():
    played = list(play(MAX_SWISS_PLAYERS, 3, clean_win=18, seed=0))
    assert len(played) == 3
    for field, pairing in played:
        assert_is_allowed(field, pairing)


def test_the_same_field_always_gets_the_same_round():
    for players in range(9, 25):
        assert list(play(players, 8, clean_win=1, seed=0)) == list(play(players, 8, clean_win=1, seed=0))


def test_a_less_even_round_is_taken_if_the_best_would_be_the_last_possible():
    # After 1-2, 3-4 and 5-6, the odd numbers would have only each other left to meet.
    field = field_of([4, 4, 2, 2, 0, 0], met=[(1, 4), (3, 6), (5, 2), (1, 6), (3, 2), (5, 4)])
    assert pair_round(field).pairs == ((1, 2), (3, 4), (5, 6))
    assert pair_round(field, rounds_left=1).pairs in (((1, 3), (2, 4), (5, 6)), ((1, 2), (3, 5), (4, 6)))


def test_the_best_round_stands_if_no_other_could_be_followed_either():
    field = field_of([2, 2, 0, 0], met=[(1, 3), (2, 4), (1, 4)])
    assert pair_round(field, rounds_left=1).pairs == ((1, 2), (3, 4))


def after(field, pairing):
    opponents = dict(pairing.pairs) | {second: first for first, second in pairing.pairs}
    return [
        replace(contender, met=contender.met | {opponents[contender.player]})
        if contender.player in opponents
        else replace(contender, free_wins=contender.free_wins + 1)
        for contender in field
    ]


@pytest.mark.parametrize("players", range(3, 11))
def test_looking_ahead_changes_a_round_only_to_leave_more_room_for_the_next(players):
    chance = Random(players)
    for _ in range(100):
        field = random_field(players, chance)
        best, taken = pair_round(field), pair_round(field, rounds_left=1)
        if taken != best:
            assert_is_allowed(field, taken)
            assert room_after(field, taken) > room_after(field, best)


def room_after(field, pairing):
    """2 if another round can follow with no second bye in either, 1 if one can follow at all."""
    later = after(field, pairing)
    has_second_bye = faults(field, pairing)[0] > 0
    return max((1 if has_second_bye or faults(later, p)[0] else 2 for p in all_pairings(later)), default=0)


def most_rounds_possible(field, wanted):
    most = 0
    for pairing in all_pairings(field) if wanted else ():
        most = max(most, 1 + most_rounds_possible(after(field, pairing), wanted - 1))
        if most == wanted:
            break
    return most


@pytest.mark.parametrize("players", range(3, 8))
def test_a_small_field_plays_as_many_rounds_as_any_order_of_pairings_allows(players):
    chance = Random(players)
    for _ in range(25):
        field, wanted = random_field(players, chance), chance.randint(2, 4)
        possible, played = most_rounds_possible(field, wanted), 0
        while played < wanted and (pairing := pair_round(field, wanted - played - 1)):
            field, played = after(field, pairing), played + 1
        assert played == possible


@pytest.mark.parametrize("players", range(2, 9))
def test_up_to_eight_players_play_every_round_that_they_can(players):
    for seed in range(50):
        assert len(list(play(players, most_rounds(players), 2, seed))) == most_rounds(players)


def test_the_matching_library_is_loaded_only_to_pair_and_leaves_numpy_unloaded():
    """numpy is installed with it, and would take more memory than all the rest of the pairing."""
    script = """
import sys
from tournament.swiss.pairing import Contender, pair_round
assert "rustworkx" not in sys.modules
assert pair_round([Contender(player, 0, frozenset(), 0, 0) for player in range(5)], rounds_left=1)
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
