"""Documents in chat. Rendering them is the sender's job."""

from handlers.core.jobs import SendBackup, SendDocument
from handlers.core.turn import Turn
from storage.outbox import Priority
from tournament.refusal import Reason, Refusal
from views import actions
from views.documents import Kind
from views.screen import Screen, in_rows


def export(turn: Turn) -> None:
    scene = turn.scene
    keys = (scene.key(f"button-document-{kind}", actions.SendDocument(kind)) for kind in Kind)
    database = scene.key("button-database", actions.SendDatabase())
    turn.show(
        Screen(scene.say("export-which", name=turn.tournament.settings.name), in_rows([*keys, database], 2))
    )


def diplomas(turn: Turn) -> None:
    send_document(turn, actions.SendDocument(Kind.DIPLOMAS))


def send_document(turn: Turn, tap: actions.SendDocument) -> None:
    if tap.kind not in list(Kind):
        raise Refusal(Reason.STALE_BUTTON)
    turn.work.queue(turn.origin.chat_id, SendDocument(turn.tournament.id, Kind(tap.kind)), Priority.REPLY)


def send_database(turn: Turn) -> None:
    turn.work.queue(turn.origin.chat_id, SendBackup(), Priority.REPLY)
