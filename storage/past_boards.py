"""Boards that stay in a group as a record. They are kept only to take an erased name off them."""

from dataclasses import dataclass
from datetime import datetime

from aiosqlite import Connection

from storage.rows import Statement, from_json, to_json
from storage.snapshot import Board

FORGET_ALL: Statement = ("DELETE FROM past_boards", ())

_OUTDATED = """
    SELECT id, tournament_id, retired_at, erased_now, facts FROM past_boards JOIN (
        SELECT tournament_id, count(*) AS erased_now FROM entries WHERE name = '#' || number GROUP BY 1
    ) USING (tournament_id)
    WHERE erased != erased_now ORDER BY tournament_id, id
"""


@dataclass(frozen=True, slots=True)
class PastBoard:
    id: int
    tournament_id: int
    retired_at: datetime
    erased: int  # how many of its tournament's entries are erased by now
    board: Board


def keep(board: Board, tournament_id: int, now: datetime) -> Statement:
    values = (tournament_id, now.isoformat(), to_json(board))
    return "INSERT INTO past_boards (tournament_id, retired_at, facts) VALUES (?, ?, ?)", values


def note_redrawn(past: PastBoard) -> Statement:
    values = (past.erased, to_json(past.board), past.id)
    return "UPDATE past_boards SET erased = ?, facts = ? WHERE id = ?", values


async def load_outdated(connection: Connection) -> list[PastBoard]:
    """Loads the boards of whose tournament an entry has been erased since they were last drawn."""
    return [
        PastBoard(id_, tournament_id, datetime.fromisoformat(at), erased, from_json(Board, facts))
        for id_, tournament_id, at, erased, facts in await connection.execute_fetchall(_OUTDATED)
    ]
