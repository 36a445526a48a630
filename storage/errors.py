"""Storage failures, worded for the operator."""

import sqlite3
from pathlib import Path

_REMEDIES = {
    "SQLITE_FULL": "The disk that holds {path} is full. Free some space; nothing unsaved was confirmed.",
    "SQLITE_IOERR": "{path} could not be written. Check that its disk is connected and has free space.",
    "SQLITE_BUSY": "Another program keeps {path} locked. Close it, and try again.",
    "SQLITE_READONLY": "{path} is read-only. Give this user the right to write to it and to its folder.",
    "SQLITE_CANTOPEN": "{path} cannot be opened. Check that its folder exists and is writable.",
    "SQLITE_NOTADB": "{path} is not a database. Set NOVUSS_DB to the right file, or restore a backup.",
    "SQLITE_CORRUPT": "{path} is damaged. Restore a backup (see docs/operations.md).",
}


class StorageError(Exception):
    """The file cannot be used just now. The message names the cause and the remedy."""


class UnusableDatabase(StorageError):
    """The file is lost to the bot for good, so a running bot must stop."""


def empty(path: Path) -> StorageError:
    return StorageError(f"{path} is empty. Check NOVUSS_DB, or restore a backup (see docs/operations.md).")


def damaged(path: Path) -> StorageError:
    return StorageError(_REMEDIES["SQLITE_CORRUPT"].format(path=path))


def explained(error: BaseException, path: Path) -> BaseException:
    """Turns a fault of the file or the disk into a StorageError. Any other error is returned as it is."""
    code = getattr(error, "sqlite_errorname", "") if isinstance(error, sqlite3.Error) else ""
    remedy = _REMEDIES.get("_".join(code.split("_")[:2]))
    return StorageError(remedy.format(path=path)) if remedy else error
