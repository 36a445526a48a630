"""The seeded players of a draw, and how anyone can repeat that draw."""

from views.documents.tables import Cell, Column, Table
from views.scene import Scene


def seeding_tables(scene: Scene) -> list[Table]:
    """Makes one table for each field in which someone was seeded."""
    return [table for own in scene.divisions if (table := _table(own))]


def recipe(scene: Scene) -> str:
    """Says how one field's draw follows from the seed."""
    draw = scene.tournament.require_draw()
    return scene.label("doc-seeding-recipe" if draw.seeding else "doc-seeds-draw", number=draw.number)


def _table(scene: Scene) -> Table | None:
    seeding = scene.tournament.draw.seeding if scene.tournament.draw else None
    if seeding is None:
        return None
    columns = [
        Column(scene.label("doc-column-seed-rank"), 8, is_centred=True),
        Column(scene.label("doc-column-number"), 8, is_centred=True),
        Column(scene.label("doc-column-name"), 84),
    ]
    rows = [[Cell(rank), Cell(player), Cell(scene.name(player))] for player, rank in seeding.numbers.items()]
    return Table(columns, rows, scene.titled(scene.label("doc-seeding", by=seeding.by)))
