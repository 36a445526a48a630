"""aiosqlite's connection, with a transaction's statements handed to its thread together.

Each trip to that thread and back costs more than the statement that it carries.
"""

import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from storage.rows import Statement

BUSY_SECONDS = 5  # how long a statement waits for another program's lock


class Connection(aiosqlite.Connection):
    def __init__(self, path: Path) -> None:
        connect = partial(sqlite3.connect, path, timeout=BUSY_SECONDS, isolation_level=None)
        super().__init__(connect, iter_chunk_size=64)

    async def begin(self, statement: str) -> int:
        """Returns the data version, which changes whenever another connection has committed."""
        ((version,),) = await self._run([(statement, ()), ("PRAGMA data_version", ())])
        return int(version)

    async def write_and_commit(self, statements: Sequence[Statement]) -> None:
        await self._run([*statements, ("COMMIT", ())])

    async def empty_log(self) -> bool:
        """Whether it could be done. It does not wait for another program that is still reading the log."""
        try:
            ((is_blocked, _, _),) = await self._run(
                [("PRAGMA busy_timeout = 0", ()), ("PRAGMA wal_checkpoint(TRUNCATE)", ())]
            )
        except sqlite3.OperationalError:  # a full disk, say
            return False
        finally:
            await self._run([(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}", ())])
        return not is_blocked

    async def _run(self, statements: Sequence[Statement]) -> list[Any]:
        """Stops at the first that fails. Returns the rows of the last."""

        def run() -> list[Any]:
            return [self._conn.execute(sql, values).fetchall() for sql, values in statements][-1]

        rows: list[Any] = await self._execute(run)  # type: ignore[no-untyped-call]
        return rows
