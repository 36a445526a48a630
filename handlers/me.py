"""/me and /start: where a person stands, and what comes next for them."""

from markupsafe import Markup

from handlers.app import invitations
from handlers.app.notice import saying
from handlers.chat.menus import FINISHED, UNFINISHED, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, bare, command
from handlers.chat.turn import Turn
from handlers.check_in import check_oneself_in
from storage.snapshot import Role
from tournament.entry import Entry
from tournament.refusal import Refusal
from tournament.rules import applications
from views import actions
from views.chat import about
from views.chat.fee import fee_line
from views.chat.reports import own_report
from views.chat.status import (
    check_in_key,
    entry_status,
    linked_key,
    player_buttons,
)
from views.chat_reason import ChatReason
from views.player_progress import in_group, results_of, right_now
from views.scene import CHECK_IN_PREFIX, Scene
from views.screen import Button, Screen, lines, paragraphs


def show_me(turn: Turn) -> None:
    entry = turn.entry
    turn.show(me(turn.scene, entry) if entry else about.welcome(turn.scene))


def start(turn: Turn, text: str) -> None:
    if text.startswith(invitations.PREFIX):
        _accept_invitation(turn, text.removeprefix(invitations.PREFIX))
    elif text.startswith(CHECK_IN_PREFIX):
        check_oneself_in(turn, text.removeprefix(CHECK_IN_PREFIX))
    elif turn.role is Role.ANYONE:
        show_me(turn)
    else:
        tournament = turn.transaction.snapshot.tournament
        if tournament and (turn.entry or applications.takes_applications(tournament, turn.now)):
            show_me(turn)  # staff may play too
        _greet_staff(turn)


def _accept_invitation(turn: Turn, secret: str) -> None:
    invitation = invitations.spend(turn.transaction, secret)
    if invitation.guest:
        tournament_id, player = invitation.guest
        if tournament_id != turn.tournament.id:
            raise Refusal(ChatReason.INVITATION_SPENT)
        turn.apply(applications.link(turn.tournament, player, turn.origin.telegram_id))
        turn.reply(linked_key(turn.own_entry))
        turn.send(me(turn.scene, turn.own_entry))
    elif turn.role >= invitation.role:
        raise Refusal(ChatReason.ALREADY_STAFF)  # which leaves the link unspent, for whom it was meant
    else:
        invitations.grant(turn.transaction, turn.origin.telegram_id, invitation.role, turn.me.id)
        _greet_staff(turn)
        if issuer := invitation.issued_by:
            turn.transaction.tell(
                issuer, saying("staff-joined", name=turn.origin.name, role=invitation.role.name.lower())
            )


def _greet_staff(turn: Turn) -> None:
    if turn.role is Role.REFEREE:
        turn.reply("welcome-referee")
    else:
        turn.reply("welcome-organiser" if turn.transaction.snapshot.tournament else "welcome-first-organiser")


def me(scene: Scene, entry: Entry) -> Screen:
    tournament = scene.tournament
    heading = scene.html(
        "me-title",
        who=scene.with_faculty(Markup("<b>{}</b>").format(scene.as_text(entry.name)), entry.number),
        number=entry.number,
    )
    if tournament.progress.is_cancelled:
        return Screen(lines(heading, scene.html("refused-cancelled")))
    if not tournament.is_drawn(entry.number):
        return Screen(
            lines(heading, entry_status(scene, entry), fee_line(scene, entry)),
            _entry_buttons(scene, entry),
            check_in_key(scene, entry),
        )
    running = tournament.running_match_of(entry.number)
    report = own_report(scene, running, entry.number) if running else Screen("")
    text = paragraphs(
        lines(heading, right_now(scene, entry)),
        report.text,
        in_group(scene, entry.number),
        lines(*results_of(scene, entry.number)),
        None if entry.paid else fee_line(scene, entry),
    )
    return Screen(text, [*report.buttons, player_buttons(scene, entry)])


def _entry_buttons(scene: Scene, entry: Entry) -> list[list[Button]]:
    if not entry.is_active or scene.tournament.draw or check_in_key(scene, entry):
        return []
    return [
        [
            scene.button_for("button-edit", actions.ShowMyDetails()),
            scene.button_for("button-withdraw", actions.AskToLeave()),
        ]
    ]


ROUTES = [
    command("start", ANYONE, start),
    command("me", ANYONE, bare(show_me), menu=InMenu(UNFINISHED | FINISHED, up_to=ORGANISER, leads=True)),
]
