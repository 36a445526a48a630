"""Keeps the command menus at Telegram in step with the tournament."""

from dataclasses import replace

from handlers.app import invitations
from handlers.app.transaction import Transaction
from handlers.chat.routing import menu_of
from storage.snapshot import Role
from tournament.seeds import digest
from tournament.state import Tournament


def follow(transaction: Transaction, before: Tournament | None) -> None:
    """Sets the common menus and the staff's anew, if this transaction has changed what any of them lists."""
    after = transaction.snapshot.tournament
    if after is not before and any(menu_of(role, after) != menu_of(role, before) for role in Role):
        invitations.refresh_all_menus(transaction)


def update_own(transaction: Transaction, telegram_id: int) -> None:
    """Sets a person's own menu, unless it is current.

    A player has one for the sake of their language. It catches up when they next write or tap, so that a
    new phase does not cost a request for every such player at once.
    """
    person = transaction.person(telegram_id)
    names = list(menu_of(person.role, transaction.snapshot.tournament))
    if person.menu != (current := digest(f"{person.language} {names}")[:8]):
        transaction.save(replace(person, menu=current))
        invitations.refresh_menu(transaction, telegram_id)
