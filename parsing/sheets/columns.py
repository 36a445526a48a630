"""Chooses the column for each answer, where several have a likely heading."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parsing.sheets.header_row import Header
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.table import Row
from parsing.sheets.topics import Topic
from tournament.details import fold

# Microsoft Forms adds this column of its own: empty, or filled from the account.
_ACCOUNT_HEADINGS = ("name", "vards", "имя")
_SHORTEST_STUDENT_ID = 5


@dataclass(frozen=True, slots=True)
class Response:
    """One row's answers, as they were written. What the sheet lacks is empty."""

    row: int
    name: str
    faculty: str
    student_id: str
    stamp: str
    overflows: bool  # it has more cells than the header, so its answers may have shifted


class _Rank(NamedTuple):
    """What speaks against a column. Smaller is better, field by field."""

    is_empty: bool
    is_from_account: bool
    stray_words: int
    topic_order: int
    has_account_heading: bool


def read_responses(header: Header, rows: Sequence[Row]) -> list[Response]:
    """The rows below the header that answer anything."""
    # Two exports pasted together repeat the header.
    body = [row for row in rows if row.number > header.row.number and row.cells != header.row.cells]
    name = _choose(header, body, Topic.FULL_NAME, Topic.NAME)
    surname = _choose(header, body, Topic.SURNAME) if name in header.columns(Topic.NAME) else None
    faculty = _choose(header, body, Topic.FACULTY)
    student_id = _choose(header, body, Topic.STUDENT_ID, Topic.SOME_ID)
    stamp = _choose(header, body, Topic.COMPLETED, Topic.STAMP, Topic.STARTED, Topic.SOME_TIME)
    return [
        Response(
            row=row.number,
            name=_join(row.cell(name), row.cell(surname)),
            faculty=row.cell(faculty),
            student_id=row.cell(student_id),
            stamp=row.cell(stamp),
            overflows=any(row.cells[len(header.row.cells) :]),
        )
        for row in body
        if any(row.cell(column) for column in (name, surname, faculty, student_id, stamp))
    ]


def _choose(header: Header, body: Sequence[Row], *topics: Topic) -> int | None:
    """The best column on one of `topics`, which are in order of preference."""
    values = {column: [row.cell(column) for row in body] for column in header.columns(*topics)}
    ranks = {
        column: _rank(header, column, values[column], topics)
        for column in values
        if not _is_another_id(header, column, values[column])
    }
    if not ranks:
        return None
    best = min(ranks, key=ranks.__getitem__)
    for rival in ranks:
        if ranks[rival] == ranks[best] and values[rival] != values[best]:
            first, second = (excerpt(header.row.cell(column)) for column in (best, rival))
            raise SheetError.single("sheet-rival-columns", row=header.row.number, first=first, second=second)
    return best


def _rank(header: Header, column: int, values: list[str], topics: tuple[Topic, ...]) -> _Rank:
    heading = header.headings[column]
    has_account_heading = fold(header.row.cell(column)) in _ACCOUNT_HEADINGS
    return _Rank(
        is_empty=not any(values),
        is_from_account=has_account_heading and bool(header.columns(Topic.COMPLETED)),
        stray_words=heading.stray_words,
        topic_order=topics.index(heading.topic),
        has_account_heading=has_account_heading,
    )


def _is_another_id(header: Header, column: int, values: list[str]) -> bool:
    """Only its values show that "ID" counts the responses, or "Have you a student ID?" wants a yes."""
    heading = header.headings[column]
    if heading.topic is Topic.SOME_ID and heading.stray_words:
        return True
    if heading.topic is Topic.SOME_ID or (heading.topic is Topic.STUDENT_ID and heading.stray_words):
        filled = [value for value in values if value]
        likely = sum(len(value) >= _SHORTEST_STUDENT_ID and any(map(str.isdigit, value)) for value in filled)
        return likely <= len(filled) / 2
    return False


def _join(name: str, surname: str) -> str:
    # Some write their whole name in the first box, and only then see the second.
    if not surname or fold(name).endswith(f" {fold(surname)}"):
        return name
    return f"{name} {surname}".strip()
