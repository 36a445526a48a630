"""Finds the one table in a file that lists the applicants."""

from collections.abc import Sequence
from dataclasses import dataclass

from parsing.sheets.columns import Response, read_responses
from parsing.sheets.header_row import Header, best_header
from parsing.sheets.limits import MAX_FILLED_ROWS
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.table import Table
from tournament.details import fold


@dataclass(frozen=True, slots=True)
class _Listing:
    title: str
    header: Header
    responses: list[Response]

    @property
    def names(self) -> set[str]:
        return {fold(response.name) for response in self.responses if response.name}


def find_responses(tables: Sequence[Table]) -> list[Response]:
    if not any(table.rows for table in tables):
        raise SheetError.single("sheet-empty")
    headed = [(table, header) for table in tables if (header := best_header(table.rows))]
    listings = [
        _Listing(table.title, header, read_responses(header, table.rows))
        for table, header in headed
        if header.has_name and header.has_faculty
    ]
    if not listings:
        raise _missing_columns([header for _, header in headed])

    fullest = max(listings, key=lambda listing: (len(listing.names), listing.header.fit))
    if not fullest.responses:
        raise SheetError.single("sheet-no-rows", row=fullest.header.row.number)
    if len(fullest.responses) > MAX_FILLED_ROWS:
        raise SheetError.single("sheet-too-many-rows", limit=MAX_FILLED_ROWS)
    # A copy or an extract of the list does no harm, but nobody may be left out unseen.
    for other in listings:
        if not other.names <= fullest.names:
            raise SheetError.single("sheet-rival-worksheets", first=fullest.title, second=other.title)
    return fullest.responses


def _missing_columns(headers: Sequence[Header]) -> SheetError:
    if not headers:
        return SheetError.single("sheet-no-header")
    header = max(headers, key=lambda header: header.fit)
    key = "sheet-no-faculty-column" if header.has_name else "sheet-no-name-column"
    return SheetError.single(
        key, row=header.row.number, value=excerpt(", ".join(filter(None, header.row.cells)))
    )
