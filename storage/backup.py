"""Whole, consistent copies of the database, safe to take while the bot runs.

A copy has one table more than its source: `backup`, with the time at which it was made. That is how a
bot which starts on the copy knows of the restore.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from glob import escape
from pathlib import Path
from secrets import token_hex

from aiosqlite import Connection

from storage.connection import SYNC_TO_THE_DISK
from storage.errors import StorageError, explained
from storage.files import check_target, companion, has_content, header_of, sqlite_uri
from storage.integrity import check_sound
from storage.lock import is_bot_running
from storage.rows import Statement, from_json
from storage.snapshot import Deployment

FORGET_RESTORE: Statement = ("DROP TABLE IF EXISTS backup", ())

_FOLDER = "backups"
_PARTIAL = ".????????.partial*"  # a pattern for what follows a copy's name; SQLite may add -journal
_ABANDONED_AFTER = 600  # seconds without a write
_HAS_STAMP = "SELECT count(*) FROM sqlite_master WHERE name = 'backup'"
_TOURNAMENTS = "SELECT count(*) FROM tournaments"


def back_up(database: Path, target: Path, now: datetime | None = None) -> None:
    """Copies the database, blocking. It refuses a damaged source, and replaces no file but a backup."""
    check_target(target, database)
    check_sound(database)
    if target.exists():
        _check_replaceable(target, database)
    write_copy(database, target, now or _corrected_now(database))


def back_up_automatically(database: Path, occasion: str, now: datetime) -> Path:
    target = automatic_name(database, occasion, now)
    back_up(database, target, now)
    return target


def automatic_name(database: Path, occasion: str, now: datetime) -> Path:
    folder = database.parent / _FOLDER
    folder.mkdir(exist_ok=True)
    return folder / f"{database.stem}-{now:%Y%m%d-%H%M%S}-{occasion}.db"


def remove_partial_copies(database: Path) -> None:
    """Removes what is left of automatic copies that were cut short. The caller must hold the lock."""
    for partial in (database.parent / _FOLDER).glob(f"{escape(database.stem)}-????????-??????-*{_PARTIAL}"):
        with suppress(OSError):  # no reason not to start
            partial.unlink()


def write_copy(database: Path, target: Path, now: datetime) -> None:
    """Copies the database, blocking, and checks neither source nor target."""
    with new_copy(target, now) as partial, closing(sqlite3.connect(database)) as source:
        source.execute("VACUUM INTO ?", (str(partial),))


@contextmanager
def new_copy(target: Path, now: datetime) -> Iterator[Path]:
    """Yields where to write. The copy gets its name only once it is complete and on the disk."""
    place = target.resolve()
    for earlier in place.parent.glob(escape(place.name) + _PARTIAL):
        with suppress(OSError):
            if time.time() - earlier.stat().st_mtime > _ABANDONED_AFTER:  # else another command may be at it
                earlier.unlink()
    partial = place.with_name(f"{place.name}.{token_hex(4)}.partial")
    try:
        yield partial
        with closing(sqlite3.connect(partial)) as copy, copy:  # its commit syncs the whole file
            copy.execute(SYNC_TO_THE_DISK)
            copy.execute(*FORGET_RESTORE)
            copy.execute("CREATE TABLE backup (made_at TEXT NOT NULL)")
            copy.execute("INSERT INTO backup VALUES (?)", (now.isoformat(),))
        partial.replace(place)
    except sqlite3.Error as error:
        raise explained(error, target) from None
    finally:
        partial.unlink(missing_ok=True)


async def restored_from(connection: Connection) -> datetime | None:
    """Returns when the backup was made, if this file is a backup on which no bot has started yet."""
    ((has_stamp,),) = await connection.execute_fetchall(_HAS_STAMP)
    rows = await connection.execute_fetchall("SELECT made_at FROM backup") if has_stamp else []
    return next((datetime.fromisoformat(made_at) for (made_at,) in rows), None)


def _corrected_now(database: Path) -> datetime:
    """Returns the time, with the correction of this machine's clock that a running bot has stored."""
    with closing(sqlite3.connect(database)) as source:
        rows = source.execute("SELECT facts FROM deployment").fetchall()
    correction = from_json(Deployment, rows[0][0]).clock_correction if rows else timedelta()
    return datetime.now(UTC) + (correction if correction and is_bot_running(database) else timedelta())


def _check_replaceable(target: Path, database: Path) -> None:
    if target.is_file() and not has_content(target):
        return
    header = header_of(target)
    if header is None or not header.is_ours:
        raise StorageError(f"{target} exists, and is not a backup. Name another file.")
    if has_content(companion(target, "-wal")) or (header.uses_log and not _count_in(target, _HAS_STAMP)):
        raise StorageError(f"{target} is another novuss database, not a backup. Name another file.")
    with closing(sqlite3.connect(database)) as source:
        (tournaments,) = source.execute(_TOURNAMENTS).fetchone()
    if _count_in(target, _TOURNAMENTS) > tournaments:
        raise StorageError(
            f"{target} holds a tournament that {database} lacks. Check NOVUSS_DB, or name another file."
        )


def _count_in(file: Path, query: str) -> int:
    """Runs a count without changing the file. One that is too damaged to be read counts 0."""
    try:
        with closing(sqlite3.connect(f"{sqlite_uri(file.resolve())}?immutable=1", uri=True)) as connection:
            return int(connection.execute(query).fetchone()[0])
    except sqlite3.DatabaseError:
        return 0
