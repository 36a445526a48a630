"""From a file's bytes to checked rows: all of them, or all the reasons why not."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from parsing.sheets.formats import read_tables
from parsing.sheets.listing import Listing
from parsing.sheets.problems import SheetError, SheetProblem, excerpt
from parsing.sheets.sheet import Sheet, SheetRow
from parsing.sheets.stamps import Stamps, read_stamps
from parsing.sheets.table import Row
from parsing.sheets.wanted import with_wanted_columns
from parsing.sheets.worksheets import find_listing
from tournament.details import DETAILS, Detail, clean_name, clean_student_id
from tournament.text import fold

# What a wrong code page leaves of a letter: J?nis, ??ēle, U─Żis.
_LOST_LETTERS = re.compile(r"\?[?\w]|[\ufffd\u2500-\u25a0]")
# What people write where a form insists on an answer.
_NO_ANSWER = re.compile(r"\W*(?:n/?a|no|none|nav|нет)?\W*")
_LONGEST_ANSWER = 300


def read_sheet(
    content: bytes,
    *,
    zone: ZoneInfo,
    now: datetime,
    deadline: datetime,
    asked: Collection[Detail] = DETAILS,
    categories: Sequence[str] = (),
) -> Sheet:
    """Read a CSV, TSV or XLSX file, or a ZIP of one CSV, or raise `SheetError`.

    A row is late if it is stamped after `deadline`. A stamp with no offset is in `zone`.
    This blocks, so the bot calls it in a thread.
    """
    listing = with_wanted_columns(find_listing(read_tables(content)), asked, categories)
    stamp_texts = {row.number: listing.answer(row, "stamp") for row in listing.rows}
    stamps = read_stamps(filter(None, stamp_texts.values()), zone=zone, now=now, deadline=deadline)
    checker = _Checker(listing, stamps, deadline)
    rows = tuple(checked for row in listing.rows if (checked := checker.check(row)))
    if checker.problems:
        raise SheetError(checker.problems)
    unsure = tuple(number for number, text in stamp_texts.items() if text in stamps.unsure)
    return Sheet(rows, listing.used, listing.unused, listing.passed_over, unsure)


@dataclass(slots=True)
class _Checker:
    """Checks every answer and carries on, so that one reply can list all there is to mend."""

    listing: Listing
    stamps: Stamps
    deadline: datetime
    problems: list[SheetProblem] = field(default_factory=list)

    def check(self, row: Row) -> SheetRow | None:
        if self.listing.header_in(row):
            self._note("sheet-second-header", row.number)
            return None
        if any(row.cells[self.listing.width :]):
            self._note("sheet-extra-cells", row.number)
            return None
        name = self._name(row.number, self.listing.name(row))
        faculty = self.listing.answer(row, "faculty") or None
        student_id = self._student_id(row.number, self.listing.answer(row, "student_id"))
        stamp = self._stamp(row.number, self.listing.answer(row, "stamp"))
        late = stamp is not None and stamp > self.deadline
        category = self.listing.answer(row, "category") or None
        return SheetRow(row.number, name, faculty, student_id, stamp, late, category) if name else None

    def _name(self, row: int, text: str) -> str | None:
        if not text:
            self._note("sheet-no-name", row)
        elif _LOST_LETTERS.search(text):
            self._note("sheet-lost-letters", row, value=excerpt(text))
        elif name := clean_name(text):
            return name
        else:
            self._note("sheet-bad-name", row, value=excerpt(text))
        return None

    def _student_id(self, row: int, text: str) -> str | None:
        if _NO_ANSWER.fullmatch(fold(text[:_LONGEST_ANSWER])):
            return None
        student_id = clean_student_id(text)
        if student_id is None:
            self._note("sheet-bad-student-id", row, value=excerpt(text))
        return student_id

    def _stamp(self, row: int, text: str) -> datetime | None:
        if not text:  # an organiser added the row by hand
            return None
        readings = self.stamps.readings[text]
        if not readings:
            self._note("sheet-bad-time", row, value=excerpt(text))
            return None
        if min(readings) <= self.deadline < max(readings):
            self._note("sheet-ambiguous-date", row, value=excerpt(text))
        return readings[0]

    def _note(self, key: str, row: int, **details: str) -> None:
        self.problems.append(SheetProblem(key, {"row": row, **details}))
