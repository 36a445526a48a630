"""How long the matches that are left will take, worked out without playing them through."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from tournament.seeds import group_name
from tournament.state import Format

# Fitted to simulated evenings.
_SLACK = 1.1  # a match waits for the slower of the two before it
_STRAGGLERS = 0.06  # and the wider a round, the later its slowest match


class Workload(NamedTuple):
    """What is left of a group or of one playoff match, in match lengths."""

    total: float
    shortest: float  # with all the tables that it could use
    rounds_after: int  # the playoff rounds that must follow it


def time_needed(works: Iterable[Workload], tables: int) -> float:
    """In match lengths: the longest chain, or the tables' load and the rounds that must follow it."""
    longest = 0.0
    loads: dict[int, float] = defaultdict(float)
    for total, shortest, rounds in works:
        loads[rounds] += total
        longest = max(longest, shortest * _SLACK + _last_rounds(rounds))
    load = 0.0
    for rounds in sorted(loads, reverse=True):
        load += loads[rounds]
        longest = max(longest, load / tables + _last_rounds(rounds))
    return longest


def rounds_after(places: int) -> int:
    """The rounds that follow a playoff round of this many places: none after the final's two."""
    return places.bit_length() - 2


@cache
def rounds_ahead(format_: Format) -> Mapping[str, tuple[int, ...]]:
    """For each group, the playoff rounds ahead of each of its qualifiers.

    Counted without building the bracket, so that dozens of formats can be weighed at once.
    """
    qualifiers = format_.groups * format_.advance
    rounds = (qualifiers - 1).bit_length()
    byes = 2**rounds - qualifiers
    return {
        group_name(index): tuple(rounds - (seed < byes) for seed in range(index, qualifiers, format_.groups))
        for index in range(format_.groups)
    }


def _last_rounds(rounds: int) -> float:
    """The match lengths that the last rounds of a playoff take when tables are plenty."""
    return rounds * (_SLACK + _STRAGGLERS * rounds)
