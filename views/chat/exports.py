"""The menus of /export and /diplomas."""

from collections.abc import Iterator, Sequence

from tournament.state import Tournament
from views import actions
from views.documents import DocumentKind
from views.scene import Scene, shorten
from views.screen import Button, Screen, in_rows

_NAME_ON_BUTTON = 36


def documents(scene: Scene) -> Screen:
    tournament = scene.tournament
    kinds = [
        DocumentKind.DIPLOMAS,
        *_records_of(tournament),
        DocumentKind.APPLY_POSTER,
        DocumentKind.CHECK_IN_POSTER,
    ]
    keys = [scene.button_for(f"button-document-{kind}", actions.ExportDocument(kind)) for kind in kinds]
    keys.append(scene.button_for("button-database", actions.SendDatabase()))
    earlier = _further_back(scene, tournament.id, for_diplomas=False)
    return Screen(scene.html("export-which", name=tournament.settings.name), [*in_rows(keys, 2), earlier])


def earlier_documents(scene: Scene, tournament: Tournament) -> Screen:
    kinds = [*([DocumentKind.DIPLOMAS] if _has_winners(tournament) else []), *_records_of(tournament)]
    keys = (
        scene.button_for(f"button-document-{kind}", actions.SendEarlierDocument(tournament.id, kind))
        for kind in kinds
    )
    earlier = _further_back(scene, scene.tournament.id, for_diplomas=False)
    return Screen(scene.html("export-which", name=_title(tournament)), [*in_rows(keys, 2), earlier])


def earlier_tournaments(scene: Scene, page: Sequence[Tournament], *, for_diplomas: bool) -> Screen:
    """The latest comes first."""

    def choice(tournament: Tournament) -> actions.Action:
        if for_diplomas:
            return actions.SendEarlierDocument(tournament.id, DocumentKind.DIPLOMAS)
        return actions.OpenEarlier(tournament.id)

    rows = [[scene.button(_title(t), choice(t))] for t in page if _has_winners(t) or not for_diplomas]
    rows.append(_further_back(scene, page[-1].id, for_diplomas=for_diplomas))
    return Screen(scene.html("export-earlier-diplomas" if for_diplomas else "export-earlier"), rows)


def _records_of(tournament: Tournament) -> Iterator[DocumentKind]:
    yield from (DocumentKind.PROTOCOL_PDF, DocumentKind.PROTOCOL_XLSX, DocumentKind.CSV)
    if tournament.playoff:
        yield DocumentKind.BRACKET
    if tournament.draw:
        yield from (DocumentKind.RESULTS_PDF, DocumentKind.RESULTS_HTML)
    if _has_winners(tournament):
        yield DocumentKind.RESULTS_PICTURE


def _has_winners(tournament: Tournament) -> bool:
    return any(tournament.podium or ())


def _further_back(scene: Scene, before: int, *, for_diplomas: bool) -> list[Button]:
    action = actions.ListEarlier(before, for_diplomas)
    return [scene.button_for("button-earlier-tournaments", action)] if before > 1 else []


def _title(tournament: Tournament) -> str:
    """With its day, since a tournament keeps its name from year to year."""
    settings = tournament.settings
    return (
        f"{settings.starts_at.astimezone(settings.zone).date()} · {shorten(settings.name, _NAME_ON_BUTTON)}"
    )
