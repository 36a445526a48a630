"""Keeps a stored job that ends the bot, as by taking all memory, from doing so after every start."""

from contextlib import suppress

from storage import outbox
from storage.errors import StorageError
from storage.outbox import OutboxRow
from storage.store import Store

MOST_STARTS = 3  # the first may have ended for some other reason


class StoppedTheBot(Exception):
    """The bot has ended during this job too often."""


class CrashGuard:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._begun: set[int] = set()  # in this run

    async def begin(self, row: OutboxRow) -> None:
        """Stores that this run has begun the job, or raises StoppedTheBot. Call it just before the work."""
        if row.id in self._begun:
            return
        if row.starts >= MOST_STARTS:
            raise StoppedTheBot(f"{row.starts} runs of the bot have ended during this job")
        with suppress(StorageError):  # the intake reports that
            await self._store.write([outbox.count_start(row)])
            self._begun.add(row.id)
