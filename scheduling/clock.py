"""Time, injected: the real clock in production, a stepped one in rehearsals and tests."""

import asyncio
import heapq
import itertools
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

Cancel = Callable[[], None]

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)  # for what is due at once, however the clock is then corrected
TOLERANCE = timedelta(minutes=1)  # a machine's clock that is no further off counts as right

_DRIFT = timedelta(seconds=5)  # a correction stands until it is this far off
_RESOLUTION = timedelta(seconds=1)  # of Telegram's dates


class Clock(ABC):
    correction = timedelta()  # what `now` adds to the machine's time
    confirmed_correction = timedelta()  # the latest on which two of Telegram's answers have agreed

    @abstractmethod
    def now(self) -> datetime:
        """The moment, in UTC."""

    @abstractmethod
    def monotonic(self) -> float:
        """Seconds that never run backwards, for pacing."""

    @abstractmethod
    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def compare(self, telegram_time: datetime, seconds_under_way: float) -> None:  # noqa: B027
        """Hears the date of an answer that has just come. Only a `CorrectedClock` minds it."""

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        cancel = self.call_later(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            cancel()


class RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return asyncio.get_running_loop().call_later(seconds, callback).cancel


class CorrectedClock(Clock):
    """The machine's clock while that agrees with Telegram's, and Telegram's while it does not."""

    def __init__(self, machine: Clock, correction: timedelta = timedelta()) -> None:
        self._machine = machine
        self.correction = correction

    def now(self) -> datetime:
        return self._machine.now() + self.correction

    def monotonic(self) -> float:
        return self._machine.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._machine.call_later(seconds, callback)

    def compare(self, telegram_time: datetime, seconds_under_way: float) -> None:
        # The answer was dated at some point of the call, so the true difference lies between these two.
        least = telegram_time - self._machine.now()
        most = least + _RESOLUTION + timedelta(seconds=seconds_under_way)
        margin = _DRIFT if self.correction else TOLERANCE
        if least - margin <= self.correction <= most + margin:
            self.confirmed_correction = self.correction
        else:
            is_machine_right = least - TOLERANCE <= timedelta() <= most + TOLERANCE
            self.correction = timedelta() if is_machine_right else least


class SteppedClock(Clock):
    """Stands still until it is moved."""

    def __init__(self, start: datetime) -> None:
        self._start = self._now = start.astimezone(UTC)
        self._tickets = itertools.count()
        self._queue: list[tuple[datetime, int]] = []
        self._callbacks: dict[int, Callable[[], None]] = {}

    def now(self) -> datetime:
        return self._now

    def monotonic(self) -> float:
        return (self._now - self._start).total_seconds()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        ticket = next(self._tickets)
        # A wait that rounded to nothing would be asked for again without end.
        wait = max(timedelta(seconds=seconds), timedelta(microseconds=1))
        heapq.heappush(self._queue, (self._now + wait, ticket))
        self._callbacks[ticket] = callback

        def cancel() -> None:
            self._callbacks.pop(ticket, None)

        return cancel

    @property
    def next_wake(self) -> datetime | None:
        while self._queue and self._queue[0][1] not in self._callbacks:
            heapq.heappop(self._queue)
        return self._queue[0][0] if self._queue else None

    def move_to(self, moment: datetime) -> None:
        """Jump forward, and run every callback that is then due."""
        self._now = max(self._now, moment.astimezone(UTC))
        while (wake := self.next_wake) and wake <= self._now:
            self._callbacks.pop(heapq.heappop(self._queue)[1])()
