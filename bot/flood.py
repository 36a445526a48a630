"""One user's flood is dropped before it is stored, so that it costs the others nothing."""

import logging

from bot.rates import Bucket

BURST = 60
SECONDS_EACH = 1.0
_FORGET_ABOVE = 5000
_ROUNDING = 1e-6

log = logging.getLogger(__name__)


class FloodGate:
    def __init__(self) -> None:
        self._buckets: dict[int, Bucket] = {}
        self._flooding: set[int] = set()

    def admits(self, user_id: int, now: float) -> bool:
        if len(self._buckets) > _FORGET_ABOVE:
            self._buckets = {
                user: bucket for user, bucket in self._buckets.items() if not bucket.is_rested(now)
            }
            self._flooding &= self._buckets.keys()
        bucket = self._buckets.setdefault(user_id, Bucket(BURST, SECONDS_EACH))
        if bucket.wait(now) < _ROUNDING:
            bucket.spend(now)
            return True
        if user_id not in self._flooding:
            self._flooding.add(user_id)
            log.warning("A user sends faster than anyone can type; the excess is dropped")
        return False
