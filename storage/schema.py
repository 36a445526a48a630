"""Brings a database file to this release's format, by numbered migrations."""

import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from storage.backup import automatic_name, remove_partial_copies, write_copy
from storage.connection import SYNC_TO_THE_DISK
from storage.errors import explained
from storage.files import APPLICATION_ID
from storage.integrity import check_sound, format_of, migrations
from storage.lock import only_copy

__all__ = ["APPLICATION_ID", "migrate", "migrations"]

_OLDER_BOT = (
    "A novuss-bot of an older release is running on {database}, and could not read it after an upgrade."
    " Stop it, and start this release. The file was not changed."
)


def migrate(path: Path, now: datetime, scripts: Sequence[str], *, holds_lock: bool = False) -> None:
    """Backs the file up and migrates it, blocking. A foreign or newer file is left untouched."""
    try:
        with ExitStack() as stack:
            connection = stack.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
            version = format_of(connection, path, len(scripts))
            connection.execute(SYNC_TO_THE_DISK)
            is_older = 0 < version < len(scripts)
            if is_older and not holds_lock:
                stack.enter_context(only_copy(path, _OLDER_BOT))
            if is_older or holds_lock:
                remove_partial_copies(path)
            if is_older:
                check_sound(path, len(scripts))
                write_copy(path, automatic_name(path, f"before-format-{len(scripts)}", now), now)
                version = format_of(connection, path, len(scripts))  # another command may have been first
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts[version:], start=version + 1):
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
                connection.executescript(f"BEGIN IMMEDIATE; {script}; {stamp} COMMIT;")
    except sqlite3.Error as error:
        raise explained(error, path) from None
