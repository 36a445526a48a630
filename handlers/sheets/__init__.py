"""Reads a sign-up sheet, as form services and spreadsheets save it. No database, no Telegram.

bytes -> `formats` -> tables of text -> `columns` -> `stamps`, `applicants` -> `Sheet`
"""

from handlers.sheets.applicants import Sheet, SheetRow
from handlers.sheets.limits import MAX_SHEET_BYTES
from handlers.sheets.problems import SheetError, SheetProblem
from handlers.sheets.reader import read_sheet

__all__ = ["MAX_SHEET_BYTES", "Sheet", "SheetError", "SheetProblem", "SheetRow", "read_sheet"]
