"""Tables as an Excel workbook, a sheet a section."""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import zip_longest
from math import ceil

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from views.documents.tables import Cell, Column, DocumentSection, Look, Table

_LINE_HEIGHT = 15  # points
_NOT_IN_A_TITLE = re.compile(r"[\\/*?:\[\]'\x00-\x1f]")  # of a worksheet, which may be named after a category
_LONGEST_TITLE = 29  # Excel takes 31, and a repeated title gets a number
_RULE = Side(style="thin", color="B4BBB6")
_BORDER = Border(_RULE, _RULE, _RULE, _RULE)
_SHADE = PatternFill("solid", fgColor="E3EAE5")
_TITLE = Font(name="Calibri", size=14, bold=True, color="17483A")
_PLAIN = Font(name="Calibri", size=11)
_STRONG = Font(name="Calibri", size=11, bold=True)
_FAINT = Font(name="Calibri", size=11, italic=True, color="66706B")
_FONTS = {Look.STRONG: _STRONG, Look.BOX: _FAINT, Look.CODE: Font(name="Consolas", size=10)}


def workbook(heading: str, facts: Sequence[str], sections: Sequence[DocumentSection]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for section in sections:
        sheet = _Sheet(
            book.create_sheet(_NOT_IN_A_TITLE.sub(" ", section.title)[:_LONGEST_TITLE]), section.tables
        )
        sheet.add_line(section.title, _TITLE)
        for line in (heading, " ".join(facts), section.lead):
            sheet.add_line(line, _FAINT)
        for table in section.tables:
            sheet.add_table(table)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


class _Sheet:
    """A worksheet that is written from the top down."""

    def __init__(self, sheet: Worksheet, tables: Sequence[Table]) -> None:
        self._sheet = sheet
        self._row = 1
        widths = ([column.width for column in table.columns] for table in tables)
        self._widths = [max(stacked) for stacked in zip_longest(*widths, fillvalue=0)]
        for index, width in enumerate(self._widths, start=1):
            sheet.column_dimensions[get_column_letter(index)].width = width
        sheet.sheet_view.showGridLines = False
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        sheet.page_setup.fitToHeight = 0
        sheet.page_setup.paperSize = int(sheet.PAPERSIZE_A4)

    def add_line(self, text: str | None, font: Font) -> None:
        if not text:
            return
        self._write(1, text, font).alignment = Alignment(wrap_text=True, vertical="top")
        self._sheet.merge_cells(f"A{self._row}:{get_column_letter(len(self._widths))}{self._row}")
        # Excel does not size the row of a merged cell by itself.
        self._sheet.row_dimensions[self._row].height = 5 + _LINE_HEIGHT * ceil(len(text) / sum(self._widths))
        self._row += 1

    def add_table(self, table: Table) -> None:
        self._row += 1
        self.add_line(table.title, _STRONG)
        titles = [Cell(column.title, Look.STRONG) for column in table.columns]
        self._add_row(titles, table.columns, is_header=True)
        for row in table.rows:
            self._add_row(row, table.columns, is_header=False)
        for note in table.notes:
            self.add_line(note, _FAINT)

    def _add_row(self, cells: Sequence[Cell], columns: Sequence[Column], *, is_header: bool) -> None:
        for index, (cell, column) in enumerate(zip(cells, columns, strict=True), start=1):
            written = self._write(index, cell.value, _FONTS.get(cell.look, _PLAIN))
            written.border = _BORDER
            written.alignment = Alignment("center" if column.is_centred else "left", "center", wrap_text=True)
            if is_header or cell.look is Look.SHADED:
                written.fill = _SHADE
            if cell.aside:
                written.number_format = (
                    f'General" ({cell.aside})"'  # shown, yet the points can still be summed
                )
        self._row += 1

    def _write(self, column: int, value: str | float | None, font: Font) -> SheetCell:
        cell = self._sheet.cell(self._row, column)
        assert isinstance(cell, SheetCell)
        cell.font = font
        if isinstance(value, str):
            cell.value = ILLEGAL_CHARACTERS_RE.sub("\ufffd", value)
            cell.data_type = "s"  # or "=1+1" would be saved as a formula
            cell.quotePrefix = True  # and would turn into one when someone edits the cell
        else:
            cell.value = value
        return cell
