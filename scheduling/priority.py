"""Which waiting match should go first: the longest wait, and the longest chain of work behind it.

Time is counted in results, not minutes: a match length is one result from every table. So the order needs no
clock, and neither a pause nor a slow evening upsets it.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from operator import itemgetter

from tournament.entry import Player
from tournament.match import Match
from tournament.stages.group import Group
from tournament.state import Tournament

# Weights against one match length of the longer wait of the two players. Tuned on simulated evenings.
_SHORTER_WAIT = 0.3
_CHAIN = 0.5
_HEAD_START = 2  # match lengths, so that everyone plays once before many play twice


class MatchPriority:
    def __init__(self, tournament: Tournament) -> None:
        self._in_order = [group for group in tournament.groups.values() if group.keeps_playing_order]
        self._others = [section for section in tournament.sections if not section.keeps_playing_order]
        self._tables = len(tournament.open_tables)
        self._serial = tournament.progress.serial
        self._latest_results: dict[Player, int] = {}
        for section in tournament.sections:
            self._latest_results.update(section.latest_results)

    def best_first(self, after: Sequence[Match], may_go: Callable[[Match], bool]) -> Iterator[Match]:
        """Yields the waiting matches that are not in `after`, the most urgent first.

        It is lazy, since what the caller does with one match can rule out or put off the next.
        """
        taken = {match.id for match in after}
        taken_from = Counter(match.group for match in after)

        def is_open(match: Match) -> bool:
            return match.id not in taken and may_go(match)

        lines = (self._ranked(group, taken_from[group.name], is_open) for group in self._in_order)
        yield from (match for _, match in heapq.merge(*lines, key=itemgetter(0), reverse=True))
        # The playoff fills the tables that the last groups cannot, earliest round first.
        others = [
            ((section.rounds_after(match), self._waited(match)), match)
            for section in self._others
            for match in filter(is_open, section.waiting)
        ]
        yield from (match for _, match in sorted(others, key=itemgetter(0), reverse=True))

    def expect_result(self, match: Match, results_from_now: int) -> None:
        """Counts this match's players as having played by then, for looking ahead."""
        self._latest_results.update(dict.fromkeys(match.known_players, self._serial + results_from_now))

    def _ranked(
        self, group: Group, taken: int, is_open: Callable[[Match], bool]
    ) -> Iterator[tuple[float, Match]]:
        """Yields a group's matches with their priorities, in its own order, which spreads the rests."""
        rounds = group.rounds_ahead
        playoff = sum(rounds) / max(
            1, len(rounds)
        )  # the mean, so that a winner with a bye is not ready too early
        at_once, one_sits_out = divmod(len(group.members), 2)
        for turn, match in enumerate(filter(is_open, group.waiting), taken):
            left = (len(group.waiting) - turn) / at_once
            # An even group rests best when the matches of a round go together, so they count alike.
            chain = (left if one_sits_out else ceil(left)) + playoff
            yield self._waited(match) + _CHAIN * chain, match

    def _waited(self, match: Match) -> float:
        one, other = map(self._wait, match.players)
        return max(one, other) + _SHORTER_WAIT * min(one, other)

    def _wait(self, player: Player | None) -> float:
        if player in self._latest_results:
            return (self._serial - self._latest_results[player]) / self._tables
        return self._serial / self._tables + _HEAD_START
