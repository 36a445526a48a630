"""Keeps the alarm at the next stored time, and runs what is due once the intake has asked Telegram."""

import asyncio
import logging
from datetime import datetime, timedelta

from bot.health import TIMERS, Health
from handlers.app.timers import Timers
from handlers.app.write_path import WritePath
from scheduling.alarm import Alarm
from scheduling.clock import LONG_AGO
from scheduling.timetable import Contact
from storage.errors import StorageError

AFTER_FAULT = timedelta(seconds=30)

log = logging.getLogger(__name__)


class TimerRunner:
    def __init__(self, writer: WritePath, alarm: Alarm, health: Health) -> None:
        self.rung = asyncio.Event()
        self._alarm, self._health, self._clock = alarm, health, writer.clock
        self._timers = Timers(writer)
        self._failed_at = LONG_AGO
        self._alarm_at: datetime | None = None

    @property
    def _rests_until(self) -> datetime:
        is_set_back = self._clock.now() < self._failed_at
        return LONG_AGO if is_set_back else self._failed_at + AFTER_FAULT

    @property
    def _next_due(self) -> datetime:
        return max(self._timers.next_due, self._rests_until)

    @property
    def is_due(self) -> bool:
        return self._next_due <= self._clock.now()

    def move_alarm(self) -> None:
        """Sets the alarm for what is due next. Call it after anything that may have changed that."""
        due = self._next_due - self._clock.correction  # the alarm goes by the machine's clock
        if due != self._alarm_at:
            self._alarm_at = due
            self._alarm.set(due, self._ring)

    def _ring(self) -> None:
        self._alarm_at = None  # so that it is set again, should it have rung early
        self.rung.set()

    async def do_what_is_due(self, contact: Contact) -> None:
        if contact.asked_at < self._rests_until:
            return
        try:
            await self._timers.do_what_is_due(contact)
            self._health.working(TIMERS)
        except StorageError:
            raise
        except Exception as error:  # results must still be taken
            log.exception("A timed step failed")
            self._health.failing(TIMERS, type(error).__name__)
            self._failed_at = self._clock.now()
