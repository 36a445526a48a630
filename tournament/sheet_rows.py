"""A row of a sign-up sheet, and what a tournament remembers of one."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from tournament.details import Details


@dataclass(frozen=True, slots=True)
class Response:
    """One row of a sheet."""

    row: int
    mark: str  # a hash of what the row says, by which it is known again wherever it has moved
    details: Details
    stamp: datetime | None = None
    is_late: bool = False
    may_be_heading: bool = False


@dataclass(frozen=True, slots=True)
class ImportedRow:
    """What an entry keeps of each row that was its player's."""

    mark: str
    stamp: datetime | None = None


class Decision(StrEnum):
    SAME = auto()
    SEPARATE = auto()  # a person of its own
    LEAVE_OUT = auto()


@dataclass(frozen=True, slots=True)
class RowAnswer:
    """What an organiser has said of a row.

    `other` is the person compared with it, as "#number" or their row's mark, or is empty. For a row that was
    left out over a shared ID it is "student_id": that row comes in once the other's ID is corrected.
    """

    mark: str
    other: str
    decision: Decision
