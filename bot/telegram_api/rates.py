"""Two ways to keep to a rate. Times are monotonic seconds."""

from collections import deque


class Bucket:
    """Allows a burst, then one for every `interval`."""

    def __init__(self, burst: int, interval: float) -> None:
        self._slack = (burst - 1) * interval
        self._interval = interval
        self._full_at = float("-inf")

    def wait(self, now: float) -> float:
        return max(0.0, self._full_at - self._slack - now)

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._interval

    def until_rested(self, now: float) -> float:
        return max(0.0, self._full_at - now)


class Window:
    """Allows `count` within any `span`."""

    def __init__(self, count: int, span: float) -> None:
        self._count, self._span = count, span
        self._times: deque[float] = deque(maxlen=count)

    def wait(self, now: float, sparing: int = 0) -> float:
        """Returns the seconds until there is room for one, with `sparing` more left over."""
        most = self._count - sparing
        return max(0.0, self._times[-most] + self._span - now) if len(self._times) >= most else 0.0

    def spend(self, now: float) -> None:
        self._times.append(now)

    def postpone(self, spent_at: float, until: float) -> None:
        """Counts the one that was spent at `spent_at` as spent at `until`."""
        if spent_at in self._times:
            self._times.remove(spent_at)
        self._times = deque(sorted([*self._times, until]), self._count)

    def until_rested(self, now: float) -> float:
        return max(0.0, self._times[-1] + self._span - now) if self._times else 0.0


def backoff(failures: int) -> float:
    """Gives the seconds to wait after so many failures in a row. They are few, as an evening cannot wait."""
    return min(10.0, 0.25 * 2.0 ** min(failures - 1, 6))
