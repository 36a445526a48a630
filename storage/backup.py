"""Whole, consistent copies of the database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from storage.errors import StorageError, explained


def back_up(database: Path, target: Path) -> None:
    """Blocking. The copy gets its name only once it is complete."""
    if target.exists() and target.samefile(database):
        raise StorageError(f"{target} is the database itself. Name another file.")
    partial = target.with_name(target.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(database)) as source:
            source.execute("VACUUM INTO ?", (str(partial),))
        partial.replace(target)
    except sqlite3.Error as error:
        partial.unlink(missing_ok=True)
        raise explained(error, target) from None


def back_up_automatically(database: Path, occasion: str, now: datetime) -> Path:
    target = database.parent / "backups" / f"{database.stem}-{now:%Y%m%d-%H%M%S}-{occasion}.db"
    target.parent.mkdir(exist_ok=True)
    back_up(database, target)
    return target
