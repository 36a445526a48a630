import random
from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.tournaments import START, play_to_end, started, with_players
from tournament.formats import fit_format
from tournament.formats.plan import Format
from tournament.refusal import Refusal
from tournament.rules.draw import make_draw
from tournament.stages.fixtures import fixtures


def test_players_are_sorted_by_the_published_hash_and_dealt_like_cards():
    tournament = started(11, groups=3)
    order = sorted(range(1, 12), key=lambda n: sha256(f"draw-0:draw:1:{n}".encode()).hexdigest())
    assert [list(group.members) for group in tournament.groups.values()] == [
        order[0::3],
        order[1::3],
        order[2::3],
    ]


def test_a_redraw_has_the_next_number_and_another_order():
    first = started(20, groups=4)
    second = make_draw(first, Format(4, 2), START, "wrong list").tournament
    assert second.draw.number == 2
    assert second.draw.order != first.draw.order


@pytest.mark.parametrize("players", [0, 1])
def test_fewer_than_two_players_cannot_be_drawn(players):
    with pytest.raises(Refusal, match="too_few_players"):
        make_draw(with_players(players), Format(1, 2), START)


@pytest.mark.parametrize(
    ("players", "wanted", "fitted"),
    [
        (2, (8, 2), (1, 2)),
        (5, (2, 1), (1, 2)),
        (7, (8, 2), (2, 2)),
        (7, (2, 4), (2, 3)),
        (37, (8, 2), (8, 2)),
        (512, (1, 2), (26, 2)),
    ],
)
def test_a_format_is_fitted_to_the_turnout(players, wanted, fitted):
    assert fit_format(Format(*wanted), players) == Format(*fitted)


@pytest.mark.parametrize("size", range(2, 21))
def test_everyone_has_the_first_stroke_equally_often_give_or_take_one(size):
    firsts = Counter(first for first, _ in fixtures(size))
    assert all(abs(2 * firsts[position] - (size - 1)) <= 1 for position in range(size))


@given(
    st.integers(2, 45), st.integers(1, 15), st.integers(1, 4), st.integers(1, 9), st.integers(), st.booleans()
)
@example(512, 103, 2, 32, 0, False)
def test_any_tournament_ends_with_nobody_at_two_tables(players, groups, advance, tables, seed, deciders):
    def nobody_is_at_two_tables(tournament):
        playing = [player for match in tournament.matches() if match.is_running for player in match.players]
        assert len(playing) == len(set(playing)) == 2 * len(tournament.running) <= 2 * tables

    tie_break = "deciders" if deciders else "lot"
    groups = max(groups, players // 7)
    tournament = started(players, groups, advance, seed, tables=tables, tie_break=tie_break)
    tournament = play_to_end(tournament, random.Random(seed), watch=nobody_is_at_two_tables)

    assert len(set(tournament.podium) - {None}) == min(3, players)
    assert all(match.result for match in tournament.matches())
    sizes = [len(group.members) for group in tournament.groups.values()]
    assert sum(sizes) == players
    assert max(sizes) - min(sizes) <= 1
    for group in tournament.groups.values():
        met = sorted(tuple(sorted(match.players)) for match in group.matches if match.stage == "group")
        assert met == list(combinations(sorted(group.members), 2))
