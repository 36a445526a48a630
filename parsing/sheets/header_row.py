"""Finds the header among the titles and notes at the top of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parsing.sheets.limits import MAX_HEADER_DEPTH
from parsing.sheets.table import Row
from parsing.sheets.topics import Heading, Topic, read_heading


class HeaderFit(NamedTuple):
    """How much a row looks like the header. Greater is better, field by field."""

    required_topics: int = 0
    exact_headings: int = 0
    headings: int = 0


@dataclass(frozen=True, slots=True)
class Header:
    row: Row
    headings: Mapping[int, Heading]  # by column

    def columns(self, *topics: Topic) -> list[int]:
        return [column for column, heading in self.headings.items() if heading.topic in topics]

    @property
    def has_name(self) -> bool:
        return bool(self.columns(Topic.FULL_NAME, Topic.NAME))

    @property
    def has_faculty(self) -> bool:
        return bool(self.columns(Topic.FACULTY))

    @property
    def fit(self) -> HeaderFit:
        exact = sum(not heading.stray_words for heading in self.headings.values())
        return HeaderFit(self.has_name + self.has_faculty, exact, len(self.headings))


def best_header(rows: Sequence[Row]) -> Header | None:
    """The likeliest header, which may still lack the name or the faculty, but not both."""
    candidates = (_as_header(row) for row in rows[:MAX_HEADER_DEPTH])
    return max(
        (header for header in candidates if header.fit.required_topics),
        key=lambda header: header.fit,
        default=None,
    )


def _as_header(row: Row) -> Header:
    headings = {column: read_heading(cell) for column, cell in enumerate(row.cells) if cell}
    return Header(row, {column: heading for column, heading in headings.items() if heading})
