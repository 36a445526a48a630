"""Fits the columns that were recognised to what this tournament asks for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from parsing.sheets import values
from parsing.sheets.listing import Listing
from tournament.details import Detail, find_choice
from tournament.text import fold

_CATEGORY_HEADING = re.compile(r"\b(?:categor(?:y|ies)|kategorij|категори)")


def with_wanted_columns(listing: Listing, asked: Collection[Detail], categories: Sequence[str]) -> Listing:
    """What nobody is asked for is not read, and so can neither be stored nor refuse the sheet."""
    columns = {answer: found for answer, found in listing.columns.items() if answer in (*asked, "stamp")}
    if categories and (column := _category_column(listing, categories)) is not None:
        columns["category"] = (column,)
    return listing if columns == listing.columns else replace(listing, columns=columns)


def _category_column(listing: Listing, categories: Sequence[str]) -> int | None:
    """By its heading or, under one such as "Group", by holding the categories' own names."""
    taken = {column for found in listing.columns.values() for column in found}
    free = [column for column in range(listing.width) if column not in taken]
    headed = [column for column in free if _CATEGORY_HEADING.search(fold(listing.header.row.cell(column)))]
    fitting = [
        column
        for column in free
        if values.mostly(
            lambda text: bool(find_choice(text, categories)), [row.cell(column) for row in listing.rows]
        )
    ]
    # The values come first: a club's "Category" may as well be a player's sporting class.
    return next(iter([column for column in headed if column in fitting] or fitting or headed), None)
