"""Keeps a second bot off a database. The system drops the lock when its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from storage.errors import StorageError
from storage.files import companion

_ALREADY_RUNNING = "Another novuss-bot is already running on {database}. Stop it first."
_PATIENCE = 0.2  # seconds; `is_bot_running` holds the lock for an instant


@contextmanager
def only_copy(database: Path, refusal: str = _ALREADY_RUNNING) -> Iterator[None]:
    lock = FileLock(companion(database, ".lock"))
    try:
        lock.acquire(timeout=_PATIENCE)
    except Timeout:
        raise StorageError(refusal.format(database=database)) from None
    try:
        yield
    finally:
        lock.release()


def is_bot_running(database: Path) -> bool:
    try:
        with only_copy(database):
            return False
    except StorageError:
        return True
