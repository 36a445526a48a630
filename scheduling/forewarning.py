"""A playoff match may be called the moment that it is paired, so whoever waits for it is told beforehand."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match, MatchId
from tournament.stages.bracket import LoserOf, Seat, Source
from tournament.state import Tournament


def forewarn(tournament: Tournament, now: datetime) -> Change:
    """Warns each playoff player who waits only for a running match to give them an opponent.

    They are warned once, for as long as that match stays on its table.
    """
    due = {_gist(event): event for own in tournament.divisions for event in _due(own, now)}
    told = tournament.progress.forewarned
    if tuple(due) == told:
        return Change(tournament)
    noted = replace(tournament, progress=replace(tournament.progress, forewarned=tuple(due)))
    return Change(noted, tuple(event for key, event in due.items() if key not in told))


def _gist(event: events.Forewarned) -> tuple[Player, MatchId, int]:
    """Gives the key by which a warning is not repeated. A group's last matches all share one."""
    return event.player, event.match.id, 0 if event.feeder.group else event.feeder.table or 0


def _due(tournament: Tournament, now: datetime) -> Iterator[events.Forewarned]:
    playoff = tournament.playoff
    if playoff is None:
        return
    for slot, match in zip(playoff.bracket.slots, playoff.matches, strict=True):
        if match.is_paired or not match.known_players:
            continue
        entry = tournament.entries[match.known_players[0]]
        awaited = next(source for source in slot.sources if source not in playoff.settles)
        if entry.is_active and not entry.is_away(now) and (feeder := _feeder(tournament, awaited)):
            yield events.Forewarned(match, entry.number, feeder, meets_loser=isinstance(awaited, LoserOf))


def _feeder(tournament: Tournament, source: Source) -> Match | None:
    """Finds the running match that will fill this place, once nothing else is left to wait for."""
    if not isinstance(source, Seat):
        match = tournament.require_playoff().by_slot[source.match]
        return match if match.is_running else None
    group = tournament.groups.get(source.group)
    return group.running[0] if group and group.running and not group.waiting else None
