"""The end of a trial: the last kinds of call are tried, the host gets the report, and all of it is erased."""

from collections.abc import Mapping
from dataclasses import replace

from handlers.app import boards
from handlers.app.jobs import ReportTrial, SendDocument
from handlers.app.transaction import Transaction
from storage import erasure
from storage.outbox import Priority
from storage.snapshot import Role
from tournament import events
from views.boards import DESK
from views.chat.trial import CallKind, report
from views.documents import DocumentKind


def wrap_up(transaction: Transaction, telegram_id: int) -> None:
    """The report is queued last, so it follows these calls."""
    if desk := boards.desk_of(transaction.snapshot, telegram_id):
        boards.retire(transaction, desk)
    documents = (
        [DocumentKind.BRACKET]
        if transaction.tournament.podium
        else [DocumentKind.BRACKET, DocumentKind.PROTOCOL_PDF]
    )
    for kind in documents:
        transaction.queue(
            telegram_id, SendDocument(transaction.tournament.id, kind), Priority.BOARD, f"trial:{kind}"
        )
    transaction.queue(telegram_id, ReportTrial(), Priority.BROADCAST, "trial:report")


def wrap_up_for_host(event: events.Event, transaction: Transaction) -> None:
    if not transaction.is_trial:
        return
    organisers = transaction.snapshot.staff(Role.ORGANISER)
    host = next((p for p in organisers if p.id == transaction.snapshot.deployment.trial_host), organisers[0])
    wrap_up(transaction, host.telegram_id)


def conclude(transaction: Transaction, chat_id: int, refusals: Mapping[CallKind, str | None]) -> None:
    if transaction.is_trial:
        transaction.tell(chat_id, lambda scene: report(scene, refusals))
        discard(transaction)


def discard(transaction: Transaction) -> None:
    """The tournament before it, if there was one, is the current one again."""
    snapshot, trial = transaction.snapshot, transaction.tournament
    for board in snapshot.boards.values():
        if board.name == DESK or board.chat_id == trial.settings.chat:
            boards.retire(transaction, board, is_void=True)
    for person in snapshot.staff():
        transaction.save(replace(person, dialogue=None, offers=(), last_entry=None))
    transaction.unit.erase(erasure.of_tournament(trial.id))
    transaction.update(
        tournament=None,  # an erasure makes the store read all afresh
        invitations={key: link for key, link in snapshot.invitations.items() if not link.guest},
        deployment=replace(snapshot.deployment, trial_host=None),
    )


REACTIONS = {events.Finished: wrap_up_for_host, events.Cancelled: wrap_up_for_host}
