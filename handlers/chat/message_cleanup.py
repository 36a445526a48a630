"""Takes the buttons off a question that was answered or dropped by typing. A tap replaces them anyway."""

from dataclasses import replace

from handlers.app.jobs import TakeButtonsOff
from handlers.app.transaction import Transaction
from storage.outbox import Priority


def message_key(chat_id: int, message_id: int) -> str:
    """Whatever is to be done to a message replaces what was waiting, so new buttons are never taken off."""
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
    if not (entry and entry.is_active):  # an edit would use up what a chat may be sent, and a call may be due
        transaction.queue(
            chat_id, TakeButtonsOff(person.prompt), Priority.TIDY, message_key(chat_id, person.prompt)
        )
