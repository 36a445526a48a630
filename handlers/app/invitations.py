"""One-time links, and the roles that they give."""

import secrets
from dataclasses import replace
from datetime import timedelta

from handlers.app import boards
from handlers.app.jobs import SetMenu
from handlers.app.transaction import Transaction
from storage.outbox import Priority
from storage.snapshot import Invitation, Role
from tournament import events
from tournament.entry import Player
from tournament.match import PersonId
from tournament.refusal import Refusal
from tournament.seeds import digest
from views.chat_reason import ChatReason
from views.language import LANGUAGES

PREFIX = "i-"
VALID_FOR = timedelta(hours=48)


def issue(
    transaction: Transaction, issued_by: int | None, role: Role = Role.ANYONE, guest: Player | None = None
) -> str:
    """Returns the link. Only its digest is stored."""
    secret = secrets.token_urlsafe(18)
    entry = (transaction.tournament.id, guest) if guest else None
    invitation = Invitation(transaction.now + VALID_FOR, role, entry, issued_by)
    transaction.update(invitations={**transaction.snapshot.invitations, digest(secret): invitation})
    return transaction.scene(None).link(PREFIX + secret)


def spend(transaction: Transaction, secret: str) -> Invitation:
    remaining = dict(transaction.snapshot.invitations)
    invitation = remaining.pop(digest(secret), None)
    if (
        invitation is None
        or invitation.expires_at < transaction.now
        or not _issuer_still_may(transaction, invitation)
    ):
        raise Refusal(ChatReason.INVITATION_SPENT)
    transaction.update(invitations=remaining)
    return invitation


def refuse_if_last_organiser(transaction: Transaction, telegram_id: int) -> None:
    is_organiser = transaction.person(telegram_id).role is Role.ORGANISER
    if is_organiser and len(transaction.snapshot.staff(Role.ORGANISER)) == 1:
        raise Refusal(ChatReason.LAST_ORGANISER)


def set_role(transaction: Transaction, telegram_id: int, role: Role, actor: PersonId | None = None) -> None:
    person = transaction.person(telegram_id)
    if person.role is role:
        return
    refuse_if_last_organiser(transaction, telegram_id)
    if role < person.role:
        person = replace(person, dialogue=None, offers=())
    transaction.save(replace(person, role=role))
    transaction.record(events.RoleChanged(person.id, role.name.lower()), actor=actor)
    refresh_menu(transaction, telegram_id)
    if role is Role.ANYONE and (desk := boards.desk_of(transaction.snapshot, telegram_id)):
        boards.retire(transaction, desk)


def grant(transaction: Transaction, telegram_id: int, role: Role, actor: PersonId | None = None) -> None:
    """Gives a person this role, unless they have a higher one."""
    set_role(transaction, telegram_id, max(role, transaction.person(telegram_id).role), actor)


def refresh_menu(transaction: Transaction, telegram_id: int) -> None:
    person = transaction.person(telegram_id)
    if person.language:  # else they have not written yet, and Telegram knows no such chat
        transaction.queue(
            None, SetMenu(person.language, telegram_id), Priority.BOARD, key=f"{telegram_id}:menu"
        )


def refresh_all_menus(transaction: Transaction) -> None:
    for language in LANGUAGES:
        transaction.queue(None, SetMenu(language), Priority.BOARD, key=f"menu:{language}")
    for person in transaction.snapshot.staff():
        refresh_menu(transaction, person.telegram_id)


def _issuer_still_may(transaction: Transaction, invitation: Invitation) -> bool:
    if invitation.issued_by is None:
        return not transaction.snapshot.staff(Role.ORGANISER)  # the printed link makes only the first
    issuer = transaction.snapshot.people.get(invitation.issued_by)
    return issuer is not None and issuer.role >= (Role.REFEREE if invitation.guest else Role.ORGANISER)
