"""One-time links, and the roles that they give."""

import secrets
from dataclasses import replace
from datetime import timedelta

from handlers.core import boards
from handlers.core.jobs import SetMenu
from handlers.core.work import Work
from storage.outbox import Priority
from storage.snapshot import Invitation, Role
from tournament import events
from tournament.entry import Player
from tournament.match import PersonId
from tournament.refusal import Reason, Refusal
from tournament.seeds import digest
from views.language import LANGUAGES

PREFIX = "i-"
VALID_FOR = timedelta(hours=48)


def issue(work: Work, issued_by: int | None, role: Role = Role.ANYONE, guest: Player | None = None) -> str:
    """Returns the link. Only its digest is stored."""
    secret = secrets.token_urlsafe(18)
    entry = (work.tournament.id, guest) if guest else None
    invitation = Invitation(work.now + VALID_FOR, role, entry, issued_by)
    work.update(invitations={**work.snapshot.invitations, digest(secret): invitation})
    return work.scene(None).link(PREFIX + secret)


def spend(work: Work, secret: str) -> Invitation:
    remaining = dict(work.snapshot.invitations)
    invitation = remaining.pop(digest(secret), None)
    if invitation is None or invitation.expires_at < work.now or not _issuer_still_may(work, invitation):
        raise Refusal(Reason.INVITATION_SPENT)
    work.update(invitations=remaining)
    return invitation


def set_role(work: Work, telegram_id: int, role: Role, actor: PersonId | None = None) -> None:
    person = work.person(telegram_id)
    if person.role is role:
        return
    if person.role is Role.ORGANISER and len(work.snapshot.staff(Role.ORGANISER)) == 1:
        raise Refusal(Reason.LAST_ORGANISER)
    if role < person.role:
        person = replace(person, dialogue=None, offers=())
    work.save(replace(person, role=role))
    work.record(events.RoleChanged(person.id, role.name.lower()), actor=actor)
    refresh_menu(work, telegram_id)
    if role is Role.ANYONE and (desk := boards.desk_of(work.snapshot, telegram_id)):
        boards.retire(work, desk)


def grant(work: Work, telegram_id: int, role: Role, actor: PersonId | None = None) -> None:
    """Never takes a higher role away."""
    set_role(work, telegram_id, max(role, work.person(telegram_id).role), actor)


def refresh_menu(work: Work, telegram_id: int) -> None:
    person = work.person(telegram_id)
    if person.language:  # else they have not written yet, and Telegram knows no such chat
        work.queue(None, SetMenu(person.language, telegram_id), Priority.BOARD, key=f"{telegram_id}:menu")


def refresh_all_menus(work: Work) -> None:
    for language in LANGUAGES:
        work.queue(None, SetMenu(language), Priority.BOARD, key=f"menu:{language}")
    for person in work.snapshot.staff():
        refresh_menu(work, person.telegram_id)


def _issuer_still_may(work: Work, invitation: Invitation) -> bool:
    if invitation.issued_by is None:
        return not work.snapshot.staff(Role.ORGANISER)  # the printed link makes only the first
    issuer = work.snapshot.people.get(invitation.issued_by)
    return issuer is not None and issuer.role >= (Role.REFEREE if invitation.guest else Role.ORGANISER)
