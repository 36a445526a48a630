"""How a stage describes the play that it has left, so that a forecast needs to know no format."""

from math import log, sqrt
from typing import NamedTuple

from tournament.stages.bracket import Bracket, Slot

# Fitted to simulated evenings.
_SLOWEST = 0.5  # how far the slowest of several tables lags behind
_CROWDING = 1.4  # a group's match waits for the slower of its two players
_ROUND_WITH_LOSERS = 0.8  # of a knock-out's round: a player who drops in has seldom to be waited for
_UPSETS = 0.5  # the share of finals that a second one follows, where that is allowed


class Workload(NamedTuple):
    """What is left of a table or of one playoff match, in sets."""

    total: float
    shortest: float  # with all the tables that it could use
    rounds_after: float  # the playoff rounds that must follow it


def slot_work(bracket: Bracket, slot: Slot, sets: float, final_sets: float) -> Workload:
    """Describes one match of a bracket that has `sets` to go, with any second final that may follow."""
    rounds, second_finals = bracket.rounds_after[slot.id], _UPSETS if bracket.after_upset else 0
    if rounds == 0:
        sets += second_finals * final_sets
        return Workload(sets, sets, 0)
    return Workload(sets, sets, (rounds + second_finals) * (_ROUND_WITH_LOSERS if bracket.drops else 1))


def rounds_ahead(qualifiers: int, seed: int) -> int:
    """Counts the playoff rounds that await one seed, the best being 0. The best seeds have the byes."""
    rounds = (qualifiers - 1).bit_length()
    byes = (1 << rounds) - qualifiers
    return rounds - 1 if seed < byes else rounds


def round_time(matches: int, tables: int, sets: float) -> float:
    """Estimates, in sets, how long a round takes when the next must wait for its last result."""
    if matches == 0:
        return 0
    return max(1, matches / tables) * sets + _SLOWEST * sqrt(sets) * log(min(matches, tables))


def round_robin_time(sets: float, players: int) -> float:
    """Estimates, in sets, how long one group takes with all the tables that it could use."""
    return sets / (players // 2) * _CROWDING
