"""What happened in a chat, written out for people to read."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo

from rehearsal.telegram.messages import ChatMessage

SOUND = "🔔"
_INDENT = " " * len("00:00:00 ")


@dataclass(frozen=True)
class Entry:
    at: datetime
    headline: str
    lines: tuple[str, ...]


def describe(message: ChatMessage) -> list[str]:
    lines = message.text.splitlines()
    if message.file:
        lines.insert(0, f"({'photo' if message.file.is_photo else 'document'}: {message.file.name})")
    if "sticker" in message.details:
        lines.insert(0, "(sticker)")
    return lines + [" ".join(f"[{button.text}]" for button in row) for row in message.rows]


def describe_keyboard(rows: list[list[str]]) -> list[str]:
    return [" ".join(f"‹{key}›" for key in row) for row in rows]


def write_out(entries: Iterable[Entry], zone: tzinfo) -> str:
    lines = []
    day = None
    for entry in entries:
        at = entry.at.astimezone(zone)
        if at.date() != day:
            day = at.date()
            lines.append(f"--- {day} ({at:%Z}) ---")
        lines.append(f"{at:%H:%M:%S} {entry.headline}")
        lines.extend(f"{_INDENT}{line}".rstrip() for line in entry.lines)
    return "\n".join(lines)
