"""Tells a file's format by its content, as its name may say anything."""

from parsing.sheets.delimited import read_delimited
from parsing.sheets.encoding import decode
from parsing.sheets.limits import MAX_SHEET_BYTES, MEGABYTE
from parsing.sheets.problems import SheetError
from parsing.sheets.table import Table

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapping of an XLSX file that has a password
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument"  # stands unpacked at the archive's start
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
    """A workbook's visible worksheets, or the one table of a text file."""
    if len(content) > MAX_SHEET_BYTES:
        raise SheetError.single("sheet-too-large", megabytes=MAX_SHEET_BYTES // MEGABYTE)
    _refuse_other_formats(content[:128])
    if content.startswith(_ZIP):
        from parsing.sheets.workbook import read_workbook  # openpyxl is slow to load

        return read_workbook(content)
    return [read_delimited(decode(content))]


def _refuse_other_formats(start: bytes) -> None:
    if start.startswith(_OLD_OFFICE):
        raise SheetError.single("sheet-old-excel")
    if start.startswith(_ZIP) and _OPEN_DOCUMENT in start:
        raise SheetError.single("sheet-other-format", format="OpenDocument (ODS)")
    for signature, name in _OTHER_FORMATS.items():
        if start.lstrip().lower().startswith(signature.lower()):
            raise SheetError.single("sheet-other-format", format=name)
