"""Tells those who are out which tables are free for friendly games."""

from collections.abc import Iterator

from handlers.app.notice import Notice, Render, Urgency, saying
from tournament import events
from tournament.state import Tournament


def offer_tables(event: events.FriendliesOffered, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(event.players, _about_tables("friendlies-offered", event.tables), Urgency.QUIET)


def take_tables_back(event: events.FriendliesEnded, tournament: Tournament) -> Iterator[Notice]:
    busy = tournament.busy_players
    idle = [player for player in event.players if tournament.entries[player].is_active and player not in busy]
    yield Notice(idle, _about_tables("friendlies-ended", event.tables), Urgency.QUIET)


def _about_tables(key: str, tables: tuple[int, ...]) -> Render:
    return saying(key, tables=", ".join(map(str, tables)), count=len(tables))


NOTICES = {events.FriendliesOffered: offer_tables, events.FriendliesEnded: take_tables_back}
