"""Reads a whole snapshot, and writes only what differs between two."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import aiosqlite
from aiosqlite import Connection

from storage.club import club_writes, load_club
from storage.files import sqlite_uri
from storage.rows import Statement, differences, from_json, to_json
from storage.snapshot import Announcement, Board, Deployment, Inheritance, Invitation, Person, Snapshot
from storage.tournaments import load_tournament, tournament_writes

# Each is a field of Snapshot and a table of (key, facts).
_COLLECTIONS: dict[str, tuple[str, type]] = {
    "people": ("telegram_id", Person),
    "invitations": ("digest", Invitation),
    "boards": ("key", Board),
    "announcements": ("id", Announcement),
}


async def read_snapshot(database: Path, tournament_id: int) -> Snapshot:
    """Reads a database that a bot has open, as if this tournament were the current one."""
    async with aiosqlite.connect(f"{sqlite_uri(database)}?mode=ro", uri=True) as connection:
        connection.row_factory = sqlite3.Row
        await connection.execute_fetchall("BEGIN")
        return await load_snapshot(connection, tournament_id)


async def load_snapshot(connection: Connection, tournament_id: int | None = None) -> Snapshot:
    parts: dict[str, Any] = {
        "tournament": await load_tournament(connection, tournament_id),
        "club": await load_club(connection),
    }
    for table, (key, kind) in _COLLECTIONS.items():
        rows = await connection.execute_fetchall(f"SELECT {key}, facts FROM {table}")
        parts[table] = {row[key]: from_json(kind, row["facts"]) for row in rows}
    for row in await connection.execute_fetchall("SELECT facts FROM deployment"):
        parts["deployment"] = from_json(Deployment, row["facts"])
    for row in await connection.execute_fetchall("SELECT tournament, players, people FROM inheritance"):
        parts["inheritance"] = Inheritance(*row)
    return Snapshot(**parts)


def snapshot_writes(before: Snapshot, after: Snapshot) -> Iterator[Statement]:
    if after.tournament and after.tournament is not before.tournament:
        yield from tournament_writes(before.tournament, after.tournament)
    yield from club_writes(before.club, after.club)
    for table, (key_column, _) in _COLLECTIONS.items():
        for key, value in differences(getattr(before, table), getattr(after, table)):
            if value is None:
                yield f"DELETE FROM {table} WHERE {key_column} = ?", (key,)
            else:
                yield f"REPLACE INTO {table} VALUES (?, ?)", (key, to_json(value))
    if after.deployment is not before.deployment:
        yield "REPLACE INTO deployment VALUES (1, ?)", (to_json(after.deployment),)
