"""What the bot says when it is back after so long that Telegram has thrown messages away."""

import logging
from datetime import datetime, timedelta

from handlers.app.error_handling import tell_organisers
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Ask
from storage.snapshot import Person
from tournament.refusal import Refusal
from tournament.rules import applications

TELEGRAM_KEEPS_MESSAGES = timedelta(hours=24)

log = logging.getLogger(__name__)


def report(transaction: Transaction, since: datetime) -> None:
    """Warns that messages may be lost, unless nobody had been asked to write any."""
    tournament = transaction.snapshot.tournament
    if tournament is None:
        return
    settings = tournament.settings
    if settings.off_until_the_day and tournament.is_over:
        return
    if not settings.is_bot_off(transaction.now - TELEGRAM_KEEPS_MESSAGES):
        _warn(transaction, since)
    elif not settings.is_bot_off(transaction.now):
        tell_organisers(
            transaction, lambda scene: scene.html("about-back-on-the-day", link=scene.link("apply"))
        )


def _warn(transaction: Transaction, since: datetime) -> None:
    log.warning("Away for over a day: Telegram has dropped the oldest messages, if any")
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
