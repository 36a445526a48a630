"""How long the matches that are left will take, worked out without playing them through."""

from collections import defaultdict
from collections.abc import Iterable
from math import log, sqrt
from typing import NamedTuple

from scheduling.pace import Pace
from tournament.match import MatchKind
from tournament.settings import Settings
from tournament.stages.workload import Workload

# Fitted to simulated evenings.
_SLACK = 1.3  # a playoff match waits for the slower of the two before it
_STRAGGLERS = 0.04  # and the wider a round, the later its slowest match
_LAST_TABLE = 0.5  # how far the last table lags behind the others
_LUCK_OF_CHAIN, _LUCK_OF_END = 0.35, 0.5  # luck evens out over the tables, but less where matches wait
_IN_THE_WAY, _IN_THE_WAY_AT_MOST = 0.1, 0.7  # fields hold each other up: a share of the time, and sets
_LUCK_OF_HALL, _SMALL_HALL = 3.0, 4  # and the slowest of many tables can be very slow


class TimeNeeded(NamedTuple):
    sets: float  # on an average evening
    luck: float  # its standard deviation, as a multiple of that of one set

    def deviation(self, pace: Pace) -> float:
        """The standard deviation in sets, from the luck of the matches and from doubt about the pace."""
        return sqrt((self.luck * pace.variation) ** 2 + (self.sets * pace.doubt) ** 2)


def time_needed(works: Iterable[Workload], tables: int, settings: Settings, fields: int = 1) -> TimeNeeded:
    """Takes the longer of the longest chain, and the tables' load with the rounds that must follow it."""
    playoff, final = (settings.length_of(kind).expected for kind in (MatchKind.PLAYOFF, MatchKind.FINAL))

    def last_rounds(rounds: float) -> float:
        """Estimates, in sets, how long a playoff's last rounds take when there are tables enough."""
        return (final + (rounds - 1) * playoff) * (_SLACK + _STRAGGLERS * rounds) if rounds else 0

    chain = 0.0
    loads: dict[float, float] = defaultdict(float)
    for total, shortest, rounds in works:
        loads[rounds] += total
        chain = max(chain, shortest + last_rounds(rounds))
    longest, load = chain, 0.0
    for rounds in sorted(loads, reverse=True):
        load += loads[rounds] / tables
        longest = max(longest, load + (last_rounds(rounds) or min(load, _LAST_TABLE * log(tables))))
    if fields > 1:
        longest += min(_IN_THE_WAY * longest, _IN_THE_WAY_AT_MOST)
    of_hall = _LUCK_OF_HALL * max(0, log(tables / _SMALL_HALL))
    return TimeNeeded(
        longest, sqrt(longest / tables + _LUCK_OF_CHAIN * chain + min(chain, _LUCK_OF_END + of_hall))
    )
