"""Reviewing applications (5.1)."""

from dataclasses import replace

from handlers.core.dialogues import Ask, Reply
from handlers.core.turn import Turn
from handlers.referees.players import show_card_of
from handlers.students.details import ask_for_field, change_field
from tournament.details import tidy
from tournament.entry import Detail
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from views import actions
from views.chat.accounts import confirm_link, confirm_unlink
from views.notices.entries import with_status
from views.notices.notice import saying
from views.question import Question

MAX_REASON = 300


def edit_player(turn: Turn, tap: actions.EditPlayer) -> None:
    turn.tournament.refuse_if_cancelled()
    ask_for_field(turn, Ask.EDIT_PLAYER, tap.player, tap.detail)


def answer_edit(turn: Turn, reply: Reply) -> None:
    player, field = reply.answers["player"], Detail(reply.answers["field"])
    if change_field(turn, Ask.EDIT_PLAYER, player, field, reply.text):
        show_card_of(turn, player, turn.scene.say("edit-saved"))


def ask_reason(turn: Turn, tap: actions.Reject) -> None:
    applications.check_may_reject(turn.tournament, tap.player)
    question = turn.scene.say("reject-ask", player=tap.player, limit=MAX_REASON)
    turn.ask(Ask.REJECT, Question(question), {"player": tap.player})


def answer_reason(turn: Turn, reply: Reply) -> None:
    player, reason = reply.answers["player"], tidy(reply.text)
    if not 0 < len(reason) <= MAX_REASON:
        ask_reason(turn, actions.Reject(player))
        return
    turn.apply(applications.reject(turn.tournament, player, reason))
    show_card_of(turn, player, turn.scene.say("reject-done"))


def link(turn: Turn, tap: actions.Link) -> None:
    """Approves a claim to a guest's entry."""
    snapshot, player = turn.work.snapshot, tap.player
    claimant = snapshot.person_numbered(tap.claimant)
    claimed = (
        claimant.claim.details if claimant and claimant.claim and claimant.claim.player == player else None
    )
    if claimant is None or not (claimed or claimant.id <= snapshot.inheritance.people):
        raise Refusal(Reason.STALE_BUTTON)
    change = applications.link(turn.tournament, player, claimant.telegram_id)
    if turn.confirms(confirm_link(turn.scene, player, claimant.id, claimed)):
        turn.apply(change)
        turn.work.save(replace(turn.work.person(claimant.telegram_id), claim=None))
        turn.work.tell(claimant.telegram_id, lambda scene: with_status(scene, "apply-linked", player))
        turn.reply("link-done", player=player)


def unlink(turn: Turn, tap: actions.Unlink) -> None:
    account = turn.tournament.entry(tap.player).telegram_id
    change = applications.unlink(turn.tournament, tap.player)
    if account and turn.confirms(confirm_unlink(turn.scene, tap.player)):
        turn.apply(change)
        turn.work.tell(account, saying("entry-unlinked"))
        turn.reply("unlink-done", player=tap.player)
