"""From a sheet as it was read to an import. The chat and the command line share this."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache, partial

from handlers.sheet_import import report
from parsing.faculties import faculty_meant
from parsing.sheets import Sheet
from parsing.sheets.problems import excerpt
from parsing.sheets.sheet import SheetRow
from tournament.change import Change
from tournament.details import CATEGORY, DETAILS, FACULTY, Detail, Details, find_choice
from tournament.rules import importing, organising
from tournament.rules.importing import Import, Response, RowFate
from tournament.settings import Settings
from tournament.state import Tournament
from tournament.text import fold
from views.scene import Scene

_LABELS = {"stamp": "import-column-stamp", **{str(detail): f"detail-{detail}" for detail in DETAILS}}


def unknown_faculties(sheet: Sheet, settings: Settings) -> list[str]:
    """Each value once, as it is first written."""
    written: dict[str, str] = {}
    for row in sheet.rows:
        if text := row.answers.get(FACULTY):
            written.setdefault(fold(text), text)
    return [text for text in written.values() if faculty_meant(text, settings) is None]


def remember_faculties(tournament: Tournament, meanings: Mapping[str, str], now: datetime) -> Change:
    """A meaning that is not among the faculties becomes one. Raises ValidationError if it cannot."""
    old = tournament.settings
    faculties = dict.fromkeys([*old.faculties, *filter(None, meanings.values())])
    new = old.changed(faculties=list(faculties), faculty_aliases={**old.faculty_aliases, **meanings})
    return organising.change_settings(tournament, new, now)


def plan_import(tournament: Tournament, sheet: Sheet, now: datetime, *, with_late: bool) -> Import:
    meant = cache(partial(_meant, settings=tournament.settings))

    def response(row: SheetRow) -> Response:
        answers = {key: meant(Detail(key), text) for key, text in row.answers.items()}
        return Response(row.row, Details(row.name, **answers), row.stamp, row.late)

    responses = [response(row) for row in sheet.rows]
    return importing.import_guests(tournament, responses, now, with_late=with_late)


def _meant(detail: Detail, text: str, settings: Settings) -> str:
    if detail == FACULTY:
        return faculty_meant(text, settings) or ""
    return (find_choice(text, settings.choices_for(detail)) or "") if detail.is_chosen else text


def summary(scene: Scene, sheet: Sheet, plan: Import) -> Iterator[str]:
    yield from report.counts(scene, plan, len(sheet.passed_over))
    used = (
        f"{scene.label(_LABELS[topic])} “{excerpt(' + '.join(headings))}”"
        for topic, headings in sheet.used.items()
    )
    yield scene.label("import-columns-used", columns=", ".join(used))
    if sheet.unused:
        yield scene.label("import-columns-unused", columns=", ".join(f"“{excerpt(h)}”" for h in sheet.unused))
    new = [plan.change.tournament.entries[player] for player in plan.players(RowFate.NEW)]
    for detail, key in ((FACULTY, "import-no-faculty"), (CATEGORY, "import-no-category")):
        if lacking := sum(entry in new for entry in plan.change.tournament.lacking(detail)):
            yield scene.label(key, count=lacking)
    unplaced = sum(entry.is_erased for entry in scene.tournament.entries.values()) - len(
        plan.players(RowFate.ERASED)
    )
    if new and unplaced > 0:
        yield scene.label("import-maybe-erased", count=unplaced)


def remarks(scene: Scene, sheet: Sheet, plan: Import) -> list[str]:
    found = [
        *report.remarks(scene, plan),
        *((row, scene.label("import-row-empty", row=row)) for row in sheet.passed_over),
        *((row, scene.label("import-row-unsure", row=row)) for row in sheet.unsure_stamps),
        *(
            (row.row, scene.label("import-row-category", row=row.row, query=excerpt(text)))
            for row in sheet.rows
            if (text := row.answers.get(CATEGORY)) and not _meant(CATEGORY, text, scene.tournament.settings)
        ),
    ]
    return [line for _, line in sorted(found, key=lambda remark: remark[0])]
