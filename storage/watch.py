"""Notices when the files of an open database are deleted, replaced or overwritten.

SQLite does not: it goes on committing to a file that no longer has a name, and all is gone at the next start.
"""

import os
import sqlite3
import struct
import zlib
from contextlib import ExitStack
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from storage.files import companion

# The start of the -shm file, as sqlite.org/walformat.html gives it, up to the bytes that serve as locks.
_INDEX_START = struct.Struct("=14xHI12x8s56xI")
_ATTEMPTED_AT, _ATTEMPTED = 128, struct.Struct("=I")
_CHUNK = 1 << 16  # bytes; read whole, the file would add its size to the bot's memory


class Loss(Enum):
    FILE_GONE = "was deleted, moved or replaced"
    LOG_GONE = "lost its -wal or -shm file"
    FILE_OVERWRITTEN = "was overwritten"
    LOG_OVERWRITTEN = "had its -wal or -shm file overwritten"

    @property
    def is_still_readable(self) -> bool:
        """Whether the data can still be copied: an open file outlives its name."""
        return self in (Loss.FILE_GONE, Loss.LOG_GONE)


class _Log(NamedTuple):
    """How far the write-ahead log has been written, and copied into the main file, in pages."""

    page_size: int
    written: int
    salt: bytes  # new whenever the log starts again
    copied: int
    being_copied: int

    def had_checkpoint_since(self, earlier: "_Log") -> bool:
        return (self.salt, self.copied) != (earlier.salt, earlier.copied) or self.being_copied > self.copied


class FileWatch:
    """Watches the three files of an open database.

    Close it after the database: closing any handle on a file drops all of the process's locks on it.
    """

    def __init__(self, database: Path) -> None:
        self._paths = [companion(database, suffix) for suffix in ("", "-wal", "-shm")]
        self._opened = [path.stat() for path in self._paths]
        with ExitStack() as handles:
            self._main = handles.enter_context(self._paths[0].open("rb", buffering=0))
            self._index = handles.enter_context(self._paths[2].open("rb", buffering=0))
            # The last connection to close copies the log into the main file, unless it may only read.
            self._reader = sqlite3.connect(f"{self._paths[0].as_uri()}?mode=ro", uri=True)
            handles.callback(self._reader.close)
            self._reader.execute("PRAGMA user_version").fetchall()
            self._log, self._stamp, self._checksum = self._read_log(), self._read_stamp(), self._sum_up()
            self._handles = handles.pop_all()

    def loss(self) -> Loss | None:
        has_main, has_log, has_index = map(_is_in_place, self._paths, self._opened)
        if not has_main:
            return Loss.FILE_GONE
        if not (has_log and has_index):
            return Loss.LOG_GONE
        try:
            log = self._read_log()
            if self._is_log_cut_short(log):
                return Loss.LOG_OVERWRITTEN
            return Loss.FILE_OVERWRITTEN if self._is_overwritten(log) else None
        except struct.error:
            return Loss.LOG_OVERWRITTEN
        except FileNotFoundError:
            return Loss.LOG_GONE

    def allow_last_checkpoint(self) -> None:
        """Lets the closing connection copy the log into the main file. Call it only if that is still ours."""
        self._reader.close()

    def discard_log(self) -> None:
        """Deletes the log, which SQLite would replay into whatever file has the database's name next."""
        for path, opened in zip(self._paths[1:], self._opened[1:], strict=True):
            if _is_in_place(path, opened):
                path.unlink()

    def close(self) -> None:
        self._handles.close()

    def _is_log_cut_short(self, log: _Log) -> bool:
        is_short = self._paths[1].stat().st_size < log.written * log.page_size
        return is_short and self._read_log() == log  # else a checkpoint has just emptied it

    def _is_overwritten(self, log: _Log) -> bool:
        """Whether the main file has changed with no checkpoint, ours or another program's, to explain it."""
        stamp = self._read_stamp()
        checksum = self._checksum if stamp == self._stamp else self._sum_up()
        if checksum != self._checksum and not self._read_log().had_checkpoint_since(self._log):
            return True
        self._log, self._stamp, self._checksum = log, stamp, checksum
        return False

    def _read_log(self) -> _Log:
        self._index.seek(0)
        start = _INDEX_START.unpack(self._index.read(_INDEX_START.size))
        self._index.seek(_ATTEMPTED_AT)
        return _Log(*start, *_ATTEMPTED.unpack(self._index.read(_ATTEMPTED.size)))

    def _read_stamp(self) -> tuple[int, int]:
        status = os.fstat(self._main.fileno())
        return status.st_mtime_ns, status.st_size

    def _sum_up(self) -> int:
        self._main.seek(0)
        checksum = 0
        while chunk := self._main.read(_CHUNK):
            checksum = zlib.crc32(chunk, checksum)
        return checksum


def _is_in_place(path: Path, opened: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), opened)
    except OSError:
        return False
