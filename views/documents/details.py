"""The columns for a player's details. A tournament has only those that it keeps."""

from tournament.details import BESIDE_NAME, FACULTY, Detail
from tournament.entry import Entry
from views.documents.tables import Cell, Column
from views.scene import Scene

PUBLIC = tuple(detail for detail in BESIDE_NAME if detail.handling.is_public)


def detail_columns(scene: Scene, *details: Detail) -> list[Column]:
    kept = (detail for detail in details if detail in scene.tournament.kept_details)
    return [Column(scene.label(f"doc-column-{detail}"), 12 if detail == FACULTY else 16) for detail in kept]


def detail_cells(scene: Scene, entry: Entry, *details: Detail) -> list[Cell]:
    return [_cell(entry, detail) for detail in details if detail in scene.tournament.kept_details]


def _cell(entry: Entry, detail: Detail) -> Cell:
    value = detail.value_in(entry)
    return Cell("✓" if value is True else value)
