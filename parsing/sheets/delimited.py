"""Reads CSV and TSV, with whichever separator the program that saved them prefers."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from parsing.sheets.header_row import HeaderFit, best_header
from parsing.sheets.limits import MAX_HEADER_DEPTH
from parsing.sheets.problems import SheetError
from parsing.sheets.table import Row, Table, filled_rows

_SEPARATORS = "\t;,|"
# Excel obeys this line and does not show it, so it has no row number either.
_SEPARATOR_LINE = re.compile(r'"?sep=(?P<separator>[^\w\r\n"])"?[\t;,| ]*(?:\r\n|\r|\n)', re.IGNORECASE)


def read_delimited(text: str) -> Table:
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared["separator"]
    else:
        # Counting characters would be misled by "Vārds, uzvārds;Fakultāte"; the header is not.
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate))
    return Table("", tuple(filled_rows(_records(text, separator))))


def _fit(text: str, separator: str) -> tuple[int, bool, HeaderFit, int]:
    """Rates a separator by how good a header it gives, and then by how many rows it splits.

    One that splits only the header, as the comma in "Vieta;Vārds, uzvārds" does, has made its headings up.
    """
    top: list[Row] = []
    with suppress(SheetError):  # under a wrong separator, quotes look broken
        top.extend(islice(filled_rows(_records(text, separator)), MAX_HEADER_DEPTH))
    header = best_header(top, {})
    below = [len(row.cells) > 1 for row in top if row.number > header.row.number]
    splits_most = 2 * sum(below) > len(below)
    return header.fit.required_topics, splits_most, header.fit, sum(len(row.cells) > 1 for row in top)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    unpadded = re.sub(rf'" +(?={re.escape(separator)}|[\r\n]|\Z)', '"', text)
    # Unless it is strict, the reader lets an unclosed quote swallow the rows below it.
    reader = csv.reader(
        io.StringIO(unpadded, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    row = 1
    try:
        for record in reader:
            yield record
            row += 1
    except csv.Error:
        raise SheetError.single("sheet-broken-quotes", row=row) from None
