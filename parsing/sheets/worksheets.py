"""Finds the one table in a file that lists the applicants."""

from collections.abc import Mapping, Sequence

from parsing.sheets.header_row import NO_HEADER, Header, best_header
from parsing.sheets.limits import MAX_FILLED_ROWS
from parsing.sheets.listing import Listing, labels_of, read_listing
from parsing.sheets.problems import SheetError, excerpt
from parsing.sheets.sheet import Wanted
from parsing.sheets.table import Table


def find_listing(tables: Sequence[Table], wanted: Mapping[str, Wanted]) -> Listing:
    headed = [(table, best_header(table.rows, labels_of(wanted))) for table in tables if table.rows]
    if not headed:
        raise SheetError.single("sheet-empty")
    # Beside a table with names and faculties, one with less is only notes, or a list of referees.
    most = max(header.fit.required_topics for _, header in headed)
    headed = [(table, header) for table, header in headed if header.fit.required_topics == most]
    listings = [listing for table, header in headed if (listing := read_listing(table, header, wanted))]
    if not listings:
        raise _no_names(headed[0][1])

    fullest = max(listings, key=lambda listing: (len(listing.names), listing.header.fit))
    if not fullest.rows:
        raise SheetError.single("sheet-no-rows", row=fullest.header.row.number)
    if len(fullest.rows) > MAX_FILLED_ROWS:
        raise SheetError.single("sheet-too-many-rows", limit=MAX_FILLED_ROWS)
    # A copy or an extract of the list does no harm, but nobody may be left out unseen.
    for other in listings:
        if not other.names <= fullest.names:
            raise SheetError.single(
                "sheet-rival-worksheets", first=fullest.table.title, second=other.table.title
            )
    return fullest


def _no_names(header: Header) -> SheetError:
    if header is NO_HEADER:
        return SheetError.single("sheet-no-header")
    headings = excerpt(", ".join(filter(None, header.row.cells)))
    return SheetError.single("sheet-no-name-column", row=header.row.number, value=headings)
