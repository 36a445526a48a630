"""One table, seen as a list of applicants: which rows hold one, and what each answered."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from statistics import mode
from string import ascii_uppercase

from parsing.sheets import values
from parsing.sheets.columns import TOPICS, Columns, choose_columns, is_guessed
from parsing.sheets.header_row import NO_HEADER, Header, as_header
from parsing.sheets.sheet import Wanted
from parsing.sheets.table import Row, Table
from parsing.sheets.topics import Labels, is_remark, read_heading
from tournament.details import clean_name
from tournament.text import fold

_CONTENT = re.compile(r"[^\W_]|\?\?")  # question marks are all that a wrong encoding leaves of some names


@dataclass(frozen=True)
class Listing:
    table: Table
    header: Header
    columns: Columns
    wanted: Mapping[str, Wanted]

    @cached_property
    def rows(self) -> list[Row]:
        """The rows that hold an applicant."""
        return [row for row in _below(self.header, self.table) if self._holds_applicant(row)]

    @cached_property
    def possible_headings(self) -> list[Row]:
        """The top rows that are unlike those below, in a list with no known headings."""
        return [] if self.header.headings else list(takewhile(self._stands_out, self.rows))

    @cached_property
    def guessed(self) -> frozenset[str]:
        return frozenset(key for key, at in self.columns.items() if is_guessed(self.header, key, at[0]))

    @cached_property
    def width(self) -> int:
        """The most cells that a row may have. In a longer one, a stray comma has shifted the answers."""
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
        name = values.without_list_mark(self.answer(row, "name"))
        surname = "".join(map(row.cell, self.columns["name"][1:]))
        return values.whole_name(name, surname)

    def without(self, keys: Collection[str]) -> "Listing":
        return replace(self, columns={key: at for key, at in self.columns.items() if key not in keys})

    def header_in(self, row: Row) -> Header | None:
        """Returns the row as a header if it is one, as in two exports that were pasted together."""
        if not any(read_heading(row.cell(column), {}) for column in self.columns["name"]):
            return None
        header = as_header(row, labels_of(self.wanted))
        return header if header.fit.exact_headings >= min(2, len(self.columns)) else None

    @cached_property
    def _used_columns(self) -> set[int]:
        return {column for columns in self.columns.values() for column in columns}

    def _holds_applicant(self, row: Row) -> bool:
        if not any(_CONTENT.search(row.cell(column)) for column in self._used_columns):
            return False
        if row.cells == self.header.row.cells or self._repeats_header(row):
            return False
        if "name" in self.guessed and not (
            clean_name(name := self.name(row)) or values.has_lost_letters(name)
        ):
            return False
        has_faculty = any(map(str.isalpha, self.answer(row, "faculty")))
        return has_faculty or not is_remark(self.answer(row, "name") or next(filter(None, row.cells)))

    def _stands_out(self, row: Row) -> bool:
        """Tells whether a cell of the row lacks a look that most of its column has."""

        def lacks(look: Callable[[str], bool], column: int) -> bool:
            cell, others = row.cell(column), (other.cell(column) for other in self.rows if other is not row)
            return bool(cell) and not look(cell) and values.mostly(look, others)

        name_looks = (values.is_name, values.is_full_name, str.istitle)
        return any(lacks(look, self.columns["name"][0]) for look in name_looks) or any(
            lacks(look, column)
            for column in range(self.width)
            for look in (values.has_digit, values.is_faculty)
        )

    def _repeats_header(self, row: Row) -> bool:
        again = self.header_in(row)
        return again is not None and again.topics == self.header.topics

    def _label(self, column: int) -> str:
        first, last = divmod(column, len(ascii_uppercase))
        letters = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
        return self.header.row.cell(column) or letters


def read_listing(table: Table, header: Header, wanted: Mapping[str, Wanted]) -> Listing | None:
    """Finds the columns below this header. Returns None if none of them holds names."""
    rows = _below(header, table)
    width = max(len(row.cells) for row in table.rows)
    cells = {column: [row.cell(column) for row in rows] for column in range(width)}
    columns = choose_columns(header, cells, wanted)
    if "name" not in columns:
        return None
    if header is NO_HEADER and read_heading(rows[0].cell(columns["name"][0]), {}):
        header = Header(rows[0], {})  # a loose heading, such as "Players", that the values bear out
    return Listing(table, header, columns, wanted)


def labels_of(wanted: Mapping[str, Wanted]) -> Labels:
    return {key: column.labels for key, column in wanted.items() if column.labels and key not in TOPICS}


def _below(header: Header, table: Table) -> list[Row]:
    return [row for row in table.rows if row.number > header.row.number]
