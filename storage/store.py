"""The open database, and the unit of work through which every change goes."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from storage import outbox
from storage.connection import Connection
from storage.errors import explained
from storage.outbox import OutboxRow, Priority
from storage.rows import Statement
from storage.schema import migrate, migrations
from storage.snapshot import Snapshot
from storage.snapshots import load_snapshot, snapshot_writes


@dataclass(frozen=True, slots=True)
class Commit:
    queued: list[OutboxRow]
    is_reload: bool = False  # then `queued` is the whole outbox


class UnitOfWork:
    """Collects one transaction's changes in memory. They are written together, or not at all."""

    def __init__(self, snapshot: Snapshot, last_outbox_id: int) -> None:
        self.snapshot = snapshot
        self.last_outbox_id = last_outbox_id
        self.queued: list[OutboxRow] = []
        self.statements: list[Statement] = []
        self.erasures: list[Statement] = []
        self.failure: BaseException | None = None

    def write(self, statement: Statement) -> None:
        self.statements.append(statement)

    def erase(self, statements: Iterable[Statement]) -> None:
        """These reach past the snapshot, so it is read afresh and the write-ahead log is emptied."""
        self.erasures += statements

    def queue(
        self, chat_id: int | None, priority: Priority, job: bytes, now: datetime, key: str | None
    ) -> None:
        self.last_outbox_id += 1
        self.queued.append(OutboxRow(self.last_outbox_id, chat_id, priority, key, now, job))


class Store:
    def __init__(self, path: Path, connection: Connection) -> None:
        self.path = path
        self.snapshot = Snapshot()
        self.listeners: list[Callable[[Commit], None]] = []
        self._connection = connection
        self._lock = asyncio.Lock()  # coroutines on one connection would share one transaction
        self._data_version: int | None = None
        self._last_outbox_id = 0

    @asynccontextmanager
    async def unit_of_work(self) -> AsyncIterator[UnitOfWork]:
        """Commits when the block ends; rolls back on any exception, or if `failure` was set."""
        async with self._lock:
            async with self._transaction("BEGIN IMMEDIATE") as writes:
                unit = UnitOfWork(self.snapshot, self._last_outbox_id)
                yield unit
                if unit.failure:
                    raise unit.failure
                writes += [*unit.erasures, *snapshot_writes(self.snapshot, unit.snapshot), *unit.statements]
                writes += map(outbox.put, unit.queued)
            self.snapshot, self._last_outbox_id = unit.snapshot, unit.last_outbox_id
            if unit.erasures:
                await self._refresh(force=True)
                await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            else:
                self._publish(Commit(unit.queued))

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        async with self._lock, self._transaction("BEGIN"):
            yield self._connection

    async def refresh(self, *, force: bool = False) -> None:
        """Picks up what another process, such as the command line, has written."""
        async with self._lock:
            await self._refresh(force=force)

    async def _refresh(self, *, force: bool) -> None:
        if force:
            self._data_version = None
        async with self._transaction("BEGIN"):
            pass

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[list[Statement]]:
        """Brings the snapshot up to date first. Yields the list of what is to be written at the end."""
        writes: list[Statement] = []
        try:
            if (version := await self._connection.begin(begin)) != self._data_version:
                await self._reload(version)
            yield writes
            await self._connection.write_and_commit(writes)
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError):
                self._data_version = None  # the commit may have gone through all the same
            await self._connection.rollback()
            raise explained(error, self.path) from error.__cause__

    async def _reload(self, version: int) -> None:
        self.snapshot = await load_snapshot(self._connection)
        self._last_outbox_id = await outbox.last_outbox_id(self._connection)
        waiting = await outbox.load_outbox(self._connection)
        self._data_version = version
        self._publish(Commit(waiting, is_reload=True))

    def _publish(self, commit: Commit) -> None:
        for listener in self.listeners:
            listener(commit)


@asynccontextmanager
async def open_store(path: Path, now: datetime) -> AsyncIterator[Store]:
    await asyncio.to_thread(migrate, path, now, migrations())
    connection = Connection(path)
    async with connection:
        connection.row_factory = sqlite3.Row
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        store = Store(path, connection)
        await store.refresh()
        yield store
