"""The public results: the protocol's tables without its list of applicants. The scene holds a public copy."""

from dataclasses import replace

from tournament.details import BESIDE_NAME
from views.documents.event import event_of, winners_of
from views.documents.players import as_csv, players_section
from views.documents.protocol import facts_of, result_sections, seeds_section, trees_by_section
from views.documents.tables import Cell, DocumentSection, Look, Table
from views.documents.typesetting import typeset
from views.html_templates import templates_of
from views.scene import Scene


def results_pdf(scene: Scene) -> bytes:
    data = _content(scene) | {
        "trees": trees_by_section(scene),
        "signatories": [],
        "footer": scene.label("doc-results"),
    }
    return typeset("protocol", scene, data)


def results_html(scene: Scene) -> bytes:
    podiums = [(own.division_title, winners) for own in scene.divisions if (winners := winners_of(own))]
    return (
        templates_of("views.documents")
        .get_template("results.html")
        .render(_content(scene), podiums=podiums, words=scene.words)
        .encode()
    )


def results_xlsx(scene: Scene) -> bytes:
    from views.documents.workbook import workbook

    event = event_of(scene)
    heading = f"{scene.label('doc-results')} · {event.name} · {event.venue} · {event.date}"
    return workbook(heading, _facts(scene), _sections(scene))


def results_csv(scene: Scene) -> bytes:
    (table,) = players_section(scene).tables
    private = [scene.label(f"doc-column-{detail}") for detail in BESIDE_NAME if not detail.handling.is_public]
    kept = [index for index, column in enumerate(table.columns) if column.title not in private]
    return as_csv(scene, Table([table.columns[i] for i in kept], [[r[i] for i in kept] for r in table.rows]))


def _content(scene: Scene) -> dict[str, object]:
    return {
        "title": scene.label("doc-results"),
        "event": event_of(scene),
        "facts": _facts(scene),
        "sections": _sections(scene),
    }


def _facts(scene: Scene) -> list[str]:
    return facts_of(scene, "doc-results-state")


def _sections(scene: Scene) -> list[DocumentSection]:
    sections = [*result_sections(scene), seeds_section(scene)]
    return [replace(section, tables=list(map(_without_boxes, section.tables))) for section in sections]


def _without_boxes(table: Table) -> Table:
    """Replaces a table's boxes with plain cells, since nobody fills these results in by hand."""

    def printed(cell: Cell) -> Cell:
        return Cell("—" if cell.value is None else cell.value) if cell.look is Look.BOX else cell

    return replace(table, rows=[list(map(printed, row)) for row in table.rows])
