"""The append-only record of who did what, and when."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from aiosqlite import Connection

from storage.rows import Statement, from_json, to_json, unreadable
from tournament.events import EVENT_KINDS, Event
from tournament.match import PersonId


@dataclass(frozen=True, slots=True)
class LogLine:
    at: datetime
    actor: PersonId | None
    event: Event


def append(tournament_id: int | None, line: LogLine) -> Statement:
    values = (tournament_id, line.at.isoformat(), line.actor, type(line.event).__name__, to_json(line.event))
    return "INSERT INTO log (tournament_id, at, actor, kind, details) VALUES (?, ?, ?, ?, ?)", values


async def load_log(
    connection: Connection, tournament_id: int, *, hide: Collection[type[Event]], skip: int, limit: int
) -> list[LogLine]:
    """Returns a page of the tournament's log, newest first."""
    rows = await connection.execute_fetchall(
        "SELECT at, actor, kind, details FROM log WHERE tournament_id = ?"
        f" AND kind NOT IN ({', '.join('?' * len(hide))}) ORDER BY id DESC LIMIT ? OFFSET ?",
        (tournament_id, *(kind.__name__ for kind in hide), limit, skip),
    )
    return [
        LogLine(datetime.fromisoformat(at), actor, _event(kind, details)) for at, actor, kind, details in rows
    ]


def _event(kind: str, details: str) -> Event:
    if kind not in EVENT_KINDS:
        raise unreadable(kind)
    return from_json(EVENT_KINDS[kind], details)
