"""Reads and writes a tournament's facts."""

import json
from collections.abc import Callable, Iterable, Iterator

from aiosqlite import Connection

from storage.rows import Statement, differences, from_json, to_json
from tournament.consequences import differing_matches
from tournament.entry import Entry
from tournament.formats.plan import Draw
from tournament.match import Match
from tournament.progress import Progress
from tournament.seeds import Seeds
from tournament.settings import Settings
from tournament.state import Tournament

ENTRY_COLUMNS = ("number", "name", "student_id", "telegram_id")  # the rest of an entry is JSON


async def load_tournament(connection: Connection, tournament_id: int | None = None) -> Tournament | None:
    """Loads the tournament with this id, or else the current one."""
    found = await connection.execute_fetchall(
        "SELECT * FROM tournaments WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT 1", (tournament_id,)
    )
    row = next(iter(found), None)
    if row is None:
        return None
    key = (row["id"],)
    entry_rows = await connection.execute_fetchall(
        "SELECT * FROM entries WHERE tournament_id = ? ORDER BY number", key
    )
    entries = [
        from_json(
            Entry, json.dumps(json.loads(entry["facts"]) | {name: entry[name] for name in ENTRY_COLUMNS})
        )
        for entry in entry_rows
    ]
    match_rows = await connection.execute_fetchall("SELECT facts FROM matches WHERE tournament_id = ?", key)
    matches = [from_json(Match, match["facts"]) for match in match_rows]
    return Tournament(
        id=row["id"],
        settings=from_json(Settings, row["settings"]),
        seeds=from_json(Seeds, row["seeds"]),
        entries={entry.number: entry for entry in entries},
        progress=from_json(Progress, row["progress"]),
        draw=from_json(Draw, row["draw"]) if row["draw"] else None,
    ).derived_from({match.id: match for match in matches})


async def load_tournaments(connection: Connection, numbers: Iterable[int]) -> list[Tournament]:
    return [found for number in numbers if (found := await load_tournament(connection, number))]


async def load_latest(connection: Connection, is_wanted: Callable[[Settings], bool]) -> Tournament | None:
    """Loads the latest tournament whose settings are as wanted."""
    for row in await connection.execute_fetchall("SELECT id, settings FROM tournaments ORDER BY id DESC"):
        if is_wanted(from_json(Settings, row["settings"])):
            return await load_tournament(connection, row["id"])
    return None


def tournament_writes(before: Tournament | None, after: Tournament) -> Iterator[Statement]:
    if before is None or before.id != after.id:
        before = Tournament(after.id, after.settings, after.seeds)
        values = (after.id, to_json(after.settings), to_json(after.seeds), to_json(before.progress))
        yield "INSERT INTO tournaments (id, settings, seeds, progress) VALUES (?, ?, ?, ?)", values
    for column in ("settings", "seeds", "draw", "progress"):
        if (value := getattr(after, column)) is not getattr(before, column):
            yield f"UPDATE tournaments SET {column} = ? WHERE id = ?", (value and to_json(value), after.id)
    for number, entry in differences(before.entries, after.entries):
        if entry is None:
            yield "DELETE FROM entries WHERE tournament_id = ? AND number = ?", (after.id, number)
            continue
        columns = (getattr(entry, name) for name in ENTRY_COLUMNS)
        facts = to_json(entry, exclude=set(ENTRY_COLUMNS))
        yield "REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)", (after.id, *columns, facts)
    for old, new in differing_matches(before, after):
        if new and new.has_facts:
            yield "REPLACE INTO matches VALUES (?, ?, ?)", (after.id, new.id, to_json(new))
        elif old and old.has_facts:
            yield "DELETE FROM matches WHERE tournament_id = ? AND id = ?", (after.id, old.id)
