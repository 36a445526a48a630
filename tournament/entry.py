"""One player's entry in a tournament: their details, admission and withdrawal."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import NewType

from tournament.details import DETAILS, Details
from tournament.sheet_rows import ImportedRow

Player = NewType("Player", int)
"""A player's number: small, and never reused."""


_FORMER_KEPT = 5


def placeholder_name(player: Player) -> str:
    """What is left of a name once it is erased."""
    return f"#{player}"


class Admission(StrEnum):
    ACCEPTED = auto()
    WAITING_LIST = auto()
    REJECTED = auto()


class Left(StrEnum):
    """When a player withdrew, which decides what becomes of their place in the playoff."""

    BEFORE_DRAW = auto()
    DURING_GROUP = auto()  # cannot qualify
    BEFORE_PLAYOFF = auto()  # the best non-qualifier takes the seat
    DURING_PLAYOFF = auto()  # the next opponent has a walkover


class Leaving(StrEnum):
    """What a player asked for in mid-set. It is done once their match is off its table."""

    WITHDRAW = auto()
    ERASE = auto()  # withdraw, and be forgotten


class Disqualification(StrEnum):
    """When a player was disqualified, which decides whether taking that back returns them to play."""

    WHILE_IN = auto()
    AFTER_LEAVING = auto()


@dataclass(frozen=True, slots=True)
class Withdrawal:
    when: Left
    serial: int
    disqualification: Disqualification | None = None
    results_struck: bool = False  # their matches count for nobody in the table
    is_tap_taken_back: bool = False  # on the list of regulars, so the player did not leave


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Details):
    """A player's details, with their number and where they stand."""

    number: Player
    telegram_id: int | None = None  # None for a guest
    is_self_attached: bool = False  # the account gave a guest's name and student ID; nobody vouched for it
    applied_at: datetime
    admission: Admission = Admission.ACCEPTED
    checked_in: bool = False
    withdrawal: Withdrawal | None = None
    away_until: datetime | None = None
    has_stepped_out: bool = False
    leaving: Leaving | None = None
    former: tuple[Details, ...] = ()  # the details before each edit, so that an old sheet finds this entry
    sheet_rows: tuple[ImportedRow, ...] = ()
    is_tapped_in: bool = False  # by the staff, on the list of regulars; no application has joined it in chat
    skipped_waiting_list: bool = False  # accepted only because a referee checked them in

    @property
    def details(self) -> Details:
        return Details(*(getattr(self, detail) for detail in DETAILS))

    @property
    def is_active(self) -> bool:
        """Whether the player is accepted or waiting, and has not left."""
        return self.withdrawal is None and self.admission is not Admission.REJECTED

    @property
    def is_accepted(self) -> bool:
        return self.withdrawal is None and self.admission is Admission.ACCEPTED

    @property
    def is_disqualified(self) -> bool:
        return self.withdrawal is not None and self.withdrawal.disqualification is not None

    @property
    def has_results_struck(self) -> bool:
        return self.withdrawal is not None and self.withdrawal.results_struck

    @property
    def is_taken_back(self) -> bool:
        return self.withdrawal is not None and self.withdrawal.is_tap_taken_back

    @property
    def is_unplaced(self) -> bool:
        """Whether the player gets no place and no prize, whatever their results."""
        return self.is_disqualified or self.has_results_struck

    @property
    def is_erased(self) -> bool:
        return self.name == placeholder_name(self.number)

    def with_details(self, details: Details) -> "Entry":
        is_mended = details.filled_from(self.details) != self.details.filled_from(details)
        former = (*self.former, self.details)[-_FORMER_KEPT:] if is_mended else self.former
        return replace(self, **asdict(details), former=former)

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until
