"""Makes a tournament the current one. /new, a trial and the command line share this."""

import secrets
from dataclasses import replace

from handlers.app.transaction import Transaction
from handlers.chat.turn import Turn
from tournament import events
from tournament.change import Change
from tournament.details import DETAILS, blanks
from tournament.match import PersonId
from tournament.refusal import Reason, Refusal
from tournament.seeds import Seeds
from tournament.settings import Settings
from tournament.state import Tournament

_NOT_PROPOSED = [detail for detail in DETAILS if not detail.handling.is_proposed_next_time]


def create(transaction: Transaction, settings: Settings, actor: PersonId | None = None) -> None:
    """Makes a new current tournament. The earlier one stays in the database, readable."""
    earlier = transaction.snapshot.tournament
    seeds = Seeds(secrets.token_hex(16), secrets.token_hex(16))
    tournament = Tournament(earlier.id + 1 if earlier else 1, settings, seeds)
    for person in transaction.snapshot.people.values():
        entry = earlier.entry_of_account(person.telegram_id) if earlier else None
        entered_as = replace(entry.details, **blanks(_NOT_PROPOSED)) if entry else person.entered_as
        transaction.save(
            replace(person, dialogue=None, offers=(), claim=None, last_entry=None, entered_as=entered_as)
        )
    transaction.apply(Change(tournament, (events.Created(),)), actor)


def check_none_is_under_way(turn: Turn) -> None:
    if (current := turn.transaction.snapshot.tournament) and (
        turn.transaction.is_trial or not current.is_over
    ):
        raise Refusal(Reason.UNFINISHED, name=current.settings.name)
