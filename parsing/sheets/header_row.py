"""Finds the header among the titles and notes at the top of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parsing.sheets.limits import MAX_HEADER_DEPTH
from parsing.sheets.table import Row
from parsing.sheets.topics import Heading, Labels, Topic, read_heading


class HeaderFit(NamedTuple):
    """How much a row looks like the header. Greater is better, field by field."""

    required_topics: int  # of the name and the faculty
    exact_headings: int
    headings: int


@dataclass(frozen=True, slots=True)
class Header:
    row: Row
    headings: Mapping[int, Heading]  # by column

    def columns(self, *topics: str) -> list[int]:
        return [column for column, heading in self.headings.items() if heading.topic in topics]

    @property
    def topics(self) -> dict[int, str]:
        return {column: heading.topic for column, heading in self.headings.items()}

    @property
    def fit(self) -> HeaderFit:
        required = bool(self.columns(Topic.FULL_NAME, Topic.NAME)) + bool(self.columns(Topic.FACULTY))
        exact = sum(not heading.stray_words for heading in self.headings.values())
        return HeaderFit(required, exact, len(self.headings))

    @property
    def is_convincing(self) -> bool:
        """Whether this can pass for a header. "Anna Kalniņa, Faculty of Design" has one loose heading too."""
        return self.fit.required_topics == 2 or self.fit.exact_headings > 0


NO_HEADER = Header(Row(0, ()), {})


def best_header(rows: Sequence[Row], labels: Labels) -> Header:
    headers = (as_header(row, labels) for row in rows[:MAX_HEADER_DEPTH])
    candidates = (header for header in headers if header.is_convincing)
    return max(candidates, key=lambda header: header.fit, default=NO_HEADER)


def as_header(row: Row, labels: Labels) -> Header:
    headings = {column: read_heading(cell, labels) for column, cell in enumerate(row.cells) if cell}
    return Header(row, {column: heading for column, heading in headings.items() if heading})
