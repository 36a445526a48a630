"""/start, with or without what a link carries."""

from handlers.app import invitations
from handlers.chat.routes import ANYONE, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from handlers.students import information, presence
from storage.snapshot import Role
from tournament.refusal import Refusal
from tournament.rules import applications
from views import actions
from views.chat.me import me
from views.chat_reason import ChatReason
from views.notices.notice import saying
from views.scene import CHECK_IN_PREFIX


def start(turn: Turn, text: str) -> None:
    if text.startswith(invitations.PREFIX):
        _accept_invitation(turn, text.removeprefix(invitations.PREFIX))
    elif text.startswith(CHECK_IN_PREFIX):
        presence.check_in(turn, text.removeprefix(CHECK_IN_PREFIX))
    elif turn.role is Role.ANYONE:
        information.show_me(turn)
    else:
        tournament = turn.transaction.snapshot.tournament
        if tournament and (turn.entry or applications.takes_applications(tournament, turn.now)):
            information.show_me(turn)  # staff may play too
        _greet_staff(turn)


def cancel(turn: Turn) -> None:
    had_question = turn.me.dialogue or any(turn.now <= offer.lapses_at for offer in turn.me.offers)
    turn.remember(dialogue=None, offers=())
    turn.close_question()
    turn.reply("cancelled" if had_question else "nothing-to-cancel")


def decline(turn: Turn) -> None:
    """Answers the "no" under a question. If it was confirmed before, "cancelled" would be untrue."""
    if turn.is_at_desk:
        turn.open_desk()
    elif turn.preview_answer and not turn.preview_answer.was_unanswered:
        raise Refusal(ChatReason.QUESTION_CLOSED)
    else:
        turn.reply("cancelled")


def _accept_invitation(turn: Turn, secret: str) -> None:
    invitation = invitations.spend(turn.transaction, secret)
    if invitation.guest:
        tournament_id, player = invitation.guest
        if tournament_id != turn.tournament.id:
            raise Refusal(ChatReason.INVITATION_SPENT)
        turn.apply(applications.link(turn.tournament, player, turn.origin.telegram_id))
        turn.reply("apply-linked")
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


ROUTES = [
    command("cancel", ANYONE, bare(cancel)),
    command("start", ANYONE, start),
    button(actions.Decline, ANYONE, bare(decline)),
    button(actions.NeverMind, REFEREE, bare(decline), in_groups=True),
]
