"""The applicants of a sheet, each once, however often they sent the form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from parsing.sheets.problems import SheetProblem
from tournament.details import fold, is_same_name


@dataclass(frozen=True, slots=True)
class SheetRow:
    row: int  # as a spreadsheet numbers it
    name: str
    faculty: str
    student_id: str | None
    late: bool  # stamped after applications closed (6.2)


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[SheetRow, ...]
    repeats: tuple[int, ...]  # the numbers of the rows that repeat an earlier one


def merge_repeats(rows: Iterable[SheetRow]) -> tuple[Sheet, list[SheetProblem]]:
    """Keep each student's first row. One student ID under two names is a problem."""
    kept: dict[int, SheetRow] = {}
    by_id: dict[str | None, int] = {}
    by_name: dict[tuple[str, str], int] = {}
    repeats: list[int] = []
    clashes: list[SheetProblem] = []
    for row in rows:
        identity = (_comparable(row.name), row.faculty)
        first = kept.get(by_id.get(row.student_id) or by_name.get(identity, row.row))
        if first is None or _are_namesakes(first, row):
            first = kept[row.row] = row
        elif not is_same_name(first.name, row.name):
            clashes.append(_clash(first, row))
            continue
        else:
            repeats.append(row.row)
            student_id = first.student_id or row.student_id
            kept[first.row] = replace(first, student_id=student_id, late=first.late and row.late)
        by_name.setdefault(identity, first.row)
        if row.student_id:
            by_id[row.student_id] = first.row
    return Sheet(tuple(kept.values()), tuple(repeats)), clashes


def _comparable(name: str) -> str:
    """The same for "Līga Šķēle-Ozola" and "skele ozola, liga"."""
    return " ".join(sorted(re.findall(r"\w+", fold(name))))


def _are_namesakes(first: SheetRow, second: SheetRow) -> bool:
    return None not in (first.student_id, second.student_id) and first.student_id != second.student_id


def _clash(first: SheetRow, second: SheetRow) -> SheetProblem:
    return SheetProblem(
        "sheet-shared-student-id",
        {
            "row": second.row,
            "value": second.student_id or "",
            "name": second.name,
            "other_row": first.row,
            "other_name": first.name,
        },
    )
