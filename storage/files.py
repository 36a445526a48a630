"""What a file is, told from its name and its header alone.

SQLite is not asked, since merely opening a file can replay a log into it. A program must not call
these on a database that it has open: closing any handle on a file drops all its locks on that file.
"""

from dataclasses import dataclass
from pathlib import Path, PurePath

from storage.errors import StorageError

APPLICATION_ID = 0x4E4F5655  # "NOVU"
COMPANION_SUFFIXES = ("-wal", "-shm", "-journal", ".lock")

_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100


@dataclass(frozen=True, slots=True)
class Header:
    is_ours: bool
    uses_log: bool  # a database in use has a write-ahead log; a fresh backup has none


def header_of(path: Path) -> Header | None:
    """Reads the header (sqlite.org/fileformat.html), or returns None if this is no SQLite file."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        start = file.read(_HEADER_SIZE)
    if not start.startswith(_MAGIC):
        return None
    return Header(is_ours=start[68:72] == APPLICATION_ID.to_bytes(4), uses_log=start[18:19] == b"\2")


def companion(database: Path, suffix: str) -> Path:
    """Returns the path of one of the database's side files, which lie beside the real file, not a link."""
    return Path(f"{database.resolve()}{suffix}")


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def is_on_network_drive(resolved: PurePath) -> bool:
    """Whether this is a Windows share. A drive letter that is mapped to one resolves to its name."""
    drive = resolved.drive.upper().removeprefix("\\\\?\\")  # the mark of a long path
    return drive.startswith(("\\\\", "UNC\\"))


def sqlite_uri(resolved: PurePath) -> str:
    """Returns the file's URI. SQLite takes no host in one, so a share's server goes into the path."""
    uri = resolved.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def check_place(database: Path) -> None:
    """Refuses a place where a database cannot safely be opened or made."""
    folder, log = database.resolve().parent, companion(database, "-wal")
    if is_on_network_drive(folder):
        raise StorageError(
            f"{database} is on a network drive, where a database is not safe."
            " Set NOVUSS_DB to a file on this computer's own disk."
        )
    if not folder.is_dir():
        raise StorageError(f"The folder {folder} does not exist. Make it, or correct NOVUSS_DB.")
    if database.is_dir():
        raise StorageError(f"{database} is a folder. NOVUSS_DB names a file, such as novuss.db.")
    if not has_content(log):
        return
    header = header_of(database)
    if not has_content(database) or (header and not header.uses_log):
        raise StorageError(
            f"{log} is left from the database that was at {database} before, and would damage another."
            " Put that database back, or move this file and its -shm away. Nothing was changed."
        )


def check_target(target: Path, database: Path) -> None:
    """Refuses to let a command write over a folder, or over any part of a database."""
    if target.is_dir():
        raise StorageError(f"{target} is a folder. Name a file in it.")
    if _is_same(target, database):
        raise StorageError(f"{target} is the database itself. Name another file.")
    for suffix in COMPANION_SUFFIXES:
        name = str(target.resolve())
        is_of_another = name.endswith(suffix) and header_of(Path(name.removesuffix(suffix)))
        if _is_same(target, companion(database, suffix)) or is_of_another:
            raise StorageError(f"{target} is one of the database's own files. Name another file.")


def _is_same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()
