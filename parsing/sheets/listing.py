"""One table, seen as a list of applicants: which rows hold one, and what each answered."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from statistics import mode
from string import ascii_uppercase

from parsing.sheets.columns import Columns, choose_columns, has_likely_answer
from parsing.sheets.header_row import NO_HEADER, Header, as_header
from parsing.sheets.table import Row, Table
from parsing.sheets.topics import is_remark, is_title, read_heading
from parsing.sheets.values import without_list_mark
from tournament.text import fold

_CONTENT = re.compile(r"[^\W_]|\?\?")  # question marks are all that a wrong encoding leaves of some names


@dataclass(frozen=True)
class Listing:
    table: Table
    header: Header
    columns: Columns

    @cached_property
    def rows(self) -> list[Row]:
        """Those that hold an applicant."""
        return [row for row in _below(self.header, self.table) if self._holds_applicant(row)]

    @cached_property
    def width(self) -> int:
        """A row with more cells than this may have had its answers shifted by a stray comma."""
        usual = (
            len(self.header.row.cells) if self.header.headings else mode(len(row.cells) for row in self.rows)
        )
        return max(usual, max(self._used_columns) + 1)

    @property
    def names(self) -> set[str]:
        return {fold(self.name(row)) for row in self.rows} - {""}

    @property
    def passed_over(self) -> tuple[int, ...]:
        read = {row.number for row in (self.header.row, *self.rows)}
        return tuple(row.number for row in self.table.rows if row.number not in read)

    @property
    def used(self) -> dict[str, tuple[str, ...]]:
        return {answer: tuple(map(self._label, columns)) for answer, columns in self.columns.items()}

    @property
    def unused(self) -> tuple[str, ...]:
        filled = {column for row in self.rows for column, cell in enumerate(row.cells) if cell}
        return tuple(map(self._label, sorted(filled - self._used_columns)))

    def answer(self, row: Row, answer: str) -> str:
        return row.cell(self.columns[answer][0]) if answer in self.columns else ""

    def name(self, row: Row) -> str:
        name = without_list_mark(self.answer(row, "name"))
        surname = "".join(map(row.cell, self.columns["name"][1:]))
        # Some write their whole name in the first box, and only then see the second.
        return name if fold(name).endswith(f" {fold(surname)}") else f"{name} {surname}".strip()

    def header_in(self, row: Row) -> Header | None:
        """Two exports pasted together have a second header."""
        if not any(read_heading(row.cell(column)) for column in self.columns["name"]):
            return None
        header = as_header(row)
        return header if header.fit.exact_headings >= min(2, len(self.columns)) else None

    @cached_property
    def _used_columns(self) -> set[int]:
        return {column for columns in self.columns.values() for column in columns}

    def _holds_applicant(self, row: Row) -> bool:
        if not any(_CONTENT.search(row.cell(column)) for column in self._used_columns):
            return False
        if row.cells == self.header.row.cells or self._repeats_header(row):
            return False
        has_faculty = any(map(str.isalpha, self.answer(row, "faculty")))
        return has_faculty or not is_remark(self.answer(row, "name") or next(filter(None, row.cells)))

    def _repeats_header(self, row: Row) -> bool:
        again = self.header_in(row)
        return again is not None and again.topics == self.header.topics

    def _label(self, column: int) -> str:
        first, last = divmod(column, len(ascii_uppercase))
        letters = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
        return self.header.row.cell(column) or letters


def read_listing(table: Table, header: Header) -> Listing | None:
    """None if the table has no column of names."""
    rows = _below(header, table)
    width = max(len(row.cells) for row in table.rows)
    columns = choose_columns(header, {column: [row.cell(column) for row in rows] for column in range(width)})
    if "name" not in columns:
        return None
    if header is NO_HEADER and (titles := list(takewhile(lambda row: _heads_list(row, columns), rows))):
        header = Header(titles[-1], {})
    return Listing(table, header, columns)


def _heads_list(row: Row, columns: Columns) -> bool:
    """The values gave the columns, but the top rows may still be titles, or headings in unknown words."""
    return is_title(row.cell(columns["name"][0])) or (
        len(columns) > 1 and not has_likely_answer(row, columns)
    )


def _below(header: Header, table: Table) -> list[Row]:
    return [row for row in table.rows if row.number > header.row.number]
