"""What people have asked for, and that had to wait for a change of the tournament."""

from handlers.app.transaction import Transaction
from handlers.applying.claims import enter_those_whose_guest_was_taken_back
from handlers.privacy import erase_those_who_waited


def serve_those_who_waited(transaction: Transaction) -> None:
    """Runs after every change. A handler calls it sooner if its own answer must show the outcome."""
    erase_those_who_waited(transaction)
    enter_those_whose_guest_was_taken_back(transaction)
