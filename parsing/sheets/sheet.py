"""What was read from a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class SheetRow:
    row: int  # as a spreadsheet numbers it
    name: str
    faculty: str | None  # as written
    student_id: str | None
    stamp: datetime | None
    late: bool  # stamped after applications closed (6.2)
    category: str | None = None  # as written


@dataclass(frozen=True, slots=True)
class Sheet:
    """Every filled row but the header is either in `rows`, repeats included, or in `passed_over`.

    A column is named by its heading, or by its letter if it has none.
    """

    rows: tuple[SheetRow, ...]
    used: Mapping[str, tuple[str, ...]]  # the columns read for each `Detail`, and for "stamp"
    unused: tuple[str, ...]  # the other columns that hold anything
    passed_over: tuple[int, ...] = ()  # rows with no applicant: a title, a note, a total, the header again
    unsure_stamps: tuple[int, ...] = ()  # rows whose day and month, if swapped, would change the queue
