"""Seeding in each format, on the pure rules. Player 1 is the strongest, unless a test says otherwise."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.clubs import League
from tests.tournaments import REFEREE, START, Cup, letters, settings, swiss, with_players
from tournament.formats import RULES
from tournament.formats.double_elimination import DOUBLE_ELIMINATION
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.match import Outcome
from tournament.rules import draw, results
from tournament.seeding import Seeding
from tournament.seeds import deal, draw_order
from tournament.swiss.pairing import Contender, pair_round


def best(count):
    return Seeding.of("rating", {player: player for player in range(1, count + 1)})


def rated(count):
    t = with_players(count, seeding="rating")
    return t.with_entries(*(replace(entry, rating=str(2000 - n)) for n, entry in t.entries.items()))


def order_of(format_, count, seeding, seed="seed"):
    return RULES[format_.kind].order(format_, range(1, count + 1), seeding, seed, 1)


def seeded_swiss(count, rounds=3):
    cup = Cup.in_format(swiss(rounds), count)
    cup.t = (
        replace(cup.t, draw=replace(cup.t.draw, seeding=best(count), rounds=())).rederived().with_pairings()
    )
    return cup


def pairs(cup):
    return " ".join(letters(pair) for pair in cup.t.draw.rounds[-1].pairs)


@pytest.mark.parametrize("format_", [KNOCKOUT, Format(3, 2), swiss(3)])
def test_without_a_seeding_the_order_is_chance_alone(format_):
    assert order_of(format_, 12, None) == draw_order("seed", 1, range(1, 13))


def test_the_unseeded_follow_in_the_order_of_the_draw():
    chance = draw_order("seed", 1, range(1, 10))
    assert order_of(KNOCKOUT, 9, best(3)) == (1, 2, 3, *(player for player in chance if player > 3))


def test_level_players_share_a_number_and_chance_orders_them():
    seeding = Seeding.of("season", {4: 1, 2: 5, 3: 5, 1: 9})
    assert seeding.numbers == {4: 1, 2: 2, 3: 2, 1: 4}
    assert {order_of(KNOCKOUT, 4, seeding, str(seed)) for seed in range(20)} == {(4, 2, 3, 1), (4, 3, 2, 1)}


def test_each_group_gets_one_player_from_each_pot():
    for seed in range(20):
        for members in deal(order_of(Format(4, 2), 18, best(18), str(seed)), 4).values():
            assert [(player - 1) // 4 for player in members] == list(range(len(members)))


def test_a_seeded_player_is_as_likely_in_any_group_when_the_unseeded_fill_the_pot():
    groups = Counter(order_of(Format(4, 2), 16, best(1), str(seed)).index(1) for seed in range(400))
    assert sorted(groups) == [0, 1, 2, 3]
    assert max(groups.values()) < 130


def test_a_seeded_swiss_starts_by_halves_with_alternate_first_strokes_and_a_bye_for_the_last():
    cup = seeded_swiss(9)
    assert (pairs(cup), cup.t.draw.rounds[0].bye) == ("AE FB CG HD", 9)


def test_later_rounds_pair_by_halves_among_those_level_on_points():
    cup = seeded_swiss(16).play("A>I B>J C>K D>L E>M F>N G>O H>P")
    for pair in cup.t.draw.rounds[1].pairs:
        upper, lower = sorted(pair)
        assert (upper - 1) // 4 in (0, 2)
        assert (lower - 1) // 4 == (upper - 1) // 4 + 1


def test_round_one_stays_by_halves_when_it_is_paired_again_for_a_leaver():
    assert pairs(seeded_swiss(9).withdraw("A")) == "FB CG HD EI"


@pytest.mark.parametrize("count", [8, 200])
def test_halves_go_by_seed_and_not_by_place_and_the_first_meets_the_last(count):
    field = [Contender(seed, 0, frozenset(), 0, 0, seed=seed) for seed in range(count, 0, -1)]
    assert pair_round(field).pairs == tuple((seed, count + 1 - seed) for seed in range(1, count // 2 + 1))


def test_the_last_seed_of_an_odd_group_meets_the_first_of_the_next_and_the_bye_goes_by_place():
    points = {1: 1, 2: 1, 3: 1, 9: 0, 8: 0, 7: 0, 6: 0, 4: 0, 5: 0}  # best-placed first
    pairing = pair_round([Contender(seed, won, frozenset(), 0, 0, seed=seed) for seed, won in points.items()])
    assert (pairing.pairs, pairing.bye) == (((1, 2), (3, 4), (6, 9), (7, 8)), 5)


@pytest.mark.parametrize("format_", [KNOCKOUT, DOUBLE_ELIMINATION])
def test_a_bracket_gives_the_best_the_byes_and_keeps_the_best_two_apart_until_its_end(format_):
    drawn = draw.make_draw(rated(6), format_, START).tournament
    assert {frozenset(match.players) for match in drawn.waiting} == {frozenset((4, 5)), frozenset((3, 6))}
    while not any(2 in match.players and 1 in match.players for match in drawn.waiting):
        match = drawn.waiting[0]
        drawn = results.enter(drawn, match, Outcome(min(match.players)), REFEREE, START).tournament
    assert {match.loser for match in drawn.matches() if match.result} == {3, 4, 5, 6}


def test_ratings_count_only_if_the_setting_asks_for_them():
    unasked = replace(rated(12), settings=settings())
    assert draw.make_draw(unasked, Format(3, 2), START).tournament.draw.order == draw_order(
        "draw-0", 1, range(1, 13)
    )


def test_ratings_are_compared_as_numbers():
    t = rated(3)
    t = t.with_entries(
        *(replace(t.entries[n], rating=r) for n, r in ((1, "950"), (2, "1200"), (3, "1200.5")))
    )
    assert draw.make_draw(t, KNOCKOUT, START).tournament.draw.order == (3, 2, 1)


def test_each_field_is_seeded_by_its_own_table_of_the_season_and_newcomers_are_not():
    league = League(seeding="season", play_apart={"Women": 2})
    league.paper("January", "1 Centis, Men", "2 Baiba, Women", "3 Emīls, Men", "4 Anna, Women")
    league.add("Anna", "Baiba", category="Women").add("Emīls", "Fricis", "Centis", category="Men")
    main, women = draw.make_draw(league.t, KNOCKOUT, START, club=league.club).tournament.draw.parts
    assert (main.seeding.numbers, main.order) == ({5: 1, 3: 2}, (5, 3, 4))
    assert women.seeding.numbers == {2: 1, 1: 2}
