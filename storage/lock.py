"""One running bot a database. The system drops the lock when its process dies, however it dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from storage.errors import StorageError


@contextmanager
def only_copy(database: Path) -> Iterator[None]:
    lock = FileLock(f"{database.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise StorageError(f"Another novuss-bot is already running on {database}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()
