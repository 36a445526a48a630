"""Decides who meets whom in one Swiss round.

The rules, the weightiest first:

1. No pair meets twice.
2. As many of the rounds to come as possible can still be paired.
3. The bye goes to the lowest-placed player who played in the last round and has had no free win. If that
   leaves no pairing, to one who did not play; and only then to one who has had a free win.
4. When a round is paired again for a leaver or a return, pairs that are at their tables stay together.
5. The sum of squared differences in points is as small as can be.
6. In a seeded field, those level on points stand by their seeds, and the top half meets the bottom half.
7. First strokes even out.
8. Players meet those placed nearest to them. In a seeded field, the first of the top half meets the last of
   the bottom half, and so on inward.

The players are the nodes of a graph. Rule 1 decides which of them an edge joins, and rules 3 to 8 give
each edge a cost. The round is then the cheapest set of edges that touches every node once: the cheapest
perfect matching. For rule 2, dearer rounds are tried until one leaves room for those to come.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tournament.entry import Player
from tournament.swiss.halves import Half, halves
from tournament.swiss.lookahead import Meetings

MAX_SWISS_PLAYERS = 512

# Each rule's cost is multiplied by this once more than the next rule's. It exceeds what any one rule can
# cost a whole round, so no gain under a lighter rule makes up for a loss under a weightier one.
_RULE_WEIGHT = 10**8
_HALF_WEIGHT = 10**4  # the same between rules 6 and 7, which share a step so that costs fit in 128 bits
_HALF_REACH = 20  # places to either side of the ideal opponent in the other half
_LEAST_REACH = 40  # places; in a field of this size, every pair is weighed
_LARGEST_FIELD_TO_LOOK_AHEAD = 32  # a larger one needs over 16 rounds to run short of opponents
_MOST_ROUNDS_WEIGHED = 40  # tried by cost; after that, any round that leaves room will do


@dataclass(frozen=True, slots=True)
class Contender:
    """All that the pairing needs to know of one player."""

    player: Player
    points: int
    met: frozenset[Player]
    free_wins: int  # byes and walkovers
    first_strokes: int  # how often they had the first stroke, less how often their opponent did
    played_last_round: bool = True
    called_with: Player | None = None  # their opponent at a table, when a round is paired again
    seed: int | None = None  # from 1. In a seeded field everyone has one: the draw numbers the unseeded too


@dataclass(frozen=True, slots=True)
class Pairing:
    """One round. The best-placed pair comes first, and in a pair the one with the first stroke."""

    pairs: tuple[tuple[Player, Player], ...]
    bye: Player | None

    @property
    def players(self) -> tuple[Player, ...]:
        return (*(player for pair in self.pairs for player in pair), *filter(None, [self.bye]))


class _Edge(NamedTuple):
    """A possible pair, as indexes into the field. The index just past its end stands for the bye."""

    upper: int
    lower: int
    cost: int


def most_rounds(players: int) -> int:
    """Returns the rounds after which everyone has met everyone, and in an odd field has had the bye."""
    if players < 2:
        return 0
    return players if players % 2 else players - 1


def pair_round(field: Sequence[Contender], rounds_left: int = 0) -> Pairing | None:
    """Pairs a field that is given best-placed first. Returns None if rule 1 allows no round.

    `rounds_left` counts the rounds after this one.
    """
    if len(field) < 2:
        return None
    below = {contender.player: count for count, contender in enumerate(reversed(field))}
    if field[0].seed is not None:
        field = sorted(field, key=lambda contender: (-contender.points, contender.seed))
    edges = list(_edges(field, [_bye_cost(one, below[one.player]) for one in field]))
    best = _cheapest_round(field, edges)
    if best is None:
        return None
    if rounds_left > 0 and len(field) <= _LARGEST_FIELD_TO_LOOK_AHEAD:
        best = _leaving_room(field, edges, best, rounds_left)
    return _as_pairing(field, best)


def _edges(field: Sequence[Contender], bye_costs: Sequence[int]) -> Iterator[_Edge]:
    reach, split = _reach(field), _halves(field, bye_costs)
    for upper, one in enumerate(field):
        ideal = split[upper].opposite if split else upper
        near = {*range(upper + 1, upper + 1 + reach), *range(ideal - _HALF_REACH, ideal + _HALF_REACH)}
        for lower in sorted(index for index in near if upper < index < len(field)):
            other = field[lower]
            if other.player in one.met or one.player in other.met:
                continue
            if split and one.points == other.points:
                cost = _pair_cost(one, other, lower - ideal, in_one_half=split[upper] == split[lower])
            else:
                cost = _pair_cost(one, other, lower - upper, in_one_half=False)
            yield _Edge(upper, lower, cost)
        if len(field) % 2:
            yield _Edge(upper, len(field), bye_costs[upper])


def _halves(field: Sequence[Contender], bye_costs: Sequence[int]) -> list[Half]:
    """Returns each player's half, or nothing for an unseeded field."""
    if field[0].seed is None:
        return []
    likely_bye = bye_costs.index(min(bye_costs)) if len(field) % 2 else None
    return list(halves([contender.points for contender in field], likely_bye))


