"""The shape that every file format is read into: numbered rows of tidy text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from parsing.sheets.limits import MAX_COLUMNS, MAX_FILLED_ROWS, MAX_HEADER_DEPTH, MAX_LAST_ROW
from parsing.sheets.problems import SheetError
from tournament.text import tidy


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """Returns the text in a column, which is empty if the row ends before it."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Table:
    title: str  # a worksheet's; a text file has none
    rows: tuple[Row, ...]


def filled_rows(records: Iterable[Sequence[str]]) -> Iterator[Row]:
    """Numbers the records, and leaves out those that are empty."""
    filled = 0
    for number, record in enumerate(records, start=1):
        # Fixed-width exports pad with NULs, which nobody can see in a spreadsheet to remove them.
        cells = tuple(cell and tidy(cell.replace("\0", "")) for cell in record[:MAX_COLUMNS])
        if not any(cells):
            if number > MAX_LAST_ROW:
                raise SheetError.single("sheet-too-long", limit=MAX_LAST_ROW)
            continue
        filled += 1
        if filled > MAX_HEADER_DEPTH + MAX_FILLED_ROWS:
            raise SheetError.single("sheet-too-many-rows", limit=MAX_FILLED_ROWS)
        yield Row(number, cells)
