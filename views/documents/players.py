"""Lists of players: the protocol's, the one for the check-in desk, and the same as CSV."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from tournament.details import BESIDE_NAME
from tournament.entry import Admission, Entry, Player
from tournament.state import Tournament
from tournament.text import fold
from views.documents.details import detail_cells, detail_columns
from views.documents.tables import EMPTY_BOX, Cell, Column, DocumentSection, Look, Table, figure
from views.export import status_of
from views.formats import place_figures
from views.scene import Scene

_LINES_FOR_LATECOMERS = 5
# After a separator too, in case the spreadsheet splits on another one than ours.
_START_OF_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?=\s*[=+\-@])")


def players_section(scene: Scene) -> DocumentSection:
    entries = filter(_is_in_protocol, scene.tournament.entries.values())
    return DocumentSection(scene.label("doc-players"), [_players(scene, entries)])


def _is_in_protocol(entry: Entry) -> bool:
    """A tap that was taken back leaves no line, unless a fee must be accounted for."""
    return entry.admission is not Admission.REJECTED and (bool(entry.paid) or not entry.is_taken_back)


def participants_section(scene: Scene) -> DocumentSection:
    """Counts each faculty's players, which the university asks for."""
    tournament = scene.tournament
    drawn = [entry for entry in tournament.entries.values() if tournament.is_drawn(entry.number)]

    def line(title: str, entries: list[Entry], look: Look = Look.PLAIN) -> list[Cell]:
        played = sum(_has_played(tournament, entry.number) for entry in entries)
        return [Cell(value, look) for value in (title, len(entries), played)]

    rows = [line(name, [e for e in drawn if e.faculty == name]) for name in tournament.settings.faculties]
    if others := [entry for entry in drawn if not entry.faculty]:
        rows.append(line(scene.label("doc-no-faculty"), others))
    rows.append(line(scene.label("doc-total"), drawn, Look.STRONG))
    columns = [
        Column(scene.label("doc-column-faculty"), 36),
        Column(scene.label("doc-column-drawn"), 24, is_centred=True),
        Column(scene.label("doc-column-played"), 32, is_centred=True),
    ]
    return DocumentSection(scene.label("doc-participants"), [Table(columns, rows)])


def check_in_section(scene: Scene) -> DocumentSection:
    tournament = scene.tournament
    columns = [*_identity_columns(scene), Column(scene.label("doc-column-present"), 12, is_centred=True)]

    def line(entry: Entry) -> list[Cell]:
        return [*_identity(scene, entry), Cell("✓") if entry.checked_in else EMPTY_BOX]

    accepted = [line(entry) for entry in sorted(tournament.accepted, key=lambda entry: fold(entry.name))]
    tables = [Table(columns, accepted + [[EMPTY_BOX] * len(columns)] * _LINES_FOR_LATECOMERS)]
    if waiting := [line(entry) for entry in tournament.waiting_list]:
        tables.append(Table(columns, waiting, scene.label("doc-waiting-list")))
    return DocumentSection(
        scene.label("doc-players"), tables, scene.label("doc-check-in-lead", count=len(accepted))
    )


def players_csv(scene: Scene) -> bytes:
    return as_csv(scene, _players(scene, scene.tournament.entries.values()))


def as_csv(scene: Scene, table: Table) -> bytes:
    """Writes a table as CSV for Excel, which needs a byte order mark, and its user's regional separator."""
    text = StringIO()
    writer = csv.writer(text, delimiter=scene.label("doc-csv-separator"))
    writer.writerow(column.title for column in table.columns)
    writer.writerows([_written(scene, cell.value) for cell in row] for row in table.rows)
    return text.getvalue().encode("utf-8-sig")


def _written(scene: Scene, value: str | float | None) -> str:
    return _START_OF_FORMULA.sub("'", value) if isinstance(value, str) else scene.words.cell(value)


def _players(scene: Scene, entries: Iterable[Entry]) -> Table:
    tournament = scene.tournament
    # A bracket alone has neither groups nor points, and one table with no playoff is no group.
    has_points = tournament.draw is None or bool(tournament.groups)
    has_groups = tournament.draw is None or any(own.groups and own.playoff for own in tournament.divisions)
    has_fields = len(tournament.divisions) > 1
    has_credit = any(group.credits_dropped_matches for group in tournament.groups.values())

    def line(entry: Entry) -> list[Cell]:
        group = tournament.group_of(entry.number)
        field = scene.division_of(entry.number).division_title if tournament.is_drawn(entry.number) else None
        return [
            *_identity(scene, entry),
            Cell(scene.label("doc-status", status=_status(tournament, entry))),
            *[Cell(field)] * has_fields,
            *[Cell(group.name if group else None)] * has_groups,
            *[Cell(group.standing_of(entry.number).points if group else None)] * has_points,
            *[Cell(figure(group.standing_of(entry.number).credit) if group else None)] * has_credit,
            Cell(place_figures(place) if (place := tournament.places.get(entry.number)) else None),
        ]

    columns = [
        *_identity_columns(scene),
        Column(scene.label("doc-column-status"), 16),
        *[Column(scene.label("doc-column-division"), 16)] * has_fields,
        *[Column(scene.label("doc-column-group"), 14, is_centred=True)] * has_groups,
        *[Column(scene.label("doc-column-points"), 9, is_centred=True)] * has_points,
        *[Column(scene.label("doc-column-credit"), 15, is_centred=True)] * has_credit,
        Column(scene.label("doc-column-final-place"), 9, is_centred=True),
    ]
    return Table(columns, [line(entry) for entry in sorted(entries, key=lambda entry: entry.number)])


def _status(tournament: Tournament, entry: Entry) -> str:
    """Refines the export's status: a tap taken back is no withdrawal, and after the end nobody is playing."""
    if entry.is_taken_back:
        return "taken_back"
    status = str(status_of(tournament, entry))
    if status == "playing" and tournament.is_over:
        return "played" if _has_played(tournament, entry.number) else "did_not_play"
    return status


def _has_played(tournament: Tournament, player: Player) -> bool:
    return any(match.was_played for match in tournament.matches_of(player))


def _identity_columns(scene: Scene) -> list[Column]:
    return [
        Column(scene.label("doc-column-number"), 6, is_centred=True),
        Column(scene.label("doc-column-name"), 36),
        *detail_columns(scene, *BESIDE_NAME),
    ]


def _identity(scene: Scene, entry: Entry) -> list[Cell]:
    return [Cell(entry.number), Cell(entry.name), *detail_cells(scene, entry, *BESIDE_NAME)]
