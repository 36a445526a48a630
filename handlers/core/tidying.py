"""Takes the buttons off a question that was answered or dropped by typing. A tap replaces them anyway."""

from dataclasses import replace

from handlers.core.jobs import TakeButtonsOff
from handlers.core.work import Work
from storage.outbox import Priority


def message_key(chat_id: int, message_id: int) -> str:
    """Whatever is to be done to a message replaces what was waiting, so new buttons are never taken off."""
    return f"{chat_id}:message:{message_id}"


def question_was_sent(work: Work, chat_id: int, message_id: int) -> None:
    if person := work.snapshot.people.get(chat_id):
        work.save(replace(person, prompt=message_id))


def question_was_closed(work: Work, chat_id: int) -> None:
    person = work.snapshot.people.get(chat_id)
    if person is None or person.prompt is None:
        return
    work.save(replace(person, prompt=None))
    entry = work.tournament.entry_of_account(chat_id) if work.is_play_on else None
    if not (entry and entry.is_active):  # an edit would use up what a chat may be sent, and a call may be due
        work.queue(chat_id, TakeButtonsOff(person.prompt), Priority.TIDY, message_key(chat_id, person.prompt))
