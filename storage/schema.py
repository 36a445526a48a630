"""Brings a database file to this release's format, by numbered migrations."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from importlib import resources
from pathlib import Path

from storage.backup import back_up_automatically
from storage.errors import StorageError, explained

APPLICATION_ID = 0x4E4F5655  # "NOVU"


def migrations() -> list[str]:
    """Migration N, counting from 1, leads to format N."""
    files = sorted((resources.files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def migrate(path: Path, now: datetime, scripts: Sequence[str]) -> None:
    """Blocking. A file that is not ours, or is from a newer release, is left untouched."""
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = _version(connection, path, len(scripts))
            if 0 < version < len(scripts):
                back_up_automatically(path, f"before-format-{len(scripts)}", now)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts[version:], start=version + 1):
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
                connection.executescript(f"BEGIN IMMEDIATE; {script}; {stamp} COMMIT;")
    except sqlite3.Error as error:
        raise explained(error, path) from None


def _version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise StorageError(f"{path} belongs to another program. Set NOVUSS_DB to another file.")
    if version > newest:
        raise StorageError(
            f"{path} was written by a newer release (format {version}; this one reads up to {newest})."
            " Upgrade novuss-bot. The file was not changed."
        )
    return int(version)
