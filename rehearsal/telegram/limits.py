"""How fast a bot may send and edit, measured on the injected clock."""

import math
from collections import defaultdict, deque

from rehearsal.telegram.wire import too_many_requests
from scheduling.clock import Clock

# The stepped clock counts whole microseconds, so an exact wait can fall short by less than one.
_ROUNDING = 1e-6


class _Window:
    """Allows at most `count` in any `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._spent: deque[float] = deque(maxlen=count)

    def wait(self, now: float) -> float:
        return self._spent[0] + self._seconds - now if len(self._spent) == self._spent.maxlen else 0

    def spend(self, now: float) -> None:
        self._spent.append(now)


class _Bucket:
    """Allows a burst, and then one every `seconds`."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst = burst
        self._seconds = seconds
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return self._full_at - (self._burst - 1) * self._seconds - now

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._seconds


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self.enforced = True
        self._clock = clock
        self._pins_wait_until = -math.inf
        self._overall = _Window(30, seconds=1)
        self._groups: defaultdict[int, _Window] = defaultdict(lambda: _Window(20, seconds=60))
        self._private: defaultdict[int, _Bucket] = defaultdict(lambda: _Bucket(3, seconds=1))

    def spend(self, chat_id: int) -> None:
        """Counts one message, or refuses it with 429. A refused one costs nothing."""
        if not self.enforced:
            return
        now = self._clock.monotonic()
        chat = self._groups[chat_id] if chat_id < 0 else self._private[chat_id]
        wait = max(chat.wait(now), self._overall.wait(now)) - _ROUNDING
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        chat.spend(now)
        self._overall.spend(now)

    def limit_pins(self, seconds: float) -> None:
        self._pins_wait_until = self._clock.monotonic() + seconds

    def check_pin(self) -> None:
        """Refuses a pin or an unpin with 429 while those are limited."""
        if (wait := self._pins_wait_until - self._clock.monotonic() - _ROUNDING) > 0:
            raise too_many_requests(math.ceil(wait))
