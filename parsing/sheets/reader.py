"""From a file's bytes to checked applicants: all of them, or the reasons why not."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from parsing.sheets.applicants import Sheet, SheetRow, merge_repeats
from parsing.sheets.columns import Response
from parsing.sheets.formats import read_tables
from parsing.sheets.problems import SheetError, SheetProblem, excerpt
from parsing.sheets.stamps import read_stamps
from parsing.sheets.worksheets import find_responses
from tournament.details import clean_name, clean_student_id, find_faculty, fold

# What a program leaves of a letter that its code page lacks: J?nis, ??ēle.
_LOST_LETTERS = re.compile(r"\?[?\w]|\ufffd")
# What people write where a form insists on an answer.
_NO_ANSWER = re.compile(r"\W*(?:n/?a|no|none|nav|нет)?\W*")
_FACULTY_PARTS = re.compile(r"[()\[\]:/]| [-–—] ")
_LONGEST_ANSWER = 300


def read_sheet(content: bytes, *, zone: ZoneInfo, faculties: Sequence[str], deadline: datetime) -> Sheet:
    """Read a CSV, TSV or XLSX file, or raise `SheetError`. This blocks, so the bot calls it in a thread.

    A row is late if it is stamped after `deadline`. A stamp with no offset is in `zone`.
    """
    responses = find_responses(read_tables(content))
    stamps = read_stamps({response.stamp for response in responses}, zone=zone, near=deadline.date())
    checker = _Checker(faculties, deadline, stamps)
    sheet, clashes = merge_repeats(row for response in responses if (row := checker.check(response)))
    if problems := checker.problems + clashes:
        raise SheetError(sorted(problems, key=lambda problem: int(problem.details["row"])))
    return sheet


@dataclass(slots=True)
class _Checker:
    """Checks every answer and carries on, so that one reply can list all there is to mend."""

    faculties: Sequence[str]
    deadline: datetime
    stamps: Mapping[str, Sequence[datetime]]
    problems: list[SheetProblem] = field(default_factory=list)

    def check(self, response: Response) -> SheetRow | None:
        if response.overflows:
            self._note("sheet-extra-cells", response.row)
            return None
        name = self._name(response.row, response.name)
        faculty = self._faculty(response.row, response.faculty)
        student_id = self._student_id(response.row, response.student_id)
        late = self._is_late(response.row, response.stamp)
        return SheetRow(response.row, name, faculty, student_id, late) if name and faculty else None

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

    def _faculty(self, row: int, text: str) -> str | None:
        if not text:
            self._note("sheet-no-faculty", row, known=", ".join(self.faculties))
        elif faculty := _match_faculty(text[:_LONGEST_ANSWER], self.faculties):
            return faculty
        else:
            self._note("sheet-unknown-faculty", row, value=excerpt(text), known=", ".join(self.faculties))
        return None

    def _student_id(self, row: int, text: str) -> str | None:
        if _NO_ANSWER.fullmatch(fold(text[:_LONGEST_ANSWER])):
            return None
        student_id = clean_student_id(text)
        if student_id is None:
            self._note("sheet-bad-student-id", row, value=excerpt(text))
        return student_id

    def _is_late(self, row: int, text: str) -> bool:
        if not text:  # an organiser added the row by hand
            return False
        verdicts = {moment > self.deadline for moment in self.stamps[text]}
        if not verdicts:
            self._note("sheet-bad-time", row, value=excerpt(text))
        elif len(verdicts) > 1:
            self._note("sheet-ambiguous-date", row, value=excerpt(text))
        return verdicts == {True}

    def _note(self, key: str, row: int, **details: str) -> None:
        self.problems.append(SheetProblem(key, {"row": row, **details}))


def _match_faculty(text: str, faculties: Sequence[str]) -> str | None:
    """A form's list may give both the name and the abbreviation: "Faculty of Architecture (AF)"."""
    if faculty := find_faculty(text, faculties):
        return faculty
    parts = (part.strip(" .,") for part in _FACULTY_PARTS.split(text))
    found = {find_faculty(part, faculties) for part in parts if part} - {None}
    return found.pop() if len(found) == 1 else None
