"""How several fields share the tables, so that they end at about the same time.

Each field keeps its own order of matches. The next table goes to the one that has the largest part of its
evening still ahead, so a small field is neither rushed through nor left waiting.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter

from scheduling.priority import MatchPriority
from scheduling.workload import time_needed
from tournament.match import Match
from tournament.state import Tournament


class SharedPriority:
    """Merges the priorities of the fields into one."""

    def __init__(self, tournament: Tournament) -> None:
        self._divisions = {own.division_name: own for own in tournament.divisions}
        self._priorities = {name: MatchPriority(own) for name, own in self._divisions.items()}

    def best_first(self, after: Sequence[Match], may_go: Callable[[Match], bool]) -> Iterator[Match]:
        lines = {name: priority.best_first(after, may_go) for name, priority in self._priorities.items()}
        if len(lines) == 1:
            return lines.popitem()[1]
        paced = [
            zip(_parts_ahead(self._divisions[name], after), line, strict=False)
            for name, line in lines.items()
        ]
        return (match for _, match in heapq.merge(*paced, key=itemgetter(0), reverse=True))

    def expect_result(self, match: Match, results_from_now: int) -> None:
        self._priorities[match.division].expect_result(match, results_from_now)


def _parts_ahead(division: Tournament, promised: Sequence[Match]) -> list[float]:
    """Gives the part of the field's evening that is still ahead, as each further match gets its turn."""
    draw, settings, tables = division.require_draw(), division.settings, len(division.open_tables)
    taken = {match.id for match in promised}

    def sets_left(match: Match) -> float:
        return 0 if match.call or match.id in taken else division.length_of(match).expected

    whole = division.format_rules.work(draw.format, len(draw.players), settings, tables)
    left = (work for section in division.sections for work in section.work_left(sets_left, tables))
    ahead = time_needed(left, tables, settings).sets / time_needed(whole, tables, settings).sets
    matches = sum(match.is_open and sets_left(match) > 0 for match in division.matches())
    matches += sum(section.matches_to_come for section in division.sections)
    return [ahead * (1 - (turn + 0.5) / matches) for turn in range(matches)]
