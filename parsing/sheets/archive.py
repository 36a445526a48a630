"""Unpacks ZIP archives, which XLSX workbooks are too."""

import io
import zipfile

from parsing.sheets.limits import MAX_ARCHIVE_PARTS, MAX_UNPACKED_BYTES, MEGABYTE
from parsing.sheets.problems import SheetError

_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others all at once


def unpack(content: bytes) -> dict[str, bytes]:
    """Returns the files by name. It measures them first, so that a small archive cannot fill the memory."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            if len(parts) > MAX_ARCHIVE_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
                raise SheetError.single("sheet-unpacks-too-large", megabytes=MAX_UNPACKED_BYTES // MEGABYTE)
            return {part.filename: _read(archive, part) for part in parts}
    except SheetError:
        raise
    except Exception as error:  # zipfile and zlib each fail in their own ways
        raise SheetError.single("sheet-damaged") from error


def _read(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.compress_type not in _BOUNDED_METHODS:
        raise SheetError.single("sheet-damaged")
    with archive.open(part) as source:
        return source.read(part.file_size)