def _reach(field: Sequence[Contender]) -> int:
    """Returns how many places down to look for an opponent. Leaving out the rest saves time and memory.

    Rules 1 to 5 lose nothing by it. Two who are far apart can swap opponents with any pair that has a player
    placed between them, and the points get no less even. Only an earlier meeting forbids the swap, so each
    opponent that either has had rules out one pair: at most 4 * most_met players, and one more has the bye.
    """
    most_met = max(len(contender.met) for contender in field)
    return max(_LEAST_REACH, 4 * most_met + 2)


def _bye_cost(contender: Contender, players_below: int) -> int:
    objections = 2 * contender.free_wins + (not contender.played_last_round)
    return (objections * MAX_SWISS_PLAYERS + players_below) * _RULE_WEIGHT**4


def _pair_cost(one: Contender, other: Contender, places_off: int, *, in_one_half: bool) -> int:
    unevenness = (one.points - other.points) ** 2
    # Whoever has had fewer first strokes gets this one, so the more two differ, the more their match mends.
    strokes_mended = abs(one.first_strokes - other.first_strokes)
    stays_called = one.called_with == other.player
    return (
        -stays_called * _RULE_WEIGHT**3
        + unevenness * _RULE_WEIGHT**2
        + (in_one_half * _HALF_WEIGHT - strokes_mended) * _RULE_WEIGHT
        + places_off**2
    )


def _cheapest_round(field: Sequence[Contender], edges: Sequence[_Edge]) -> list[_Edge] | None:
    """Finds the cheapest perfect matching, best-placed pair first. None if someone must be left out."""
    import rustworkx  # here, so that the other formats do not pay for it in memory

    nodes = len(field) + len(field) % 2
    graph: rustworkx.PyGraph[int, _Edge] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    for edge in edges:
        graph.add_edge(edge.upper, edge.lower, edge)
    # The library finds the heaviest of the largest matchings, so a cost is a negative weight.
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=lambda edge: -edge.cost)
    if 2 * len(matching) < nodes:
        return None
    return sorted(graph.get_edge_data(*ends) for ends in matching)


def _leaving_room(
    field: Sequence[Contender], edges: Sequence[_Edge], best: list[_Edge], rounds_left: int
) -> list[_Edge]:
    """Finds the cheapest round after which the most rounds can follow, if possible with no second free win.

    The cheapest round of all may be a dead end. It can split six players into two threes whose only
    opponents left are within their three, and three cannot be paired.
    """
    by_ends = {(edge.upper, edge.lower): edge for edge in edges}
    bye = len(field) if len(field) % 2 else None
    first_byes_only = {(u, lower) for u, lower in by_ends if lower != bye or not field[u].free_wins}
    nodes = len(field) + len(field) % 2
    attempts = [(Meetings(nodes, frozenset(first_byes_only)), rounds_left)] if bye else []
    attempts += [(Meetings(nodes, frozenset(by_ends), bye), count) for count in range(rounds_left, 0, -1)]

    for meetings, count in attempts:
        if meetings.after(edge[:2] for edge in best).has_room_for(count):
            return best
        if schedule := meetings.schedule(count + 1):
            for round_ in islice(_rounds_by_cost(field, edges), _MOST_ROUNDS_WEIGHED):
                if meetings.after(edge[:2] for edge in round_).has_room_for(count):
                    return round_
            return min((sorted(by_ends[pair] for pair in round_) for round_ in schedule), key=_cost)
    return best


def _rounds_by_cost(field: Sequence[Contender], edges: Sequence[_Edge]) -> Iterator[list[_Edge]]:
    """Yields every possible round once, the cheapest first (Murty's method).

    The rounds other than a given one are split by the first of its pairs that they do without.
    """
    parts: list[tuple[int, list[_Edge], Sequence[_Edge]]] = []

    def consider(allowed: Sequence[_Edge]) -> None:
        if round_ := _cheapest_round(field, allowed):
            heapq.heappush(parts, (_cost(round_), round_, allowed))

    consider(edges)
    while parts:
        _, round_, allowed = heapq.heappop(parts)
        yield round_
        for pair in round_:
            consider([edge for edge in allowed if edge != pair])
            allowed = [edge for edge in allowed if edge == pair or set(edge[:2]).isdisjoint(pair[:2])]


def _cost(round_: Sequence[_Edge]) -> int:
    return sum(edge.cost for edge in round_)


def _as_pairing(field: Sequence[Contender], chosen: Sequence[_Edge]) -> Pairing:
    pairs, bye = [], None
    for upper, lower, _ in chosen:
        if lower == len(field):
            bye = field[upper].player
        else:
            pairs.append(_first_stroke_first(field[upper], field[lower]))
    return Pairing(tuple(pairs), bye)


def _first_stroke_first(upper: Contender, lower: Contender) -> tuple[Player, Player]:
    """Gives the first stroke to whoever has had it less, and between equals to the better placed."""
    if lower.first_strokes < upper.first_strokes:
        return lower.player, upper.player
    return upper.player, lower.player
