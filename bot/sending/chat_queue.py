"""One chat's share of the outbox. It has one message in flight at a time, which keeps the chat's order.

A side task, such as a pin or the making of a document, holds only its own row, and the others pass it.
"""

import math
from collections.abc import Callable

from bot.sending.delivery import ApiCall
from bot.telegram_api.rates import Bucket, Window
from handlers.app.jobs import Job
from storage.outbox import OutboxRow, Priority

# Telegram counts arrivals and we count departures, so each span has a margin for the network's jitter.
JITTER = 0.025
SECOND = 1 + JITTER
MINUTE = 61.0


class ChatQueue:
    def __init__(self, chat_id: int | None) -> None:
        self.chat_id = chat_id
        self.rows: list[OutboxRow] = []
        self.budget = Window(20, MINUTE) if chat_id and chat_id < 0 else Bucket(3, SECOND)
        self.is_busy = False
        self.failures = 0
        self.retry_at = 0.0  # after a failure
        self.limited_until = 0.0  # after a 429
        self.rests: dict[str, float] = {}  # by key, for boards
        self.cancel_timer: Callable[[], None] = lambda: None
        # These two go by `_place_of`, so a row inherits them from the one that it replaces.
        self._holds: dict[str | int, float] = {}
        self._prepared: dict[str | int, tuple[Job, ApiCall]] = {}

    def add(self, row: OutboxRow) -> None:
        if row.key:
            self.rows = [other for other in self.rows if other.key != row.key]
        self.rows.append(row)

    def discard(self, row: OutboxRow) -> None:
        self.rows = [other for other in self.rows if other.id != row.id]
        self._prepared.pop(_place_of(row), None)

    def clear(self) -> None:
        """Forgets the rows, and the documents made for them: those may hold a name that is now erased."""
        self.rows.clear()
        self._prepared.clear()

    def hold(self, row: OutboxRow, until: float = math.inf) -> None:
        self._holds[_place_of(row)] = until

    def release(self, row: OutboxRow) -> None:
        self._holds.pop(_place_of(row), None)

    def keep_prepared(self, row: OutboxRow, job: Job, api_call: ApiCall) -> None:
        self._prepared[_place_of(row)] = (job, api_call)

    def prepared_for(self, row: OutboxRow, job: Job) -> ApiCall | None:
        kept_for, api_call = self._prepared.get(_place_of(row), (None, None))
        return api_call if kept_for == job else None

    def head(self, now: float) -> OutboxRow:
        """Returns the row to go next: messages in their order, then boards, broadcasts and tidying."""
        rows = [row for row in self.rows if row.priority is not Priority.TIDY]
        if all(self._held(row, now) for row in rows):
            rows = self.rows
        return min(rows, key=lambda row: (self._rest(row, now), max(row.priority, Priority.NOTICE), row.id))

    def urgency(self) -> Priority:
        """Returns the highest priority in the queue, so that a call hurries the messages before it."""
        return min(row.priority for row in self.rows)

    def wait(self, now: float) -> float:
        held = max(self.retry_at, self.limited_until) - now
        head = self.head(now)
        refill = self.budget.until_rested(now) if head.priority is Priority.TIDY else self.budget.wait(now)
        return max(held, refill, self._rest(head, now))

    def is_forgettable(self, now: float) -> bool:
        has_memory = max(self.limited_until, *self.rests.values(), now) > now or self.budget.until_rested(now)
        return not (self.rows or self.is_busy or has_memory)

    def _held(self, row: OutboxRow, now: float) -> float:
        return max(0.0, self._holds.get(_place_of(row), now) - now)

    def _rest(self, row: OutboxRow, now: float) -> float:
        rested_at = self.rests.get(row.key or "", now) if row.priority is Priority.BOARD else now
        return max(self._held(row, now), rested_at - now)


def _place_of(row: OutboxRow) -> str | int:
    return row.key or row.id
