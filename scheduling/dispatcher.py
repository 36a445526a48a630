"""Which match goes to which table, and who is told that they are next."""

from dataclasses import replace
from datetime import datetime

from tournament.change import Change
from tournament.match import Match, Stage
from tournament.rules import calls
from tournament.state import Phase, Tournament


def dispatch(tournament: Tournament, now: datetime) -> Change:
    """Fills every free table, then renews the queue. Running it again at once changes nothing."""
    change = Change(tournament)
    if tournament.phase is not Phase.PLAYING or tournament.is_paused:
        return change
    line = _line_up(tournament, now, len(tournament.free_tables) + len(tournament.open_tables))
    for table, match in zip(tournament.free_tables, line, strict=False):
        change = change.then(lambda t: calls.call(t, match, table, now))  # noqa: B023
    queue = [m for m in line[len(tournament.free_tables) :] if not calls.has_player_away(tournament, m, now)]
    for match in queue:
        change = change.then(lambda t: calls.warn(t, match))  # noqa: B023
    up_next = tuple(match.id for match in queue)
    if up_next == tournament.progress.up_next:
        return change
    progress = replace(change.tournament.progress, up_next=up_next)
    return Change(replace(change.tournament, progress=progress), change.events)


def _line_up(tournament: Tournament, now: datetime, length: int) -> list[Match]:
    promised = {match_id: turn for turn, match_id in enumerate(tournament.progress.up_next)}

    def priority(match: Match) -> tuple[bool, bool, bool, int, int]:
        left = len(tournament.groups[match.group].waiting) if match.group else 0
        away = calls.has_player_away(tournament, match, now)
        is_final = match.stage is Stage.FINAL
        return is_final, away, not match.goes_first, promised.get(match.id, len(promised)), -left

    busy = tournament.busy_players
    line: list[Match] = []
    for match in sorted(tournament.waiting, key=priority):
        if len(line) < length and calls.is_callable(match, busy, now):
            line.append(match)
            busy.update(match.known_players)
    return line
