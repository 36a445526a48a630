"""The one way to confirm: a preview is stored with the person, who can redeem it once.

This pending confirmation, or offer, lapses after ten minutes, on /cancel, or when its preview would
read differently.
"""

import secrets
from dataclasses import replace
from datetime import datetime, timedelta

from handlers.app.transaction import Transaction
from storage.snapshot import PendingConfirmation, Person
from views.preview import Preview
from views.screen import Screen

OPEN_FOR = timedelta(minutes=10)

_MOST_KEPT = 20


def make(
    transaction: Transaction, person: Person, chat_id: int, preview: Preview, opens_at: datetime
) -> Screen:
    """Stores the offer, and returns the preview with the buttons that redeem it."""
    token = secrets.token_urlsafe(6)
    yes = preview.yes.data if preview.yes else None
    # Telegram dates a message to the second.
    offer = PendingConfirmation(
        token, preview.digests, chat_id, opens_at.replace(microsecond=0), transaction.now + OPEN_FOR, yes
    )
    others = [other for other in person.offers if transaction.now <= other.lapses_at]
    transaction.save(replace(person, offers=(*others, offer)[-_MOST_KEPT:]))
    return preview.screen(token)


def make_unasked(transaction: Transaction, person: Person, preview: Preview, *, is_busy: bool) -> Screen:
    """Stores the offer that a notice makes.

    If another question is open, a typed "yes" could mean either, so it confirms neither.
    """
    yes = preview.yes.data if preview.yes else None
    rivals = [
        offer
        for offer in person.offers
        if offer.yes not in (None, yes) and transaction.now <= offer.lapses_at
    ]
    if is_busy or rivals:
        preview = preview.by_button_only()
    elif yes:
        person = replace(person, prompt=None)  # a typed answer would no longer close that question
    return make(transaction, deaf_to_yes(person), person.telegram_id, preview, transaction.now)


def deaf_to_yes(person: Person) -> Person:
    """Stops a typed "yes" from confirming the person's open offers. Their buttons still work."""
    return replace(person, offers=tuple(replace(offer, yes=None) for offer in person.offers))


def awaiting_yes(person: Person, chat_id: int) -> PendingConfirmation | None:
    return next((offer for offer in person.offers if offer.yes and offer.chat_id == chat_id), None)


def spend(transaction: Transaction, person: Person, token: str) -> PendingConfirmation | None:
    """Takes out the offer with this token, if there is one."""
    transaction.save(replace(person, offers=tuple(offer for offer in person.offers if offer.token != token)))
    return next((offer for offer in person.offers if offer.token == token), None)


def is_open(offer: PendingConfirmation, answered_at: datetime) -> bool:
    return offer.opens_at <= answered_at <= offer.lapses_at
