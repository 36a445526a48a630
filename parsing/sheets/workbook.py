"""Reads XLSX workbooks. openpyxl trusts its input, so it gets only parts that were measured."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, cast

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from parsing.sheets.limits import MAX_COLUMNS, MAX_LAST_ROW, MAX_WORKSHEETS, MAX_XML_TAGS
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.table import Table, filled_rows

if TYPE_CHECKING:
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet


def read_workbook(parts: Mapping[str, bytes]) -> list[Table]:
    if sum(part.count(b"<") for part in parts.values()) > MAX_XML_TAGS:
        raise SheetError.single("sheet-too-many-cells")
    # It warns of styles and extensions that it drops. catch_warnings is not safe in a thread.
    warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")
    try:
        unpacked = _uncompressed(parts)
        with closing(load_workbook(unpacked, read_only=True, data_only=True, keep_links=False)) as workbook:
            worksheets = cast("list[ReadOnlyWorksheet]", workbook.worksheets)
            if len(worksheets) > MAX_WORKSHEETS:
                raise SheetError.single("sheet-too-many-worksheets", limit=MAX_WORKSHEETS)
            return [_table(worksheet) for worksheet in worksheets if worksheet.sheet_state == "visible"]
    except SheetError:
        raise
    except Exception as error:  # the XML parser and openpyxl each fail in their own ways
        raise SheetError.single("sheet-damaged") from error


def _uncompressed(parts: Mapping[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file


def _table(worksheet: "ReadOnlyWorksheet") -> Table:
    if (worksheet.max_row or 0) > MAX_LAST_ROW:
        raise SheetError.single("sheet-too-long", limit=MAX_LAST_ROW)
    worksheet.reset_dimensions()  # some programs claim one cell, whatever they write
    return Table(excerpt(worksheet.title), tuple(filled_rows(_records(worksheet))))


def _records(worksheet: "ReadOnlyWorksheet") -> Iterator[list[str]]:
    # The stubs do not know that a read-only worksheet borrows this method.
    for values in worksheet.iter_rows(max_col=MAX_COLUMNS, values_only=True):  # type: ignore[misc]
        is_empty = values.count(None) == len(values)
        yield [] if is_empty else ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, str):
        return unescape(value)  # Excel writes a line break as _x000D_
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)  # a date comes out in ISO order
