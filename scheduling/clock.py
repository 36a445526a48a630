"""Time, injected: the real clock in production, a stepped one in rehearsals and tests."""

import asyncio
import heapq
import itertools
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

Cancel = Callable[[], None]

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)  # for what is due at once, however the clock is then corrected
TOLERANCE = timedelta(minutes=1)  # a machine's clock that is no further off counts as right

_DRIFT = timedelta(seconds=5)  # a correction stands until it is this far off
_RESOLUTION = timedelta(seconds=1)  # of Telegram's dates
# For how many seconds Telegram's dates must tell another time before it is believed:
_AGAINST_A_STEADY_CLOCK = 300
_AGAINST_AN_UNTRIED_CLOCK = 20  # just after a start, or after that clock has jumped
_LONGEST_GAP = 30  # seconds between two answers; the rest of a longer silence does not count
_FEWEST_ANSWERS = 5


class Clock(ABC):
    correction = timedelta()  # what `now` adds to the machine's time
    confirmed_correction = timedelta()  # the latest that was beyond doubt
    last_difference = timedelta()  # the correction that the latest answer called for, believed or not

    @abstractmethod
    def now(self) -> datetime:
        """Returns the present moment, in UTC."""

    @abstractmethod
    def monotonic(self) -> float:
        """Counts seconds that never run backwards, for pacing."""

    @abstractmethod
    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def compare(self, telegram_time: datetime, seconds_under_way: float) -> None:  # noqa: B027
        """Hears the date of an answer that has just come. Only a `CorrectedClock` minds it."""

    def recall(self, correction: timedelta) -> None:  # noqa: B027
        """Hears the correction that held in the last run. Only a `CorrectedClock` minds it."""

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


@dataclass(frozen=True, slots=True)
class _Reading:
    """What the three clocks showed when one answer came."""

    telegram: datetime
    machine: datetime
    monotonic: float
    vagueness: timedelta  # the answer was dated at some point of the call, so it may be this much too early

    @property
    def correction(self) -> timedelta:
        return timedelta() if self.bears_out(timedelta()) else self.telegram - self.machine

    def bears_out(self, correction: timedelta) -> bool:
        least, margin = self.telegram - self.machine, _DRIFT if correction else TOLERANCE
        return least - margin <= correction <= least + self.vagueness + margin

    def has_telegram_run_evenly_since(self, earlier: "_Reading") -> bool:
        jump = self.telegram - earlier.telegram - timedelta(seconds=self.monotonic - earlier.monotonic)
        return -self.vagueness - _DRIFT <= jump <= earlier.vagueness + _DRIFT

    def has_machine_run_evenly_since(self, earlier: "_Reading") -> bool:
        jump = self.machine - earlier.machine - timedelta(seconds=self.monotonic - earlier.monotonic)
        return abs(jump) <= _DRIFT


@dataclass(frozen=True, slots=True)
class _Dissent:
    """A run of answers that agree with each other, and with no clock of this machine."""

    latest: _Reading
    seconds: float = 0.0
    answers: int = 1

    def after(self, reading: _Reading) -> "_Dissent":
        if not reading.has_telegram_run_evenly_since(self.latest):
            return _Dissent(reading)
        gap = min(reading.monotonic - self.latest.monotonic, _LONGEST_GAP)
        return _Dissent(reading, self.seconds + gap, self.answers + 1)

    def has_lasted(self, seconds: float) -> bool:
        return self.seconds >= seconds and self.answers >= _FEWEST_ANSWERS


class CorrectedClock(Clock):
    """The machine's clock, corrected by the dates on Telegram's answers.

    Either may be wrong, and a deadline cannot be taken back. So a date is believed at once only if the
    machine's clock or its monotonic count bears it out. Any other must last.
    """

    def __init__(self, machine: Clock, correction: timedelta = timedelta()) -> None:
        self._machine = machine
        self.correction = self.confirmed_correction = correction
        self._believed: _Reading | None = None
        self._dissent: _Dissent | None = None

    def now(self) -> datetime:
        return self._machine.now() + self.correction

    def monotonic(self) -> float:
        return self._machine.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._machine.call_later(seconds, callback)

    def recall(self, correction: timedelta) -> None:
        self.confirmed_correction = correction

    def compare(self, telegram_time: datetime, seconds_under_way: float) -> None:
        vagueness = _RESOLUTION + timedelta(seconds=seconds_under_way)
        reading = _Reading(telegram_time, self._machine.now(), self.monotonic(), vagueness)
        self.last_difference = reading.correction
        self._dissent = self._dissent.after(reading) if self._dissent else _Dissent(reading)
        is_steady = self._believed is not None and reading.has_machine_run_evenly_since(self._believed)
        if reading.bears_out(self.confirmed_correction):
            self._believe(reading, self.confirmed_correction)
        elif (
            (self._believed and reading.has_telegram_run_evenly_since(self._believed))  # the machine jumped
            or (not is_steady and not reading.correction)  # the machine's clock is right by now
            or self._dissent.has_lasted(_AGAINST_A_STEADY_CLOCK if is_steady else _AGAINST_AN_UNTRIED_CLOCK)
        ):
            self._believe(reading, reading.correction)
        elif not is_steady:  # nothing tells which is right, and the earlier time closes nothing too soon
            self.correction = min(self.correction, reading.correction)

    def _believe(self, reading: _Reading, correction: timedelta) -> None:
        self.correction = self.confirmed_correction = correction
        self._believed, self._dissent = reading, None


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
        """Jumps forward, and runs every callback that is then due."""
        self._now = max(self._now, moment.astimezone(UTC))
        while (wake := self.next_wake) and wake <= self._now:
            self._callbacks.pop(heapq.heappop(self._queue)[1])()
