"""What an entry says of its player. Each detail is declared once, as a field of `Details`.

The form, the import, the card, the documents, the export and erasure all loop over `DETAILS`.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from enum import Enum, auto
from typing import Annotated, Any, Self, get_args

from tournament.text import JOINERS, fold, tidy

NAME_LENGTH = range(2, 81)
STUDENT_ID_LENGTH = range(1, 33)
# Unicode counts the Hangul fillers as letters and the empty Braille cell as a symbol, but they show nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
_USUAL_STUDENT_ID = re.compile(r"\d{3}[A-Z]{3}\d{3}")
_RATING = re.compile(r"[0-9]{1,5}(\.[0-9]{1,2})?")  # a third decimal would let 1,850 pass as 1.85
_TICK = re.compile(r"yes|paid|true|ja|ir|samaksats|да|[xхv+✓✔✅]\W?|€? ?(?=.*[1-9])\d+([.,]\d+)? ?(€|eur)?")

MARKED = "yes"  # the value of a mark that is set


def clean_name(text: str) -> str | None:
    name = tidy(text.translate(_BLANKS))
    printable = all(c.isprintable() or c in JOINERS for c in name)
    return name if len(name) in NAME_LENGTH and printable and any(c.isalpha() for c in name) else None


def clean_student_id(text: str) -> str | None:
    student_id = tidy(text.translate(_BLANKS)).replace(" ", "").upper()
    has_content = student_id.isprintable() and any(c.isalnum() for c in student_id)
    return student_id if has_content and len(student_id) in STUDENT_ID_LENGTH else None


def clean_rating(text: str) -> str | None:
    """Writes a rating in one way, with a decimal point. Lists give 0 to a player with none, so 0 is empty."""
    figures = re.sub(r"(?<=\d)\s(?=\d{3})", "", text.strip()).replace(",", ".")  # as in 1 850,5
    if not _RATING.fullmatch(figures):
        return None
    return f"{Decimal(figures).normalize():f}" if Decimal(figures) else ""


def clean_mark(text: str) -> str:
    """Reads a sheet's cell as a mark: a tick, a yes or a sum sets it, and anything else does not."""
    return MARKED if _TICK.fullmatch(fold(text)) else ""


def is_usual_student_id(student_id: str) -> bool:
    """Whether it looks like RTU's. RTU publishes no format, so an unusual ID is queried, never refused."""
    return _USUAL_STUDENT_ID.fullmatch(student_id) is not None


def find_choice(text: str, choices: Sequence[str]) -> str | None:
    """The faculty or category with this very name, in any case and with or without diacritics."""
    return next((choice for choice in choices if fold(choice) == fold(text)), None)


class Erased(Enum):
    """When a detail is erased."""

    ON_REQUEST = auto()  # by /forgetme
    UNLESS_DRAWN = auto()  # by /forgetme, unless the player was drawn: others' results rest on it
    AFTER_THE_EVENT = auto()  # by /forgetme, or else `keep_student_ids_days` after the end


@dataclass(frozen=True, slots=True)
class Handling:
    """How one detail is asked for, checked, shown and erased."""

    setting: str | None = None  # it is asked for only if this setting is on, or lists any choices
    clean: Callable[[str], str | None] | None = None  # checks typed text; without it, the setting has choices
    may_be_skipped: bool = False
    is_given_by_organiser: bool = False  # in a sheet or on the card; its player is never asked
    is_number: bool = False  # kept as text like the others, but a number in spreadsheets and the export
    is_mark: bool = False  # set or not, with one tap by any of the staff
    is_public: bool = True
    is_fixed_by_draw: bool = False  # from then on, only the staff can change it
    is_proposed_next_time: bool = False
    erased: Erased = Erased.ON_REQUEST


@dataclass(frozen=True, slots=True)
class Details:
    """The details, in the order in which they are asked for. One that is not known has its default."""

    name: Annotated[str, Handling(clean=clean_name, is_proposed_next_time=True)]
    faculty: Annotated[
        str,
        Handling("faculties", is_fixed_by_draw=True, is_proposed_next_time=True, erased=Erased.UNLESS_DRAWN),
    ] = ""
    student_id: Annotated[
        str | None,
        Handling("ask_student_id", clean_student_id, is_public=False, erased=Erased.AFTER_THE_EVENT),
    ] = None
    category: Annotated[str, Handling("categories", may_be_skipped=True, erased=Erased.UNLESS_DRAWN)] = ""
    rating: Annotated[
        str,
        Handling(
            "uses_ratings", clean_rating, may_be_skipped=True, is_given_by_organiser=True, is_number=True
        ),
    ] = ""
    paid: Annotated[
        str, Handling("fee", clean_mark, is_given_by_organiser=True, is_mark=True, is_public=False)
    ] = ""

    def filled_from(self, other: "Details") -> "Details":
        """These details, with the other's for those that are not known."""
        return Details(*(getattr(self, detail) or getattr(other, detail) for detail in DETAILS))


_FIELDS = {field.name: field for field in fields(Details)}


class Detail(str):
    """The name of one field of `Details`."""

    def __new__(cls, name: str) -> Self:
        if name not in _FIELDS:
            raise ValueError(name)
        return super().__new__(cls, name)

    @property
    def handling(self) -> Handling:
        handling: Handling = get_args(_FIELDS[self].type)[1]
        return handling

    @property
    def is_chosen(self) -> bool:
        """Whether it is picked from a list, and not typed."""
        return self.handling.clean is None

    def value_in(self, details: Details) -> str | float | None:
        """Gives this detail as spreadsheets and the export hold it. None if it is not known."""
        text: str | None = getattr(details, self)
        if text and self.handling.is_mark:
            return True
        if text and self.handling.is_number:
            return int(text) if text.isdecimal() else float(text)
        return text or None


DETAILS = tuple(map(Detail, _FIELDS))
NAME, FACULTY, STUDENT_ID, CATEGORY = map(Detail, ("name", "faculty", "student_id", "category"))
BESIDE_NAME = DETAILS[1:]


def blanks(details: Iterable[Detail]) -> dict[str, Any]:
    """The values that make these details unknown, for `dataclasses.replace`."""
    return {detail: _FIELDS[detail].default for detail in details}


def erased_when(moment: Erased) -> tuple[Detail, ...]:
    return tuple(detail for detail in BESIDE_NAME if detail.handling.erased is moment)
