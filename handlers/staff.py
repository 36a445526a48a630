"""/staff: who referees and who organises (4.1)."""

from handlers.app import invitations
from handlers.app.notice import saying
from handlers.chat.menus import ALWAYS, PLAYING, InMenu
from handlers.chat.routes import ORGANISER, bare, button, command
from handlers.chat.turn import Turn
from storage.snapshot import Person, Role
from tournament.refusal import Refusal
from views import actions
from views.actions import Action
from views.chat_reason import ChatReason
from views.preview import yes_or_no
from views.screen import Screen, lines


class ShowStaff(Action, code="staff"): ...


class Invite(Action, code="invite"):
    role: int


def show_staff(turn: Turn) -> None:
    scene, staff = turn.scene, turn.transaction.snapshot.staff()
    listed = (scene.html("staff-row", name=_name(person), role=person.role.name.lower()) for person in staff)
    invite = [
        scene.button_for("button-invite-referee", Invite(Role.REFEREE)),
        scene.button_for("button-invite-organiser", Invite(Role.ORGANISER)),
    ]
    dismiss = [
        [scene.button(scene.label("button-dismiss", name=_name(person)), actions.Dismiss(person.id))]
        for person in staff[:90]
    ]
    turn.show(Screen(lines(scene.html("staff-title"), *listed), [invite, *dismiss]))


def invite(turn: Turn, tap: Invite) -> None:
    if tap.role not in (Role.REFEREE, Role.ORGANISER):
        raise Refusal(ChatReason.STALE_BUTTON)
    link = invitations.issue(turn.transaction, turn.origin.telegram_id, Role(tap.role))
    role = Role(tap.role).name.lower()
    turn.send(
        turn.scene.html("staff-invitation", role=role, link=link, until=turn.now + invitations.VALID_FOR)
    )


def dismiss(turn: Turn, tap: actions.Dismiss) -> None:
    scene, person = turn.scene, _member(turn, tap.person)
    text = scene.html("staff-dismiss-confirm", name=_name(person))
    remove, back = (
        scene.button_for("button-remove", tap, "danger"),
        scene.button_for("button-back", ShowStaff()),
    )
    if not turn.confirms(yes_or_no(text, remove, back, [f"{person.telegram_id} {person.role}"])):
        return
    invitations.set_role(turn.transaction, person.telegram_id, Role.ANYONE, turn.me.id)
    turn.reply("staff-dismissed", name=_name(person))
    if person.id != turn.me.id:
        turn.transaction.tell(person.telegram_id, saying("staff-you-were-removed"))


def _member(turn: Turn, person_id: int) -> Person:
    if person := next(
        (person for person in turn.transaction.snapshot.staff() if person.id == person_id), None
    ):
        return person
    raise Refusal(ChatReason.STALE_BUTTON)


def _name(person: Person) -> str:
    return person.name or str(person.telegram_id)


ROUTES = [
    command("staff", ORGANISER, bare(show_staff), menu=InMenu(ALWAYS - PLAYING)),
    button(ShowStaff, ORGANISER, bare(show_staff)),
    button(Invite, ORGANISER, invite),
    button(actions.Dismiss, ORGANISER, dismiss),
]
