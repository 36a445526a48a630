"""The protocol's content, apart from its form: the PDF and the workbook show the same tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto


class Look(StrEnum):
    PLAIN = auto()
    STRONG = auto()
    CODE = auto()
    SHADED = auto()  # the diagonal of a cross-table
    BOX = auto()  # to be filled in by hand; its value is only a hint


@dataclass(frozen=True, slots=True)
class Cell:
    value: str | float | None = None
    look: Look = Look.PLAIN
    aside: str | None = None  # small print beside a number


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    width: int  # in characters on a sheet; on paper, its share of the line
    is_centred: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    title: str | None = None
    notes: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class DocumentSection:
    title: str
    tables: Sequence[Table]
    lead: str | None = None


EMPTY_BOX = Cell(look=Look.BOX)


def figure(points: float) -> float:
    """Gives points for a cell, where a whole number has no decimals."""
    return int(points) if points == int(points) else points
