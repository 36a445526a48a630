"""Reads a sign-up sheet, as form services and spreadsheets save it. No database, no Telegram.

bytes -> `formats` -> tables of text -> `columns` -> `stamps`, `applicants` -> `Sheet`
"""

from parsing.sheets.applicants import Sheet, SheetRow
from parsing.sheets.limits import MAX_SHEET_BYTES
from parsing.sheets.problems import SheetError, SheetProblem
from parsing.sheets.reader import read_sheet

__all__ = ["MAX_SHEET_BYTES", "Sheet", "SheetError", "SheetProblem", "SheetRow", "read_sheet"]
