"""/export and /diplomas: documents in chat, of earlier tournaments too."""

from collections.abc import Iterator, Sequence
from functools import partial

from handlers.app.jobs import SendBackup, SendDocument
from handlers.chat.menus import BEFORE_DRAW, DRAWN, FINISHED, InMenu
from handlers.chat.routes import ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from storage.outbox import Priority
from storage.tournaments import load_tournaments
from tournament.categories import category_awards
from tournament.refusal import Reason, Refusal
from tournament.state import Tournament
from views import actions
from views.actions import Action
from views.chat_reason import ChatReason
from views.documents import SEASON_KINDS, DocumentKind
from views.refusals import refusal_words
from views.scene import Scene, shorten
from views.screen import Button, Screen, in_rows

_PAGE = 8  # tournaments

_NAME_ON_BUTTON = 36


class SendEarlierDocument(Action, code="earlier_document"):
    number: int
    kind: str


class SendDatabase(Action, code="database"): ...


class ExportDocument(Action, code="document"):
    kind: str


def export(turn: Turn) -> None:
    turn.show(documents(turn.scene))


def diplomas(turn: Turn) -> None:
    if _has_winners(turn.tournament) or category_awards(turn.tournament):
        send_document(turn, ExportDocument(DocumentKind.DIPLOMAS))
    else:
        turn.send(refusal_words(turn.scene, Refusal(Reason.NOT_FINISHED)))
    if turn.tournament.id > 1:
        list_earlier(turn, actions.ListEarlier(turn.tournament.id, for_diplomas=True))


def send_document(turn: Turn, tap: ExportDocument) -> None:
    _send(turn, turn.tournament.id, tap.kind)


def print_order_of_play(turn: Turn) -> None:
    _send(turn, turn.tournament.id, DocumentKind.ORDER_OF_PLAY)


def send_database(turn: Turn) -> None:
    turn.transaction.queue(turn.origin.chat_id, SendBackup(), Priority.REPLY)


def list_earlier(turn: Turn, tap: actions.ListEarlier) -> None:
    latest = _earlier(turn, tap.before - 1)
    numbers = range(latest, 0, -1)[:_PAGE]
    turn.after_reading(partial(load_tournaments, numbers=numbers), partial(_list, turn, tap.for_diplomas))


def _list(turn: Turn, for_diplomas: bool, found: Sequence[Tournament]) -> None:
    menu = earlier_tournaments(turn.scene, found, for_diplomas=for_diplomas)
    if any(menu.buttons):
        turn.show(menu)
    elif turn.origin.pressed_message:  # unasked, it would only be noise
        turn.reply("export-no-earlier-diplomas")


def open_earlier(turn: Turn, tap: actions.OpenEarlier) -> None:
    query = partial(load_tournaments, numbers=[_earlier(turn, tap.number)])
    turn.after_reading(query, lambda found: turn.show(earlier_documents(turn.scene, found[0])))


def send_earlier_document(turn: Turn, tap: SendEarlierDocument) -> None:
    _send(turn, _earlier(turn, tap.number), tap.kind)


def _earlier(turn: Turn, number: int) -> int:
    if not 1 <= number < turn.tournament.id:
        raise Refusal(ChatReason.STALE_BUTTON)
    return number


def _send(turn: Turn, tournament_id: int, kind: str) -> None:
    if kind not in list(DocumentKind) or kind in SEASON_KINDS:
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.transaction.queue(
        turn.origin.chat_id, SendDocument(tournament_id, DocumentKind(kind)), Priority.REPLY
    )


def documents(scene: Scene) -> Screen:
    tournament = scene.tournament
    kinds = [
        DocumentKind.DIPLOMAS,
        *_records_of(tournament),
        *([DocumentKind.ORDER_OF_PLAY] if tournament.draw and not tournament.is_over else []),
        DocumentKind.APPLY_POSTER,
        DocumentKind.CHECK_IN_POSTER,
    ]
    keys = [scene.button_for(f"button-document-{kind}", ExportDocument(kind)) for kind in kinds]
    keys.append(scene.button_for("button-database", SendDatabase()))
    earlier = _further_back(scene, tournament.id, for_diplomas=False)
    return Screen(scene.html("export-which", name=tournament.settings.name), [*in_rows(keys, 2), earlier])


def earlier_documents(scene: Scene, tournament: Tournament) -> Screen:
    kinds = [*([DocumentKind.DIPLOMAS] if _has_winners(tournament) else []), *_records_of(tournament)]
    keys = (
        scene.button_for(f"button-document-{kind}", SendEarlierDocument(tournament.id, kind))
        for kind in kinds
    )
    earlier = _further_back(scene, scene.tournament.id, for_diplomas=False)
    return Screen(scene.html("export-which", name=_title(tournament)), [*in_rows(keys, 2), earlier])


def earlier_tournaments(scene: Scene, page: Sequence[Tournament], *, for_diplomas: bool) -> Screen:
    """Lists one page of earlier tournaments as buttons, the latest first."""

    def choice(tournament: Tournament) -> actions.Action:
        if for_diplomas:
            return SendEarlierDocument(tournament.id, DocumentKind.DIPLOMAS)
        return actions.OpenEarlier(tournament.id)

    rows = [[scene.button(_title(t), choice(t))] for t in page if _has_winners(t) or not for_diplomas]
    rows.append(_further_back(scene, page[-1].id, for_diplomas=for_diplomas))
    return Screen(scene.html("export-earlier-diplomas" if for_diplomas else "export-earlier"), rows)


def _records_of(tournament: Tournament) -> Iterator[DocumentKind]:
    yield from (DocumentKind.PROTOCOL_PDF, DocumentKind.PROTOCOL_XLSX, DocumentKind.CSV)
    if tournament.playoffs:
        yield DocumentKind.BRACKET
    if tournament.draw:
        yield from (DocumentKind.RESULTS_PDF, DocumentKind.RESULTS_HTML)
    if _has_winners(tournament):
        yield DocumentKind.RESULTS_PICTURE


def _has_winners(tournament: Tournament) -> bool:
    return bool(tournament.medallists)


def _further_back(scene: Scene, before: int, *, for_diplomas: bool) -> list[Button]:
    action = actions.ListEarlier(before, for_diplomas)
    return [scene.button_for("button-earlier-tournaments", action)] if before > 1 else []


def _title(tournament: Tournament) -> str:
    """Names a tournament with its day, since it keeps its name from year to year."""
    settings = tournament.settings
    return (
        f"{settings.starts_at.astimezone(settings.zone).date()} · {shorten(settings.name, _NAME_ON_BUTTON)}"
    )


ROUTES = [
    command("export", ORGANISER, bare(export), menu=InMenu(BEFORE_DRAW | DRAWN | FINISHED)),
    command("diplomas", ORGANISER, bare(diplomas), menu=InMenu(FINISHED)),
    button(actions.ListEarlier, ORGANISER, list_earlier),
    button(actions.OpenEarlier, ORGANISER, open_earlier),
    button(SendEarlierDocument, ORGANISER, send_earlier_document),
    button(actions.PrintOrderOfPlay, REFEREE, bare(print_order_of_play)),
    button(SendDatabase, ORGANISER, bare(send_database)),
    button(ExportDocument, ORGANISER, send_document),
]
