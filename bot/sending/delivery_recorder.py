"""Stores how deliveries ended. Those that end together share one commit."""

import asyncio
import logging

from bot.health import DATABASE, Health
from bot.sending.delivery import Delivery
from handlers.app.write_path import WritePath
from storage import outbox
from storage.errors import StorageError, UnusableDatabase
from storage.outbox import OutboxRow

_RETRY_AFTER = 1.0  # real seconds

log = logging.getLogger(__name__)


class DeliveryRecorder:
    def __init__(self, writer: WritePath, health: Health) -> None:
        self._writer, self._health = writer, health
        self._unrecorded: dict[int, tuple[OutboxRow, Delivery]] = {}
        self._lock = asyncio.Lock()

    async def record(self, row: OutboxRow, delivery: Delivery) -> None:
        """Stores the outcome. The chat waits for that, so a crash repeats one message at most."""
        self._unrecorded[row.id] = (row, delivery)
        async with self._lock:
            has_failed = False
            while row.id in self._unrecorded:
                try:
                    await self._write()
                    if has_failed:  # this small write may fit a disk on which the intake's still fail
                        self._health.working(DATABASE)
                except UnusableDatabase:
                    await asyncio.Future()  # until the bot stops, which it is about to
                except StorageError as error:
                    has_failed = True
                    self._health.failing(DATABASE, str(error))
                    await asyncio.sleep(_RETRY_AFTER)

    async def _write(self) -> None:
        batch = list(self._unrecorded.values())
        try:
            await self._commit(batch)
        except StorageError:
            raise
        except Exception:
            # Our own fault must not make a row stay, or it would be sent again for ever.
            log.exception("What follows from a delivery could not be stored")
            for row, delivery in batch:
                await self._commit_alone(row, delivery)
        for row, _ in batch:
            del self._unrecorded[row.id]

    async def _commit_alone(self, row: OutboxRow, delivery: Delivery) -> None:
        try:
            await self._commit([(row, delivery)])
        except StorageError:
            raise
        except Exception:
            await self._commit([(row, Delivery())])
            await self._writer.store.refresh(force=True)  # so that the sender forgets the row too

    async def _commit(self, batch: list[tuple[OutboxRow, Delivery]]) -> None:
        deletions = [outbox.delete(row) for row, delivery in batch if delivery.is_finished]
        follow_ups = [delivery.follow_up for _, delivery in batch if delivery.follow_up]
        if not follow_ups:
            await self._writer.store.write(deletions)
            return
        async with self._writer.change() as transaction:
            for follow_up in follow_ups:
                follow_up(transaction)
            for deletion in deletions:
                transaction.unit.write(deletion)
