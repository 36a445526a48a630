"""XLSX workbooks. openpyxl trusts its input, so the archive is measured before it is opened."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, cast

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from parsing.sheets.limits import (
    MAX_ARCHIVE_PARTS,
    MAX_COLUMNS,
    MAX_LAST_ROW,
    MAX_UNPACKED_BYTES,
    MAX_WORKSHEETS,
    MAX_XML_TAGS,
    MEGABYTE,
)
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.table import Table, filled_rows

if TYPE_CHECKING:
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others all at once


def read_workbook(content: bytes) -> list[Table]:
    # It warns of styles and extensions that it drops. catch_warnings is not safe in a thread.
    warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")
    try:
        unpacked = _unpack(content)
        with closing(load_workbook(unpacked, read_only=True, data_only=True, keep_links=False)) as workbook:
            worksheets = cast("list[ReadOnlyWorksheet]", workbook.worksheets)
            if len(worksheets) > MAX_WORKSHEETS:
                raise SheetError.single("sheet-too-many-worksheets", limit=MAX_WORKSHEETS)
            return [_table(worksheet) for worksheet in worksheets if worksheet.sheet_state == "visible"]
    except SheetError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in their own ways
        raise SheetError.single("sheet-damaged") from error


def _unpack(content: bytes) -> io.BytesIO:
    """An uncompressed copy, in which no part is larger than the archive claims."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(unpacked, "w") as copy:
        parts = {part.filename: part for part in archive.infolist()}
        if not any(name.startswith("xl/workbook") and name.endswith(".xml") for name in parts):
            raise SheetError.single("sheet-archive")
        if (
            len(parts) > MAX_ARCHIVE_PARTS
            or sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES
        ):
            raise SheetError.single("sheet-unpacks-too-large", megabytes=MAX_UNPACKED_BYTES // MEGABYTE)
        for name, part in parts.items():
            if part.compress_type not in _BOUNDED_METHODS:
                raise SheetError.single("sheet-damaged")
            with archive.open(part) as source:
                copy.writestr(name, source.read(part.file_size))
    if unpacked.getvalue().count(b"<") > MAX_XML_TAGS:
        raise SheetError.single("sheet-too-many-cells")
    return unpacked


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
