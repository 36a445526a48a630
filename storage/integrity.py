"""Checks that a file is a whole database of ours, in a format that this release can read."""

import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path

from storage.errors import StorageError, UnusableDatabase, damaged, empty, explained
from storage.files import APPLICATION_ID, has_content


def migrations() -> list[str]:
    """Returns the migration scripts in order. Script N, counting from 1, leads to format N."""
    files = sorted((resources.files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def format_of(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    """Returns the file's format, or 0 if it is empty. Refuses another program's file, or a newer one."""
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise StorageError(f"{path} belongs to another program. Set NOVUSS_DB to another file.")
    refuse_newer(path, version, newest)
    return int(version)


def refuse_newer(path: Path, version: int, newest: int) -> None:
    if version > newest:
        raise UnusableDatabase(
            f"{path} was written by a newer release (format {version}; this one reads up to {newest})."
            " Upgrade novuss-bot. The file was not changed."
        )


def check_sound(path: Path, newest: int | None = None) -> None:
    """Refuses an empty or damaged database. It blocks while it reads the whole file."""
    if not has_content(path):
        raise empty(path)
    try:
        with closing(sqlite3.connect(path)) as connection:
            if format_of(connection, path, newest or len(migrations())) == 0:
                raise empty(path)
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    except sqlite3.Error as error:
        raise explained(error, path) from None
    is_cut_off = path.stat().st_size % page_size != 0  # SQLite would fill the last page with zeros
    if verdict != "ok" or is_cut_off:
        raise damaged(path)
