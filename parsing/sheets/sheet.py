"""What is wanted from a sheet, and what was read from it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class Wanted:
    """A column to read beside the names, if the sheet has it."""

    labels: Collection[str] = ()  # its headings, unless `topics.py` knows them
    clean: Callable[[str], str | None] | None = None  # gives None for an answer that refuses the sheet
    choices: Sequence[str] = ()  # the usual answers, by which the column is found under any heading


@dataclass(frozen=True, slots=True)
class Calendar:
    """What it takes to read time stamps."""

    zone: ZoneInfo  # of a stamp with no offset
    now: datetime
    deadline: datetime


@dataclass(frozen=True, slots=True)
class SheetRow:
    row: int  # as a spreadsheet numbers it
    name: str
    answers: Mapping[str, str]  # by the key of the wanted column; what was not answered is left out
    stamp: datetime | None = None
    late: bool = False  # stamped after applications closed (6.2)
    may_be_heading: bool = False  # it tops a list with no known headings, and is unlike the rows below


@dataclass(frozen=True, slots=True)
class Sheet:
    """The rows of a sheet. Each filled row but the header is either in `rows` or in `passed_over`.

    A column is named by its heading, or by its letter if it has none.
    """

    rows: tuple[SheetRow, ...]
    used: Mapping[str, tuple[str, ...]]  # the columns read for "name", "stamp" and each wanted key
    unused: tuple[str, ...]  # the other columns that hold anything
    guessed: frozenset[str]  # the keys of `used` whose columns have no heading that says so
    passed_over: tuple[int, ...]  # rows with no applicant: a title, a note, a total, the header again
    unsure_stamps: tuple[int, ...]  # rows whose day and month, if swapped, would change the queue
