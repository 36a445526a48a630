"""Takes the buttons off a question that was answered or dropped by typing. A tap replaces them anyway."""

from dataclasses import replace

from handlers.app.jobs import TakeButtonsOff
from handlers.app.transaction import Transaction
from storage.outbox import Priority


def message_key(chat_id: int, message_id: int) -> str:
    """Names a message in the outbox. Jobs with one key replace each other, so new buttons are kept."""
    return f"{chat_id}:message:{message_id}"


def question_was_sent(transaction: Transaction, chat_id: int, message_id: int) -> None:
    if person := transaction.snapshot.people.get(chat_id):
        transaction.save(replace(person, prompt=message_id))


def question_was_closed(transaction: Transaction, chat_id: int) -> None:
    person = transaction.snapshot.people.get(chat_id)
    if person is None or person.prompt is None:
        return
    transaction.save(replace(person, prompt=None))
    entry = transaction.tournament.entry_of_account(chat_id) if transaction.is_play_on else None
    # A player keeps the buttons during play: the edit would count against the rate limit, and delay a call.
    if not (entry and entry.is_active):
        transaction.queue(
            chat_id, TakeButtonsOff(person.prompt), Priority.TIDY, message_key(chat_id, person.prompt)
        )
