"""What must still be said or done through Telegram. A row is deleted once it is done."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from aiosqlite import Connection

from storage.rows import Statement


class Priority(IntEnum):
    """How soon a row is sent, the lowest first. In one chat, the first three keep the order of writing."""

    CALL = 0
    REPLY = 1
    NOTICE = 2
    BOARD = 3
    BROADCAST = 4
    TIDY = 5  # holds up nothing, and waits until its chat has been quiet


@dataclass(frozen=True, slots=True)
class OutboxRow:
    id: int
    chat_id: int | None
    priority: Priority
    key: str | None
    queued_at: datetime
    job: bytes  # JSON. As a str, one emoji would make it four times the size, and all rows wait in memory
    starts: int = 0  # how many runs of the bot had begun its work when it was read; only for heavy jobs


async def load_outbox(connection: Connection) -> list[OutboxRow]:
    rows = await connection.execute_fetchall("SELECT * FROM outbox ORDER BY id")
    return [
        OutboxRow(id_, chat_id, Priority(priority), key, datetime.fromisoformat(at), job.encode(), starts)
        for id_, chat_id, priority, key, at, job, starts in rows
    ]


async def last_outbox_id(connection: Connection) -> int:
    rows = await connection.execute_fetchall("SELECT seq FROM sqlite_sequence WHERE name = 'outbox'")
    return max((row["seq"] for row in rows), default=0)


def put(row: OutboxRow) -> Statement:
    values = (row.id, row.chat_id, int(row.priority), row.key, row.queued_at.isoformat(), row.job.decode())
    return "REPLACE INTO outbox VALUES (?, ?, ?, ?, ?, ?, 0)", values


def count_start(row: OutboxRow) -> Statement:
    return "UPDATE outbox SET starts = starts + 1 WHERE id = ?", (row.id,)


def delete(row: OutboxRow) -> Statement:
    return "DELETE FROM outbox WHERE id = ?", (row.id,)
