"""How several fields share the tables, so that they end at about the same time.

Each field keeps its own order of matches. The next table goes to the one that is furthest behind in its own
evening, so a small field is neither rushed through nor left waiting. No table is kept idle for this: a field
that is ahead still gets one that no other can use.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter

from scheduling.priority import MatchPriority
from scheduling.workload import time_needed
from tournament.match import Match, MatchKind
from tournament.rules import dropping
from tournament.state import Tournament

# In match lengths. A playoff's last rounds leave tables free, so every field keeps this much play for then.
# Tuned on simulated evenings: more brings the ends closer, and makes a small field wait longer before that.
_FINISHING_TOGETHER = 3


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
            zip(_urgencies(self._divisions[name], after), line, strict=False) for name, line in lines.items()
        ]
        return (match for _, match in heapq.merge(*paced, key=itemgetter(0), reverse=True))

    def expect_result(self, match: Match, results_from_now: int) -> None:
        self._priorities[match.division].expect_result(match, results_from_now)


def _urgencies(division: Tournament, promised: Sequence[Match]) -> list[tuple[bool, float]]:
    """Rates each further turn of a field by how much of its evening would be left before the last stretch.

    Within that stretch the rating is negative, and goes by the time that is left.
    """
    draw, settings, tables = division.require_draw(), division.settings, len(division.open_tables)
    taken = {match.id for match in promised}

    def sets_left(match: Match) -> float:
        return 0 if match.id in taken else division.length_of(match).expected / (2 if match.call else 1)

    work = (part for section in division.sections for part in section.work_left(sets_left, tables))
    left = time_needed(work, tables, settings).sets
    whole = time_needed(
        division.format_rules.work(draw.format, len(draw.players), settings, tables), tables, settings
    ).sets
    stretch = _FINISHING_TOGETHER * settings.length_of(MatchKind.PLAYOFF).expected
    turns = sum(m.is_open and not m.call and m.id not in taken for m in division.matches())
    turns += sum(section.matches_to_come for section in division.sections)
    # When time is short, play that could be dropped must not hold up play that cannot.
    gives_way = division.progress.ends_by_clock and dropping.has_spare_play(division)
    before_stretch = (left * (1 - (turn + 0.5) / turns) - stretch for turn in range(turns))
    return [(not gives_way, sets / max(whole - stretch, 1) if sets > 0 else sets) for sets in before_stretch]
