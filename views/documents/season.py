"""A season's tables as files. All are public: they hold only names, categories and places."""

import json
from collections.abc import Callable, Sequence
from enum import StrEnum, auto

from tournament.club.season import OVERALL, Season, SeasonRow, StageScore
from tournament.prizes import PRIZES
from views.documents.event import EventFacts
from views.documents.players import as_csv
from views.documents.results_picture import Line
from views.documents.tables import Cell, Column, DocumentSection, Look, Table
from views.documents.typesetting import typeset
from views.formats import place_figures
from views.html_templates import templates_of
from views.scene import Scene
from views.season import progress_words, scale_words, season_export, stage_words, table_title

_PLACES_IN_PICTURE = 17
_CATEGORIES_IN_FULL = 3
_STAGES_ACROSS_A_PAGE = 13


class SeasonFormat(StrEnum):
    JSON = auto()
    CSV = auto()
    XLSX = auto()
    PDF = auto()
    HTML = auto()
    PNG = auto()


def season_file(wanted: SeasonFormat, scene: Scene, season: Season) -> bytes:
    makers: dict[SeasonFormat, Callable[[Scene, Season], bytes]] = {
        SeasonFormat.JSON: _json,
        SeasonFormat.CSV: _csv,
        SeasonFormat.XLSX: _xlsx,
        SeasonFormat.PDF: _pdf,
        SeasonFormat.HTML: _html,
        SeasonFormat.PNG: _png,
    }
    return makers[wanted](scene, season)


def _json(_scene: Scene, season: Season) -> bytes:
    return (json.dumps(season_export(season), ensure_ascii=False, indent=2) + "\n").encode()


def _csv(scene: Scene, season: Season) -> bytes:
    """Makes one row a player: the overall table, and then the same columns for each category."""
    rows_in = {title: {row.regular.id: row for row in rows} for title, rows in season.tables.items()}
    categories = [title for title in rows_in if title != OVERALL]
    place, name, points = (scene.label(f"doc-column-{key}") for key in ("place", "name", "points"))
    headings = [place, points, *(stage_words(scene, stage) for stage in season.stages)]
    titles = [place, name, *headings[1:]]
    titles += [f"{category}: {heading}" for category in categories for heading in headings]

    def standing(row: SeasonRow | None) -> list[Cell]:
        if row is None:
            return [Cell()] * len(headings)
        return [
            Cell(place_figures(row.place)),
            Cell(row.points),
            *(_score(scene, score) for score in row.scores),
        ]

    lines = []
    for regular in dict.fromkeys(regular for rows in rows_in.values() for regular in rows):
        own_place, *figures = standing(rows_in[OVERALL].get(regular))
        line = [own_place, Cell(scene.regular_name(regular)), *figures]
        lines.append(line + [cell for title in categories for cell in standing(rows_in[title].get(regular))])
    return as_csv(scene, Table([Column(title, 0) for title in titles], lines))


def _xlsx(scene: Scene, season: Season) -> bytes:
    from views.documents.workbook import workbook

    event = _event(scene, season)
    return workbook(
        f"{event.name} · {event.venue} · {event.date}", _facts(scene, season), _sections(scene, season)
    )


def _pdf(scene: Scene, season: Season) -> bytes:
    title = scene.label("season-document")
    data = _content(scene, season, _STAGES_ACROSS_A_PAGE) | {"trees": {}, "signatories": [], "footer": title}
    return typeset("protocol", scene, data)


def _html(scene: Scene, season: Season) -> bytes:
    template = templates_of("views.documents").get_template("results.html")
    return template.render(_content(scene, season), podiums=[], words=scene.words).encode()


def _png(scene: Scene, season: Season) -> bytes:
    """Shows the top of the overall table. Those who share a place are shown all, or not at all."""
    rows = season.tables[OVERALL]
    leaders = [row for row in rows if row.place.last <= PRIZES]
    following = [row for row in rows[len(leaders) :] if row.place.last <= _PLACES_IN_PICTURE]
    data = {
        "title": scene.label("season-document"),
        "event": _event(scene, season),
        "podium": [
            {
                "place": row.place.first,
                "name": scene.regular_name(row.regular.id),
                "faculty": scene.label("season-points", points=row.points),
            }
            for row in leaders
        ],
        "heading": scene.label("doc-results-next"),
        "lines": [
            Line(str(place_figures(row.place)), scene.regular_name(row.regular.id), str(row.points))
            for row in following
        ],
        "note": None,
        "categories": _category_leaders(scene, season),
        "facts": [progress_words(scene, season)],
    }
    return typeset("results", scene, data, "png")


