"""Tracks which parts of the bot are failing. A failure is logged when it begins and when it ends."""

import logging

log = logging.getLogger(__name__)

TELEGRAM = "Telegram"
DATABASE = "The database"
TIMERS = "The timetable"


class Health:
    def __init__(self) -> None:
        self.troubles: dict[str, str] = {}  # why each failing part fails
        self._has_had_contact = False

    def trouble(self) -> str | None:
        if self.troubles:
            return "; ".join(f"{part} is failing" for part in self.troubles)
        return None if self._has_had_contact else "No contact with Telegram yet"

    def failing(self, part: str, why: str) -> None:
        if self.troubles.get(part) != why:
            log.error("%s is failing, and will be tried again: %s", part, why)
        self.troubles[part] = why

    def working(self, part: str) -> None:
        self._has_had_contact |= part == TELEGRAM
        if self.troubles.pop(part, None) is not None:
            log.info("%s works again", part)
