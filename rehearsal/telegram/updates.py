"""The queue of updates, and the long poll that waits on it."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from rehearsal.telegram.wire import ApiError, Json, conflict
from scheduling.clock import Clock

UPDATE_LIFETIME = timedelta(hours=24)
PRESS_LIFETIME = timedelta(seconds=150)
MAX_BATCH = 100
FIRST_ID = 700_000_001


class RawUpdate(dict[str, Any]):
    """An update that was queued as it came, and so need not fit the specification."""


@dataclass(frozen=True)
class _Waiting:
    id: int
    update: Json
    expires: datetime


class Updates:
    def __init__(self, clock: Clock) -> None:
        self.webhook = ""
        self.allowed: list[str] = []  # empty for every kind
        self._clock = clock
        self._next_id = FIRST_ID
        self._waiting: list[_Waiting] = []
        self._poll: asyncio.Future[ApiError | None] | None = None

    @property
    def poll_is_parked(self) -> bool:
        return self._poll is not None and not self._poll.done()

    @property
    def unconfirmed(self) -> int:
        self._expire()
        return len(self._waiting)

    def push(self, kind: str, content: Json) -> None:
        if not self.allowed or kind in self.allowed:
            self._queue({"update_id": self._next_id, kind: content})

    def push_raw(self, update: Json) -> None:
        self._queue(RawUpdate(update, update_id=self._next_id))

    def restart_ids(self, at: int) -> None:
        if self.unconfirmed:
            raise RuntimeError("Telegram restarts its ids only when idle, but updates are still unconfirmed")
        self._next_id = at

    def drop_pending(self) -> None:
        self._waiting.clear()

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._poll is not None and not self._poll.done():
            self._poll.set_result(error)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; make sure that only one bot instance is running"
            )
        )
        self._confirm(offset)
        if seconds > 0 and not self.unconfirmed:
            await self._park(seconds)
        self._expire()
        return [waiting.update for waiting in self._waiting[: min(max(limit, 1), MAX_BATCH)]]

    async def _park(self, seconds: float) -> None:
        # Real seconds: the client's own timeout runs on them, whatever the injected clock does.
        self._poll = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(seconds):
                error = await self._poll
        except TimeoutError:
            return
        if error:
            raise error

    def _queue(self, update: Json) -> None:
        lifetime = PRESS_LIFETIME if "callback_query" in update else UPDATE_LIFETIME
        self._waiting.append(_Waiting(self._next_id, update, self._clock.now() + lifetime))
        self._next_id += 1
        self.end_poll()

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            self._waiting = self._waiting[offset:]
        elif offset <= self._next_id:  # a higher one is left over from before the ids restarted
            self._waiting = [waiting for waiting in self._waiting if waiting.id >= offset]

    def _expire(self) -> None:
        now = self._clock.now()
        self._waiting = [waiting for waiting in self._waiting if now <= waiting.expires]
