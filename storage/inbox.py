"""Raw updates, stored before Telegram is told that we have them."""

from dataclasses import dataclass
from datetime import datetime

from aiosqlite import Connection

from storage.rows import Statement


@dataclass(frozen=True, slots=True)
class InboxRow:
    update_id: int
    sender: int | None
    received_at: datetime
    body: str


def put(row: InboxRow) -> Statement:
    """Stores an update unless its id is among the recent ones. Ids may start again lower at any time."""
    values = (row.update_id, row.sender, row.received_at.isoformat(), row.body)
    return "INSERT OR IGNORE INTO inbox (update_id, sender, received_at, body) VALUES (?, ?, ?, ?)", values


def mark_done(row: InboxRow) -> Statement:
    return "UPDATE inbox SET state = 'done', body = NULL, sender = NULL WHERE update_id = ?", (row.update_id,)


def set_aside(row: InboxRow) -> Statement:
    return "UPDATE inbox SET state = 'failed' WHERE update_id = ?", (row.update_id,)


def start_afresh() -> list[Statement]:
    """Empties the inbox for another bot, whose ids may clash with ours. Unhandled typed text is kept."""
    return [
        ("DELETE FROM inbox WHERE state != 'waiting' OR json_extract(body, '$.message.text') IS NULL", ()),
        ("UPDATE inbox SET update_id = -position", ()),
    ]


async def load_waiting(connection: Connection) -> list[InboxRow]:
    rows = await connection.execute_fetchall(
        "SELECT update_id, sender, received_at, body FROM inbox WHERE state = 'waiting' ORDER BY position"
    )
    return [InboxRow(id_, sender, datetime.fromisoformat(at), body) for id_, sender, at, body in rows]
