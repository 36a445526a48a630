"""How a stage describes the play that it has left, so that a forecast needs to know no format."""

from math import log, sqrt
from typing import NamedTuple

# Fitted to simulated evenings.
_SLOWEST = 0.5  # how far the slowest of several tables lags behind
_CROWDING = 1.4  # a group's match waits for the slower of its two players


class Workload(NamedTuple):
    """What is left of a table or of one playoff match, in sets."""

    total: float
    shortest: float  # with all the tables that it could use
    rounds_after: int  # the playoff rounds that must follow it


def rounds_after(places: int) -> int:
    """Counts the rounds that follow a playoff round of this many places: none after the final's two."""
    return places.bit_length() - 2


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
