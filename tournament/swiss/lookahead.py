"""Checks that a small Swiss field can still be paired in each of its remaining rounds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

Pair = tuple[int, int]  # two nodes, the lower number first

# A search is given up after this many pairs, which bounds its time. Fields of up to eight need far fewer.
_MOST_PAIRS_TRIED = 5000


@dataclass(frozen=True)
class Meetings:
    """The pairs that may still meet. In an odd field, the last node stands for the bye."""

    nodes: int
    pairs: frozenset[Pair]
    repeatable: int | None = None  # the bye's node, if a player may have the bye again

    def after(self, round_: Iterable[Pair]) -> "Meetings":
        used = (pair for pair in round_ if self.repeatable not in pair)
        return replace(self, pairs=self.pairs.difference(used))

    def has_room_for(self, rounds: int) -> bool:
        # A round can always be paired while everyone may still meet half of the field (Dirac's theorem).
        is_ample = 2 * (min(self._opponents()) - (rounds - 1)) >= self.nodes
        return is_ample or self.schedule(rounds) is not None

    def schedule(self, rounds: int) -> list[list[Pair]] | None:
        """Finds that many rounds with no pair in two of them, if it can."""
        return _Search().rounds(self, rounds)

    def is_too_few_for(self, rounds: int) -> bool:
        """Tells by counting, without a search, that these rounds cannot all be paired.

        A player needs a bye for each round that they have no opponent for, and a round has only one.
        """
        if self.repeatable is None:
            return min(self._opponents()) < rounds
        byes_needed = (max(0, rounds - (count - 1)) for count in self._opponents()[: self.repeatable])
        return sum(byes_needed) > rounds

    def _opponents(self) -> list[int]:
        counts = Counter(node for pair in self.pairs for node in pair)
        return [counts[node] for node in range(self.nodes)]


class _Search:
    """A backtracking search for a schedule, which builds one round after another."""

    def __init__(self) -> None:
        self._tries_left = _MOST_PAIRS_TRIED

    def rounds(self, meetings: Meetings, count: int) -> list[list[Pair]] | None:
        if count == 0:
            return []
        if meetings.is_too_few_for(count):
            return None
        opponents: dict[int, set[int]] = {node: set() for node in range(meetings.nodes)}
        for one, other in meetings.pairs:
            opponents[one].add(other)
            opponents[other].add(one)
        for round_ in self._pairings(opponents, frozenset(opponents)):
            if (later := self.rounds(meetings.after(round_), count - 1)) is not None:
                return [round_, *later]
        return None

    def _pairings(self, opponents: dict[int, set[int]], unpaired: frozenset[int]) -> Iterator[list[Pair]]:
        """Yields every way to pair these nodes. Starting with the least choice finds dead ends sooner."""
        if not unpaired:
            yield []
            return
        node = min(unpaired, key=lambda node: (len(opponents[node] & unpaired), node))
        for rival in sorted(opponents[node] & unpaired, key=lambda rival: (len(opponents[rival]), rival)):
            self._tries_left -= 1
            if self._tries_left < 0:
                return
            for others in self._pairings(opponents, unpaired - {node, rival}):
                yield [(min(node, rival), max(node, rival)), *others]
