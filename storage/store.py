"""The open database, and the unit of work through which every change goes."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from aiosqlite import Connection

from storage import outbox
from storage.backup import automatic_name, new_copy
from storage.club import club_in_tournaments
from storage.connection import connect, data_version, empty_log, write_and_commit
from storage.errors import StorageError, UnusableDatabase, explained
from storage.files import check_place
from storage.integrity import migrations, refuse_newer
from storage.lock import only_copy
from storage.outbox import OutboxRow, Priority
from storage.rows import Statement
from storage.schema import migrate
from storage.snapshot import Snapshot
from storage.snapshot_rows import load_snapshot, snapshot_writes
from storage.watch import FileWatch, Loss

_Found = TypeVar("_Found")


@dataclass(frozen=True, slots=True)
class Commit:
    queued: list[OutboxRow]
    is_reload: bool = False  # then `queued` is the whole outbox


class UnitOfWork:
    """Collects one transaction's changes in memory. They are written together, or not at all."""

    def __init__(self, connection: Connection, snapshot: Snapshot, last_outbox_id: int) -> None:
        self.connection = connection  # only for reading what the snapshot does not hold
        self.snapshot = snapshot
        self.last_outbox_id = last_outbox_id
        self.queued: list[OutboxRow] = []
        self.statements: list[Statement] = []
        self.erasures: list[Statement] = []
        self.failure: BaseException | None = None

    def write(self, statement: Statement) -> None:
        self.statements.append(statement)

    def erase(self, statements: Iterable[Statement]) -> None:
        """Adds statements that erase. The snapshot is then read afresh, and the write-ahead log emptied."""
        self.erasures += statements

    def queue(
        self, chat_id: int | None, priority: Priority, job: bytes, now: datetime, key: str | None
    ) -> None:
        self.last_outbox_id += 1
        self.queued.append(OutboxRow(self.last_outbox_id, chat_id, priority, key, now, job))


