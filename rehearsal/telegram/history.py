"""What happened in a chat, written out for people to read."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo

SOUND = "🔔"
_INDENT = " " * len("00:00:00 ")


@dataclass(frozen=True)
class Entry:
    at: datetime
    headline: str
    lines: tuple[str, ...]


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
