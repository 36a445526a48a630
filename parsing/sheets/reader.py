"""Turns a file's bytes into checked rows, or into all the reasons why it cannot."""

import re
from collections.abc import Mapping
from datetime import datetime

from parsing.sheets.formats import read_tables
from parsing.sheets.listing import Listing
from parsing.sheets.problems import SheetError, SheetProblem, excerpt
from parsing.sheets.sheet import Calendar, Sheet, SheetRow, Wanted
from parsing.sheets.stamps import read_stamps
from parsing.sheets.table import Row
from parsing.sheets.values import has_lost_letters
from parsing.sheets.worksheets import find_listing
from tournament.details import clean_name
from tournament.text import fold

# What people write where a form insists on an answer.
_NO_ANSWER = re.compile(r"\W*(?:n/?a|no|none|nav|нет)?\W*")
_LONGEST_ANSWER = 300


def read_sheet(content: bytes, wanted: Mapping[str, Wanted], calendar: Calendar | None = None) -> Sheet:
    """Reads the names and the wanted columns of a CSV, TSV, XLSX or zipped CSV file, or raises `SheetError`.

    Time stamps are read only with a calendar. This blocks, so the bot calls it in a thread.
    """
    listing = find_listing(read_tables(content), {**wanted, "stamp": Wanted()} if calendar else wanted)
    reading = _Reading(listing, calendar)
    # A fault in a column that was only guessed shows that the guess was wrong.
    if misguessed := reading.faulty_columns & listing.guessed:
        listing = listing.without(misguessed)
        reading = _Reading(listing, calendar)
    if reading.problems:
        raise SheetError(reading.problems)
    return Sheet(
        reading.rows, listing.used, listing.unused, listing.guessed, listing.passed_over, reading.unsure
    )


class _Reading:
    """Checks every answer and carries on, so that one reply can list all there is to mend."""

    def __init__(self, listing: Listing, calendar: Calendar | None) -> None:
        self._listing = listing
        self._calendar = calendar
        texts = {row.number: text for row in listing.rows if (text := listing.answer(row, "stamp"))}
        self._stamps = read_stamps(texts.values(), calendar) if calendar else None
        self.problems: list[SheetProblem] = []
        self.faulty_columns: set[str] = set()
        self.rows = tuple(checked for row in listing.rows if (checked := self._check(row)))
        self.unsure = tuple(n for n, text in texts.items() if self._stamps and text in self._stamps.unsure)

    def _check(self, row: Row) -> SheetRow | None:
        if self._listing.header_in(row):
            self._note("sheet-second-header", row)
            return None
        if any(row.cells[self._listing.width :]):
            self._note("sheet-extra-cells", row)
            return None
        name = self._name(row)
        answers = {
            key: answer
            for key in self._listing.columns
            if key not in ("name", "stamp") and (answer := self._answer(row, key))
        }
        stamp, late = self._stamp(row)
        may_be_heading = row in self._listing.possible_headings
        return SheetRow(row.number, name, answers, stamp, late, may_be_heading) if name else None

    def _name(self, row: Row) -> str | None:
        text = self._listing.name(row)
        if not text:
            self._note("sheet-no-name", row)
        elif has_lost_letters(text):
            self._note("sheet-lost-letters", row, value=excerpt(text))
        elif name := clean_name(text):
            return name
        else:
            self._note("sheet-bad-name", row, value=excerpt(text))
        return None

    def _answer(self, row: Row, key: str) -> str | None:
        text, clean = self._listing.answer(row, key), self._listing.wanted[key].clean
        if clean is None:
            return text
        if _NO_ANSWER.fullmatch(fold(text[:_LONGEST_ANSWER])):
            return None
        answer = clean(text)
        if answer is None:
            self._fault(key, "sheet-bad-answer", row, column=excerpt(self._listing.used[key][0]))
        return answer

    def _stamp(self, row: Row) -> tuple[datetime | None, bool]:
        """Returns the row's time stamp, and whether it is late. A row that was added by hand has none."""
        text = self._listing.answer(row, "stamp")
        if not (text and self._stamps and self._calendar):
            return None, False
        readings, deadline = self._stamps.readings[text], self._calendar.deadline
        if not readings:
            self._fault("stamp", "sheet-bad-time", row)
            return None, False
        if min(readings) <= deadline < max(readings):
            self._fault("stamp", "sheet-ambiguous-date", row)
        return readings[0], readings[0] > deadline

    def _fault(self, key: str, problem: str, row: Row, **details: str) -> None:
        if row not in self._listing.possible_headings:
            self.faulty_columns.add(key)
            self._note(problem, row, value=excerpt(self._listing.answer(row, key)), **details)

    def _note(self, problem: str, row: Row, **details: str) -> None:
        self.problems.append(SheetProblem(problem, {"row": row.number, **details}))