class Store:
    def __init__(self, path: Path, connection: Connection, watch: FileWatch, newest_format: int) -> None:
        self.path = path
        self.snapshot = Snapshot()
        self.listeners: list[Callable[[Commit], None]] = []
        self._connection, self._watch, self._newest_format = connection, watch, newest_format
        self._lock = asyncio.Lock()  # coroutines on one connection would share one transaction
        self._data_version: int | None = None
        self._last_outbox_id = 0
        self._log_holds_erased = False
        self._loss_report: str | None = None

    @asynccontextmanager
    async def unit_of_work(self) -> AsyncIterator[UnitOfWork]:
        """Commits when the block ends; rolls back on any exception, or if `failure` was set."""
        async with self._lock:
            async with self._transaction("BEGIN IMMEDIATE") as writes:
                unit = UnitOfWork(self._connection, self.snapshot, self._last_outbox_id)
                yield unit
                if unit.failure:
                    raise unit.failure
                writes += [*unit.erasures, *snapshot_writes(self.snapshot, unit.snapshot), *unit.statements]
                writes += map(outbox.put, unit.queued)
            self.snapshot, self._last_outbox_id = unit.snapshot, unit.last_outbox_id
            if unit.erasures:
                self._log_holds_erased = True
                await self._refresh(force=True)
            else:
                self._publish(Commit(unit.queued))

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        async with self._lock, self._transaction("BEGIN"):
            yield self._connection

    async def write(self, statements: Iterable[Statement]) -> None:
        """Commits rows that the snapshot does not hold. It reads nothing first, so it is quicker."""
        async with self._lock:
            async with self._guarded():
                await write_and_commit(self._connection, [("BEGIN IMMEDIATE", ()), *statements])
            await self._check_files()

    async def read(self, query: Callable[[Connection], Awaitable[_Found]]) -> _Found:
        """Runs a query of one statement, which needs no transaction around it."""
        async with self._lock, self._guarded():
            return await query(self._connection)

    async def refresh(self, *, force: bool = False) -> None:
        """Picks up what another process, such as the command line, has written, and ends an erasure."""
        async with self._lock:
            await self._refresh(force=force)

    def resume_erasure(self) -> None:
        """Has the write-ahead log emptied, in case the last run ended with erased data still in it."""
        self._log_holds_erased = True

    async def prepare_to_close(self) -> None:
        async with self._lock:
            with suppress(UnusableDatabase):
                await self._check_files()
                self._watch.allow_last_checkpoint()

    async def _refresh(self, *, force: bool) -> None:
        if force:
            self._data_version = None
        async with self._transaction("BEGIN"):
            pass
        if self._log_holds_erased:
            self._log_holds_erased = not await empty_log(self._connection)

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[list[Statement]]:
        """Brings the snapshot up to date first. Yields the list of what is to be written at the end."""
        writes: list[Statement] = []
        async with self._guarded():
            await self._connection.execute_fetchall(begin)
            if (version := await data_version(self._connection)) != self._data_version:
                await self._reload(version)
            yield writes
            await write_and_commit(self._connection, writes)
        if writes:
            await self._check_files()  # nobody may be told of a commit that went into a lost file

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        """Refuses to work on a lost file. After a failure it rolls back, and puts the cause into words."""
        await self._check_files()
        try:
            yield
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError):
                self._data_version = None  # the commit may have gone through all the same
            await self._connection.rollback()
            raise explained(error, self.path) from error.__cause__

    async def _check_files(self) -> None:
        if self._loss_report is None and (loss := self._watch.loss()):
            self._loss_report = f"{self.path.resolve()} {loss.value} while it was in use, so the bot stops."
            self._loss_report += f" {await self._rescue(loss)} To restore, see docs/operations.md."
        if self._loss_report:
            raise UnusableDatabase(self._loss_report)

    async def _rescue(self, loss: Loss) -> str:
        """Saves what can be saved, and returns the sentence that says so."""
        outcome = "What it held could not be saved."
        if loss.is_still_readable:
            now = datetime.now(UTC)
            try:
                copy = automatic_name(self.path, "rescued", now)
                with new_copy(copy, now) as partial:
                    await self._connection.execute_fetchall("VACUUM INTO ?", (str(partial),))
            except (OSError, StorageError, sqlite3.Error):
                return "No copy of it could be made."  # so the log stays: its database may yet be found
            outcome = f"All that it held is saved in {copy.resolve()}."
        if loss is Loss.LOG_GONE:
            self._watch.allow_last_checkpoint()  # the main file is still ours, and is made whole
        self._watch.discard_log()
        return outcome

    async def _reload(self, version: int) -> None:
        ((file_format,),) = await self._connection.execute_fetchall("PRAGMA user_version")
        refuse_newer(self.path, file_format, self._newest_format)
        self.snapshot = await load_snapshot(self._connection)
        self._last_outbox_id = await outbox.last_outbox_id(self._connection)
        waiting = await outbox.load_outbox(self._connection)
        self._data_version = version
        self._publish(Commit(waiting, is_reload=True))

    def _publish(self, commit: Commit) -> None:
        for listener in self.listeners:
            listener(commit)


@asynccontextmanager
async def open_store(path: Path, now: datetime, *, as_only_bot: bool = False) -> AsyncIterator[Store]:
    """Migrates and opens the database. `as_only_bot` locks out a second bot, and any upgrade."""
    async with AsyncExitStack() as outer:
        check_place(path)
        if as_only_bot:
            outer.enter_context(only_copy(path))
        scripts = migrations()
        await asyncio.to_thread(migrate, path, now, scripts, holds_lock=as_only_bot)
        async with connect(path) as connection:
            store = Store(path, connection, outer.enter_context(closing(FileWatch(path))), len(scripts))
            try:
                await store.refresh()
                await _find_regulars(store)
                yield store
            finally:
                await store.prepare_to_close()


async def _find_regulars(store: Store) -> None:
    """Completes the migration to format 3, which SQL alone cannot: final places follow from the rules."""
    if store.snapshot.club.stages:
        return
    async with store.reading() as connection:
        club = await club_in_tournaments(connection)
    if club.stages:
        async with store.unit_of_work() as unit:
            if not unit.snapshot.club.stages:  # another command may have been first
                unit.snapshot = replace(unit.snapshot, club=club)
