"""Sends the results, the protocol and the diplomas at the end, and again after a correction."""

from collections.abc import Iterable

from handlers.app.delivery import chats_of
from handlers.app.jobs import SendDocument
from handlers.app.notice import Audience
from handlers.app.transaction import Transaction
from storage.outbox import Priority
from tournament import events
from tournament.categories import category_awards
from tournament.entry import Player
from views.documents import DocumentKind


def send_final_documents(finished: events.Finished, transaction: Transaction) -> None:
    tournament = transaction.tournament
    for chat_id in chats_of(transaction, Audience.GROUP_CHAT):
        for kind in (
            (DocumentKind.RESULTS_PICTURE, DocumentKind.RESULTS_PDF)
            if tournament.medallists
            else (DocumentKind.RESULTS_PDF,)
        ):
            results = SendDocument(tournament.id, kind, topic=tournament.settings.topic)
            transaction.queue(chat_id, results, Priority.BOARD)
    _send_papers_to_organisers(transaction)
    # After a correction, a category's diploma goes only to those whose place is new, by an event of its own.
    awards = [] if finished.is_correction else category_awards(tournament)
    _send_diplomas(transaction, [*tournament.medallists, *(award.player for award in awards)])


def send_corrected_documents(event: events.CategoryWinnersCorrected, transaction: Transaction) -> None:
    if event.podium_stands:
        _send_papers_to_organisers(transaction)
    _send_diplomas(transaction, event.players)


def _send_papers_to_organisers(transaction: Transaction) -> None:
    tournament = transaction.tournament
    has_winners = tournament.medallists or category_awards(tournament)
    for chat_id in chats_of(transaction, Audience.ORGANISERS):
        for kind in (
            (DocumentKind.DIPLOMAS, DocumentKind.PROTOCOL_PDF)
            if has_winners
            else (DocumentKind.PROTOCOL_PDF,)
        ):
            transaction.queue(chat_id, SendDocument(tournament.id, kind), Priority.BOARD)


def _send_diplomas(transaction: Transaction, winners: Iterable[Player]) -> None:
    """Sends each winner one file that holds all of their diplomas."""
    for winner in dict.fromkeys(winners):
        for chat_id in chats_of(transaction, winner):
            transaction.queue(
                chat_id,
                SendDocument(transaction.tournament.id, DocumentKind.DIPLOMAS, only=winner),
                Priority.BOARD,
            )


REACTIONS = {events.Finished: send_final_documents, events.CategoryWinnersCorrected: send_corrected_documents}
