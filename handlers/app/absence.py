"""What the bot says when it is back after so long that Telegram has thrown messages away."""

from datetime import datetime, timedelta

from handlers.app.error_handling import tell_organisers
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Ask
from storage.snapshot import Person
from tournament.refusal import Refusal
from tournament.rules import applications

TELEGRAM_KEEPS_MESSAGES = timedelta(hours=24)


def report(transaction: Transaction, since: datetime) -> None:
    applicants = [
        person for person in transaction.snapshot.people.values() if _can_go_on(transaction, person)
    ]
    for person in applicants:
        transaction.tell(person.telegram_id, saying("operations-form-open"))
    tell_organisers(
        transaction,
        lambda scene: scene.html(
            "operations-was-away",
            hours=round((transaction.now - since) / timedelta(hours=1)),
            since=scene.date_and_time(since),
            until=scene.date_and_time(transaction.now - TELEGRAM_KEEPS_MESSAGES),
            forms=len(applicants),
        ),
    )


def _can_go_on(transaction: Transaction, person: Person) -> bool:
    if not (person.is_reachable and person.dialogue and person.dialogue.step == Ask.APPLICATION):
        return False
    try:
        applications.check_may_apply(transaction.tournament, person.telegram_id, transaction.now)
    except Refusal:
        return False
    return True
