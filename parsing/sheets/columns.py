"""Chooses the column for each answer: by its heading, and failing that by its values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from parsing.sheets import values
from parsing.sheets.header_row import Header
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.table import Row
from parsing.sheets.topics import Topic, is_other_matter
from tournament.text import fold

Cells = Mapping[int, Sequence[str]]  # all that stands below the header, by column
Columns = dict[str, tuple[int, ...]]  # by answer; only a name may have two

# Each answer, with its topics in order of preference, and the look of its values.
# The name is sought last, since a faculty written in full looks like one too.
_ANSWERS = {
    "stamp": ((Topic.COMPLETED, Topic.STAMP, Topic.STARTED, Topic.SOME_TIME), values.is_stamp),
    "student_id": ((Topic.STUDENT_ID, Topic.SOME_ID), values.is_student_id),
    "faculty": ((Topic.FACULTY,), values.is_faculty),
    "name": ((Topic.FULL_NAME, Topic.NAME), values.is_full_name),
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


def choose_columns(header: Header, cells: Cells) -> Columns:
    """An answer that the sheet lacks is left out."""
    chosen = {answer: _by_heading(header, cells, *topics) for answer, (topics, _) in _ANSWERS.items()}
    surname = _by_heading(header, cells, Topic.SURNAME)
    if len(cells) == 1 and not header.headings and values.mostly(values.is_name, cells[0]):
        return {"name": (0,)}  # with no column beside them, even first names are all there is
    for answer, (_, looks_right) in _ANSWERS.items():
        if (headed := chosen[answer]) is not None and any(cells[headed]):
            continue
        fitting = [
            column
            for column in cells
            if column not in (*chosen.values(), surname)
            and not is_other_matter(header.row.cell(column))
            and values.mostly(looks_right, cells[column])
        ]
        if len(fitting) == 1:
            chosen[answer] = fitting[0]
    columns: Columns = {
        answer: (column,) for answer, column in reversed(chosen.items()) if column is not None
    }
    if surname is not None and chosen["name"] in header.columns(Topic.NAME):
        columns["name"] += (surname,)
    return columns


def has_likely_answer(row: Row, columns: Columns) -> bool:
    return any(
        looks_right(row.cell(columns[answer][0]))
        for answer, (_, looks_right) in _ANSWERS.items()
        if answer in columns
    )


def _by_heading(header: Header, cells: Cells, *topics: Topic) -> int | None:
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
            first, second = (excerpt(header.row.cell(column)) for column in (best, rival))
            raise SheetError.single("sheet-rival-columns", row=header.row.number, first=first, second=second)
    return best


def _rank(header: Header, column: int, cells: Sequence[str], topics: tuple[Topic, ...]) -> _Rank:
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
    """Only its values show that "ID" counts the responses, or "Have you a student ID?" wants a yes."""
    heading = header.headings[column]
    if heading.topic is Topic.SOME_ID:
        return heading.stray_words > 0 or not values.mostly(values.may_be_student_id, cells)
    is_doubtful = heading.topic is Topic.STUDENT_ID and heading.stray_words > 0
    return is_doubtful and not values.mostly(values.may_be_student_id, cells)
