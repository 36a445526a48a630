"""Warns the organisers of a name that the documents' fonts cannot print.

Trying the fonts takes Typst, and 40 MB. So a name beyond plain Latin and Cyrillic goes to the child process.
"""

from collections.abc import Iterable, Mapping

from handlers.app.delivery import deliver
from handlers.app.jobs import CheckNames
from handlers.app.notice import Audience, Notice, saying
from handlers.app.transaction import Transaction
from storage.outbox import Priority
from tournament import events
from tournament.entry import Entry, Player
from views.documents.fonts import is_surely_printable


def check_name(event: events.PlayerEvent, transaction: Transaction) -> None:
    _check(transaction, [transaction.tournament.entries[event.player]])


def check_imported_names(event: events.Imported, transaction: Transaction) -> None:
    _check(transaction, list(transaction.tournament.entries.values())[-event.count :])


def names_were_checked(transaction: Transaction, job: CheckNames, missing: Mapping[Player, str]) -> None:
    """Warns the organisers of each name that cannot be printed. `missing` has the characters with no font."""
    tournament = transaction.snapshot.tournament
    if tournament is None or tournament.id != job.tournament_id:
        return
    warnings = (
        saying("name-unprintable", player=player, characters=characters)
        for player, characters in missing.items()
        if characters and player in tournament.entries and not tournament.entries[player].is_erased
    )
    deliver(transaction, [(Notice([Audience.ORGANISERS], warning), None) for warning in warnings])


def _check(transaction: Transaction, entries: Iterable[Entry]) -> None:
    if doubtful := tuple(entry.number for entry in entries if not is_surely_printable(entry.name)):
        transaction.queue(None, CheckNames(transaction.tournament.id, doubtful), Priority.NOTICE)


REACTIONS = {
    events.Applied: check_name,
    events.Added: check_name,
    events.DetailsChanged: check_name,
    events.Imported: check_imported_names,
}
