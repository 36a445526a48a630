"""Wakes the bot at the next stored time."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol

from scheduling.clock import Cancel, Clock


class Alarm(Protocol):
    def set(self, moment: datetime, wake: Callable[[], None]) -> None:
        """Replaces whatever was set before. A moment in the past rings at once."""

    def stop(self) -> None: ...


class SchedulerAlarm:
    """An alarm on the wall clock, through APScheduler. It stores nothing, as the database has the times."""

    def __init__(self) -> None:
        from apscheduler.schedulers.asyncio import AsyncIOScheduler

        self._scheduler = AsyncIOScheduler(timezone=UTC)

    def set(self, moment: datetime, wake: Callable[[], None]) -> None:
        async def ring() -> None:  # a plain function would be run in another thread
            wake()

        if not self._scheduler.running:
            self._scheduler.start()
        # By default, a job that is more than a second late is dropped.
        self._scheduler.add_job(
            ring,
            "date",
            run_date=moment,
            id="due",
            replace_existing=True,
            misfire_grace_time=None,
            max_instances=2,
        )

    def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)


class ClockAlarm:
    """An alarm on any clock. APScheduler cannot be sped up, so rehearsals use this one."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancel: Cancel | None = None

    def set(self, moment: datetime, wake: Callable[[], None]) -> None:
        self.stop()
        self._cancel = self._clock.call_later((moment - self._clock.now()).total_seconds(), wake)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
