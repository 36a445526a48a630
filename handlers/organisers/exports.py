"""Documents in chat. Rendering them is the sender's job."""

from collections.abc import Sequence
from functools import partial

from handlers.app.jobs import SendBackup, SendDocument
from handlers.chat.routes import ORGANISER, bare, button, command
from handlers.chat.turn import Turn
from storage.outbox import Priority
from storage.tournaments import load_tournaments
from tournament.refusal import Refusal
from tournament.state import Tournament
from views import actions
from views.chat import exports as menus
from views.chat_reason import ChatReason
from views.documents import DocumentKind

_PAGE = 8  # tournaments


def export(turn: Turn) -> None:
    turn.show(menus.documents(turn.scene))


def diplomas(turn: Turn) -> None:
    send_document(turn, actions.ExportDocument(DocumentKind.DIPLOMAS))
    if turn.tournament.id > 1:
        list_earlier(turn, actions.ListEarlier(turn.tournament.id, for_diplomas=True))


def send_document(turn: Turn, tap: actions.ExportDocument) -> None:
    _send(turn, turn.tournament.id, tap.kind)


def send_database(turn: Turn) -> None:
    turn.transaction.queue(turn.origin.chat_id, SendBackup(), Priority.REPLY)


def list_earlier(turn: Turn, tap: actions.ListEarlier) -> None:
    latest = _earlier(turn, tap.before - 1)
    numbers = range(latest, 0, -1)[:_PAGE]
    turn.after_reading(partial(load_tournaments, numbers=numbers), partial(_list, turn, tap.for_diplomas))


def _list(turn: Turn, for_diplomas: bool, found: Sequence[Tournament]) -> None:
    menu = menus.earlier_tournaments(turn.scene, found, for_diplomas=for_diplomas)
    if any(menu.buttons):
        turn.show(menu)
    elif turn.origin.pressed_message:  # unasked, it would only be noise
        turn.reply("export-no-earlier-diplomas")


def open_earlier(turn: Turn, tap: actions.OpenEarlier) -> None:
    query = partial(load_tournaments, numbers=[_earlier(turn, tap.number)])
    turn.after_reading(query, lambda found: turn.show(menus.earlier_documents(turn.scene, found[0])))


def send_earlier_document(turn: Turn, tap: actions.SendEarlierDocument) -> None:
    _send(turn, _earlier(turn, tap.number), tap.kind)


def _earlier(turn: Turn, number: int) -> int:
    if not 1 <= number < turn.tournament.id:
        raise Refusal(ChatReason.STALE_BUTTON)
    return number


def _send(turn: Turn, tournament_id: int, kind: str) -> None:
    if kind not in list(DocumentKind):
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.transaction.queue(
        turn.origin.chat_id, SendDocument(tournament_id, DocumentKind(kind)), Priority.REPLY
    )


ROUTES = [
    command("export", ORGANISER, bare(export)),
    command("diplomas", ORGANISER, bare(diplomas)),
    button(actions.ListEarlier, ORGANISER, list_earlier),
    button(actions.OpenEarlier, ORGANISER, open_earlier),
    button(actions.SendEarlierDocument, ORGANISER, send_earlier_document),
    button(actions.SendDatabase, ORGANISER, bare(send_database)),
    button(actions.ExportDocument, ORGANISER, send_document),
]
