"""Reads a sheet of names, as form services and spreadsheets save it. It does not judge who is who.

bytes -> `formats` -> tables of text -> `worksheets`, `listing` -> answers -> `reader`, `stamps` -> `Sheet`
"""

from parsing.sheets.limits import MAX_SHEET_BYTES
from parsing.sheets.problems import SheetError, SheetProblem
from parsing.sheets.reader import read_sheet
from parsing.sheets.sheet import Calendar, Sheet, SheetRow, Wanted

__all__ = [
    "MAX_SHEET_BYTES",
    "Calendar",
    "Sheet",
    "SheetError",
    "SheetProblem",
    "SheetRow",
    "Wanted",
    "read_sheet",
]
