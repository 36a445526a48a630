"""Chooses the column for each answer: by its heading, and failing that by its values."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from parsing.sheets import values
from parsing.sheets.header_row import Header
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.sheet import Wanted
from parsing.sheets.topics import VAGUE_TOPICS, Topic, is_other_matter
from tournament.details import find_choice
from tournament.text import fold

Cells = Mapping[int, Sequence[str]]  # all that stands below the header, by column
Columns = dict[str, tuple[int, ...]]  # by answer; only a name may have two

# The topics of each answer that `topics.py` has words for, best first. Any other answer is its own topic.
TOPICS = {
    "stamp": (Topic.COMPLETED, Topic.STAMP, Topic.STARTED, Topic.SOME_TIME),
    "student_id": (Topic.STUDENT_ID, Topic.SOME_ID),
    "faculty": (Topic.FACULTY,),
    "category": (Topic.CATEGORY, Topic.GENDER),
    "rating": (Topic.RATING,),
    "name": (Topic.FULL_NAME, Topic.NAME),
}
# The name is sought last, since a faculty written in full looks like one too.
_LOOKS: dict[str, Callable[[str], bool]] = {
    "stamp": values.is_stamp,
    "student_id": values.is_student_id,
    "faculty": values.is_faculty,
    "name": values.is_full_name,
}
# Microsoft Forms adds this column of its own: empty, or filled from the account.
_ACCOUNT_HEADINGS = ("name", "vards", "имя")


class _Rank(NamedTuple):
    """What speaks against a column. Smaller is better, field by field."""

    is_empty: bool
    is_from_account: bool
    stray_words: int
    topic_order: int
    has_account_heading: bool


def choose_columns(header: Header, cells: Cells, wanted: Mapping[str, Wanted]) -> Columns:
    """Returns the columns of the name and of each wanted answer that the sheet has."""
    if len(cells) == 1 and not header.headings and values.mostly(values.is_name, cells[0]):
        return {"name": (0,)}  # with no column beside them, even first names are all there is
    chosen = {key: _by_heading(header, cells, *TOPICS.get(key, (key,))) for key in ("name", *wanted)}
    surname = _by_heading(header, cells, Topic.SURNAME)

    def looking_like(looks_right: Callable[[str], bool]) -> list[int]:
        free = (column for column in cells if column not in (*chosen.values(), surname))
        allowed = (column for column in free if not is_other_matter(header.row.cell(column)))
        return [column for column in allowed if values.mostly(looks_right, cells[column])]

    for key in (key for key, column in wanted.items() if column.choices and key not in _LOOKS):
        # Here values outrank the heading: a club's "Category" may be a player's sporting class.
        is_choice, headed = _is_one_of(wanted[key].choices), chosen[key]
        if headed is None or not values.mostly(is_choice, cells[headed]):
            chosen[key] = next(iter(looking_like(is_choice)), headed)
    for key, looks_right in _LOOKS.items():
        headed = chosen.get(key)
        if (headed is None or not any(cells[headed])) and len(fitting := looking_like(looks_right)) == 1:
            chosen[key] = fitting[0]
    columns: Columns = {key: (at,) for key in ("name", *wanted) if (at := chosen[key]) is not None}
    if surname is not None and chosen["name"] in header.columns(Topic.NAME):
        columns["name"] += (surname,)
    return columns


def is_guessed(header: Header, key: str, column: int) -> bool:
    """Tells whether the column lacks a heading that plainly asks for this answer."""
    return column not in header.columns(*set(TOPICS.get(key, (key,))) - VAGUE_TOPICS)


def _is_one_of(choices: Sequence[str]) -> Callable[[str], bool]:
    return lambda text: find_choice(text, choices) is not None


def _by_heading(header: Header, cells: Cells, *topics: str) -> int | None:
    ranks = {
        column: _rank(header, column, cells[column], topics)
        for column in header.columns(*topics)
        if not _is_another_id(header, column, cells[column])
    }
    if not ranks:
        return None
    best = min(ranks, key=ranks.__getitem__)
    for rival in ranks:
        if ranks[rival] == ranks[best] and cells[rival] != cells[best]:
            if header.headings[best].topic in VAGUE_TOPICS:
                return None
            first, second = (excerpt(header.row.cell(column)) for column in (best, rival))
            raise SheetError.single("sheet-rival-columns", row=header.row.number, first=first, second=second)
    return best


def _rank(header: Header, column: int, cells: Sequence[str], topics: tuple[str, ...]) -> _Rank:
    heading = header.headings[column]
    has_account_heading = fold(header.row.cell(column)) in _ACCOUNT_HEADINGS
    return _Rank(
        is_empty=not any(cells),
        is_from_account=has_account_heading and bool(header.columns(Topic.COMPLETED)),
        stray_words=heading.stray_words,
        topic_order=topics.index(heading.topic),
        has_account_heading=has_account_heading,
    )


def _is_another_id(header: Header, column: int, cells: Sequence[str]) -> bool:
    """Tells by its values that "ID" counts the responses, or that "Have you a student ID?" wants a yes."""
    heading = header.headings[column]
    if heading.topic is Topic.SOME_ID:
        return heading.stray_words > 0 or not values.mostly(values.may_be_student_id, cells)
    is_doubtful = heading.topic is Topic.STUDENT_ID and heading.stray_words > 0
    return is_doubtful and not values.mostly(values.may_be_student_id, cells)
