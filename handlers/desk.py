"""/desk. Its message is a board, and comes back by itself when it was left in a menu."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from handlers.app import boards
from handlers.app.transaction import Transaction
from handlers.chat.menus import UNFINISHED, InMenu
from handlers.chat.routes import ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from scheduling.clock import LONG_AGO
from storage.snapshot import Board, Snapshot
from views import actions

COMES_BACK_AFTER = timedelta(minutes=3)  # enough to walk to a table and count its discs


def open_desk(turn: Turn) -> None:
    turn.open_desk()


def due_times(snapshot: Snapshot) -> Iterator[datetime]:
    return (_held_at(desk) + COMES_BACK_AFTER for desk in snapshot.boards.values() if desk.is_held)


def bring_back(transaction: Transaction, moment: datetime) -> None:
    for desk in transaction.snapshot.boards.values():
        if desk.is_held and _held_at(desk) + COMES_BACK_AFTER <= moment:
            pages = tuple(replace(page, digest="") for page in desk.pages)  # they show the menu
            transaction.save_board(replace(desk, pages=pages, is_held=False, held_at=None))
            boards.mark(transaction, desk)
            _close_question(transaction, desk)


def _close_question(transaction: Transaction, desk: Board) -> None:
    """Stops a typed "yes" from confirming the preview that the desk has just replaced."""
    if person := transaction.snapshot.people.get(desk.chat_id):
        offers = (replace(o, yes=None) if o.opens_at <= _held_at(desk) else o for o in person.offers)
        transaction.save(replace(person, offers=tuple(offers)))


def _held_at(desk: Board) -> datetime:
    return desk.held_at or LONG_AGO


ROUTES = [
    command("desk", REFEREE, bare(open_desk), menu=InMenu(UNFINISHED, up_to=ORGANISER, leads=True)),
    button(actions.OpenDesk, REFEREE, bare(open_desk)),
]
