"""How long the matches that are left will take, worked out without playing them through."""

from collections import defaultdict
from collections.abc import Iterable

from tournament.match import MatchKind
from tournament.settings import Settings
from tournament.stages.workload import Workload

# Fitted to simulated evenings.
_SLACK = 1.1  # a match waits for the slower of the two before it
_STRAGGLERS = 0.06  # and the wider a round, the later its slowest match


def time_needed(works: Iterable[Workload], tables: int, settings: Settings) -> float:
    """In sets: the longest chain, or the tables' load and the rounds that must follow it."""
    playoff, final = (settings.length_of(kind).expected for kind in (MatchKind.PLAYOFF, MatchKind.FINAL))

    def last_rounds(rounds: int) -> float:
        """What the last rounds of a playoff take when tables are plenty."""
        return (final + (rounds - 1) * playoff) * (_SLACK + _STRAGGLERS * rounds) if rounds else 0

    longest = 0.0
    loads: dict[int, float] = defaultdict(float)
    for total, shortest, rounds in works:
        loads[rounds] += total
        longest = max(longest, shortest * _SLACK + last_rounds(rounds))
    load = 0.0
    for rounds in sorted(loads, reverse=True):
        load += loads[rounds]
        longest = max(longest, load / tables + last_rounds(rounds))
    return longest