def _category_leaders(scene: Scene, season: Season) -> list[tuple[str, list[Line]]]:
    tables = [(title, rows) for title, rows in season.tables.items() if title != OVERALL]
    shown = PRIZES if len(tables) <= _CATEGORIES_IN_FULL else 1

    def line(row: SeasonRow) -> Line:
        return Line(str(place_figures(row.place)), f"{scene.regular_name(row.regular.id)} · {row.points}")

    def is_shown(row: SeasonRow) -> bool:
        """Lets two share the third place, since a full list has room for one more line."""
        return row.place.first <= shown and row.place.last <= shown + (shown == PRIZES)

    return [(title, [line(row) for row in rows if is_shown(row)]) for title, rows in tables]


def _content(scene: Scene, season: Season, stages_across: int | None = None) -> dict[str, object]:
    return {
        "title": scene.label("season-document"),
        "event": _event(scene, season),
        "facts": _facts(scene, season),
        "sections": _sections(scene, season, stages_across),
    }


def _event(scene: Scene, season: Season) -> EventFacts:
    settings = scene.current.settings if scene.current else None
    club = (settings.organisers or settings.venue) if settings else scene.label("foyer-title")
    today = scene.words.date(scene.now.astimezone(scene.zone), "pattern-date")
    return EventFacts(scene.label("season-name", season=season.settings.name), club, today, None)


def _facts(scene: Scene, season: Season) -> list[str]:
    return [progress_words(scene, season), scale_words(scene, season), scene.label("season-ties")]


def _sections(scene: Scene, season: Season, stages_across: int | None = None) -> list[DocumentSection]:
    """Makes a section of each table. Stages that do not fit across a page go on in a further table."""
    indices, across = range(len(season.stages)), stages_across or len(season.stages) or 1
    parts = [indices[start : start + across] for start in range(0, len(indices) or 1, across)]
    tables = [
        DocumentSection(
            table_title(scene, title),
            [_table(scene, season, rows, part, is_narrow=stages_across is not None) for part in parts],
        )
        for title, rows in season.tables.items()
    ]
    return [*tables, DocumentSection(scene.label("season-stages"), [_stages(scene, season)])]


def _table(
    scene: Scene, season: Season, rows: Sequence[SeasonRow], stages: range, *, is_narrow: bool
) -> Table:
    """Makes a table with a column for each of these stages. Narrow ones have numbers, and a key below."""
    titles = {f"{index + 1}.": stage_words(scene, season.stages[index]) for index in stages}
    columns = [
        Column(scene.label("doc-column-place"), 9, is_centred=True),
        Column(scene.label("doc-column-name"), 32),
        Column(scene.label("doc-column-points"), 9, is_centred=True),
        *(Column(number if is_narrow else title, 11, is_centred=True) for number, title in titles.items()),
    ]
    lines = [
        [
            Cell(place_figures(row.place)),
            Cell(scene.regular_name(row.regular.id)),
            Cell(row.points, Look.STRONG),
            *(_score(scene, row.scores[index]) for index in stages),
        ]
        for row in rows
    ]
    has_dropped = any(score and not score.counts for row in rows for score in row.scores)
    key = [" · ".join(map(" ".join, titles.items()))] if is_narrow else []
    cells = scene.label("season-cells", dropped="yes" if has_dropped else "no")
    return Table(columns, lines, notes=[*key, cells])


def _score(scene: Scene, score: StageScore | None) -> Cell:
    """Brackets the points that do not count. As text, they stay out of a spreadsheet's sums too."""
    if score is None:
        return Cell()
    return Cell(score.points if score.counts else f"[{score.points}]", aside=scene.words.ordinal(score.place))


def _stages(scene: Scene, season: Season) -> Table:
    columns = [
        Column(scene.label("doc-column-number"), 6, is_centred=True),
        Column(scene.label("season-column-stage"), 50),
        Column(scene.label("doc-players"), 14, is_centred=True),
    ]
    rows = [
        [Cell(number), Cell(stage_words(scene, stage)), Cell(len(stage.placings))]
        for number, stage in enumerate(season.stages, start=1)
    ]
    amended = [str(number) for number, stage in enumerate(season.stages, start=1) if stage.is_amended]
    notes = [scene.label("season-amended-stages", numbers=", ".join(amended))] if amended else []
    return Table(columns, rows, notes=notes)
