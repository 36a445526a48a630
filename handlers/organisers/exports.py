"""Documents in chat. Rendering them is the sender's job."""

from collections.abc import Sequence

from handlers.app.jobs import ReadEarlier, SendBackup, SendDocument
from handlers.chat.turn import Turn
from storage.outbox import Priority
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
    numbers = tuple(range(latest, 0, -1)[:_PAGE])
    job = ReadEarlier(numbers, "diplomas" if tap.for_diplomas else "tournaments", turn.origin.pressed_message)
    turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


def open_earlier(turn: Turn, tap: actions.OpenEarlier) -> None:
    job = ReadEarlier((_earlier(turn, tap.number),), "documents", turn.origin.pressed_message)
    turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


def earlier_were_read(turn: Turn, job: ReadEarlier, found: Sequence[Tournament]) -> None:
    if not found:
        raise Refusal(ChatReason.STALE_BUTTON)
    if job.menu == "documents":
        turn.show(menus.earlier_documents(turn.scene, found[0]))
        return
    menu = menus.earlier_tournaments(turn.scene, found, for_diplomas=job.menu == "diplomas")
    if any(menu.buttons):
        turn.show(menu)
    elif job.message_id:  # unasked, it would only be noise
        turn.reply("export-no-earlier-diplomas")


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
