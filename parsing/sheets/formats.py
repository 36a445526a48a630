"""Tells a file's format by its content, as its name may say anything."""

import re

import chardet

from parsing.sheets.archive import unpack
from parsing.sheets.delimited import read_delimited
from parsing.sheets.limits import MAX_SHEET_BYTES, MEGABYTE
from parsing.sheets.problems import SheetError
from parsing.sheets.table import Table

# Unicode, and Excel's "CSV" and "CSV (MS-DOS)" on a Baltic and a Russian Windows.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1257", "cp1251", "cp775", "cp866"),
)
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapping of an XLSX file that has a password
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument"  # stands unpacked at the archive's start
_WORKBOOK_PART = re.compile(r"xl/workbook.*\.xml")
_TEXT_TABLE = re.compile(r"(?:.*/)?[^./][^/]*\.[ct]sv", re.IGNORECASE)  # not the "._" twin that macOS adds
_OTHER_FORMATS = {
    b"%PDF": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"{\\rtf": "RTF",
    b"<!doctype html": "HTML",
    b"<html": "HTML",
    b"<?xml": "XML",
}


def read_tables(content: bytes) -> list[Table]:
    """Returns a workbook's visible worksheets, or the one table of a text file."""
    _check(content)
    if content.startswith(_ZIP):
        parts = unpack(content)
        if any(map(_WORKBOOK_PART.fullmatch, parts)):
            from parsing.sheets.workbook import read_workbook  # openpyxl is slow to load

            return read_workbook(parts)
        names = list(filter(_TEXT_TABLE.fullmatch, parts))
        if len(names) != 1:
            raise SheetError.single("sheet-archive")
        content = parts[names[0]]
        _check(content)
    return [read_delimited(_decode(content))]


def _decode(content: bytes) -> str:
    found = chardet.detect(
        content, max_bytes=MAX_SHEET_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise SheetError.single("sheet-not-a-table")
    return content.decode(found["encoding"], errors="replace")


def _check(content: bytes) -> None:
    """Refuses a file that is too large, or in a format that we know and cannot read."""
    if len(content) > MAX_SHEET_BYTES:
        raise SheetError.single("sheet-too-large", megabytes=MAX_SHEET_BYTES // MEGABYTE)
    start = content[:128]
    if start.startswith(_OLD_OFFICE):
        raise SheetError.single("sheet-old-excel")
    if start.startswith(_ZIP) and _OPEN_DOCUMENT in start:
        raise SheetError.single("sheet-other-format", file_kind="OpenDocument (ODS)")
    for signature, name in _OTHER_FORMATS.items():
        if start.lstrip().lower().startswith(signature.lower()):
            raise SheetError.single("sheet-other-format", file_kind=name)
