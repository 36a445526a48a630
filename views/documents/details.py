"""The columns for a player's details. A tournament has only those that it keeps."""

from tournament.entry import Detail, Entry
from views.documents.tables import Cell, Column
from views.scene import Scene

_COLUMNS = {
    Detail.FACULTY: ("doc-column-faculty", 12),
    Detail.STUDENT_ID: ("doc-column-student-id", 16),
    Detail.CATEGORY: ("doc-column-category", 16),
}


def detail_columns(scene: Scene, *details: Detail) -> list[Column]:
    kept = (_COLUMNS[detail] for detail in details if detail in scene.tournament.kept_details)
    return [Column(scene.label(key), width) for key, width in kept]


def detail_cells(scene: Scene, entry: Entry, *details: Detail) -> list[Cell]:
    return [Cell(getattr(entry, detail)) for detail in details if detail in scene.tournament.kept_details]
