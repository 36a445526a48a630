"""Three usual ways to run an evening, replaying the same matches with the same lengths and winners.

All take the group matches round by round, and start the playoff when every group is complete.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from scheduling.simulation import Played
from tournament.match import MatchKind
from tournament.stages.fixtures import fixtures
from tournament.state import Tournament

_Suits = Callable[[Played, int], bool]
"""Whether a match may go to a table."""


def in_round_order(tournament: Tournament, schedule: list[Played]) -> list[Played]:
    """The textbook's rounds, in which a player of an odd group sits out in turn; then the playoff."""
    assert tournament.playoff
    by_pair = {frozenset(played.players): played for played in schedule if played.group}
    rounds: dict[int, list[Played]] = defaultdict(list)
    for group in tournament.groups.values():
        size = len(group.members)
        pairs = (pair for pair in fixtures(size + size % 2) if size not in pair)
        for turn, pair in enumerate(pairs):
            rounds[turn // (size // 2)].append(by_pair[frozenset(group.members[i] for i in pair)])
    by_id = {played.id: played for played in schedule}
    playoff = [by_id[match.id] for match in tournament.playoff.matches]
    return [played for number in sorted(rounds) for played in rounds[number]] + playoff


def paper(matches: list[Played], tables: int) -> list[Played]:
    """Waves: the next starts when all of the last have ended."""
    return _replay(matches, tables, in_waves=True)


def own_table(matches: list[Played], tables: int) -> list[Played]:
    """Each group keeps to one table."""
    groups = dict.fromkeys(played.group for played in matches if played.group)
    homes = {group: index % tables + 1 for index, group in enumerate(groups)}
    return _replay(matches, tables, lambda played, table: not played.group or homes[played.group] == table)


def first_playable(matches: list[Played], tables: int) -> list[Played]:
    """The first match whose players are free takes any free table."""
    return _replay(matches, tables)


def _replay(
    matches: list[Played], tables: int, suits: _Suits = lambda _match, _table: True, *, in_waves: bool = False
) -> list[Played]:
    waiting, schedule, now = list(matches), list[Played](), 0.0
    running: dict[int, Played] = {}
    while waiting:
        for table in range(1, tables + 1):
            if table in running:
                continue
            if match := next((m for m in _playable(waiting, running) if suits(m, table)), None):
                waiting.remove(match)
                running[table] = replace(match, table=table, start=now, end=now + match.minutes)
                schedule.append(running[table])
        now = (max if in_waves else min)(played.end for played in running.values())
        running = {table: played for table, played in running.items() if played.end > now}
    return schedule


def _playable(waiting: list[Played], running: dict[int, Played]) -> list[Played]:
    busy = {player for played in running.values() for player in played.players}
    unfinished = [*running.values(), *waiting]
    if any(played.stage is MatchKind.GROUP for played in unfinished):
        return [played for played in waiting if played.group and busy.isdisjoint(played.players)]
    open_ids = {played.id for played in unfinished}
    return [played for played in waiting if open_ids.isdisjoint(played.after_matches)]
