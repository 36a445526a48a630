"""Opens the database, and runs the statements that begin and end a transaction."""

import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import aiosqlite
from aiosqlite import Connection

from storage.rows import Statement

BUSY_SECONDS = 5  # how long a statement waits for another program's lock

SYNC_TO_THE_DISK = "PRAGMA fullfsync = ON"  # on macOS, a plain sync leaves the data in the drive's cache

_SETUP = f"""
    PRAGMA synchronous = FULL;
    {SYNC_TO_THE_DISK};
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA user_version;  -- a first read, which makes the -wal and -shm files
"""


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Connection]:
    async with aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None) as connection:
        connection.row_factory = sqlite3.Row
        await connection.executescript(_SETUP)
        yield connection


async def data_version(connection: Connection) -> int:
    """Returns a number that changes whenever another connection has committed."""
    ((version,),) = await connection.execute_fetchall("PRAGMA data_version")
    return int(version)


async def write_and_commit(connection: Connection, statements: Iterable[Statement]) -> None:
    """Sends each run of like statements in one call: a trip to SQLite's thread costs more than a row."""
    for sql, run in groupby(statements, key=itemgetter(0)):
        match [values for _, values in run]:
            case [values]:
                await connection.execute_fetchall(sql, values)
            case rows:
                await connection.executemany(sql, rows)
    await connection.commit()


async def empty_log(connection: Connection) -> bool:
    """Tries to empty the write-ahead log, without waiting for its readers. Returns whether it could."""
    try:
        await connection.execute_fetchall("PRAGMA busy_timeout = 0")
        ((is_blocked, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.OperationalError:  # a full disk, say
        return False
    finally:
        await connection.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    return not is_blocked
