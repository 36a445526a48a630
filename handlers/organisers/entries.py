"""Reviewing applications (5.1)."""

from dataclasses import replace
from functools import partial

from handlers.app.delivery import deliver
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ORGANISER, answer_to, button
from handlers.chat.turn import Turn
from handlers.referees.players import show_card_of
from handlers.students.details import ask_for_field, change_field
from storage.snapshot import Person
from tournament import events
from tournament.entry import Detail, Details
from tournament.refusal import Refusal
from tournament.rules import applications
from tournament.text import tidy
from views import actions
from views.chat.accounts import claim_refused, confirm_link, confirm_unlink
from views.chat_reason import ChatReason
from views.notices.entries import with_status
from views.notices.notice import Audience, Notice, saying
from views.question import Question

MAX_REASON = 300


def edit_player(turn: Turn, tap: actions.EditPlayer) -> None:
    turn.tournament.refuse_if_cancelled()
    ask_for_field(turn, Ask.EDIT_PLAYER, tap.player, tap.detail)


def answer_edit(turn: Turn, reply: Reply) -> None:
    player, field = reply.answers["player"], Detail(reply.answers["field"])
    if change_field(turn, Ask.EDIT_PLAYER, player, field, reply.text):
        show_card_of(turn, player, turn.scene.html("edit-saved"))


def ask_reason(turn: Turn, tap: actions.Reject) -> None:
    applications.check_may_reject(turn.tournament, tap.player)
    question = turn.scene.html("reject-ask", player=tap.player, limit=MAX_REASON)
    turn.ask(Ask.REJECT, Question(question), {"player": tap.player})


def answer_reason(turn: Turn, reply: Reply) -> None:
    player, reason = reply.answers["player"], tidy(reply.text)
    if not 0 < len(reason) <= MAX_REASON:
        ask_reason(turn, actions.Reject(player))
        return
    turn.apply(applications.reject(turn.tournament, player, reason))
    show_card_of(turn, player, turn.scene.html("reject-done"))


def link(turn: Turn, tap: actions.Link) -> None:
    """Approves a claim to a guest's entry."""
    claimant, claimed = _claim_of(turn, tap)
    change = applications.link(turn.tournament, tap.player, claimant.telegram_id, claimed=claimed)
    if turn.confirms(confirm_link(turn.scene, tap.player, claimant.id, claimed)):
        turn.apply(change)
        turn.transaction.save(replace(turn.transaction.person(claimant.telegram_id), claim=None))
        turn.transaction.tell(
            claimant.telegram_id, lambda scene: with_status(scene, "apply-linked", tap.player)
        )
        turn.reply("link-done", player=tap.player)


def refuse_claim(turn: Turn, tap: actions.NotTheSame) -> None:
    """The claimant is someone else, so their application counts as their own, from when they made it."""
    claimant, claimed = _claim_of(turn, tap)
    if not turn.confirms(confirm_link(turn.scene, tap.player, claimant.id, claimed)):
        return
    account, claim = claimant.telegram_id, claimant.claim
    assert claim
    turn.transaction.save(replace(turn.transaction.person(account), claim=None))
    try:
        turn.apply(applications.apply(turn.tournament, claim.details, account, claim.made_at))
    except Refusal as refusal:
        turn.transaction.tell(account, partial(claim_refused, refusal=refusal))
        turn.reply("claim-refused")
    else:
        player = turn.tournament.entry_of_account(account)
        assert player
        turn.transaction.tell(account, lambda scene: with_status(scene, "apply-own-entry", player.number))
        turn.reply("claim-entered-apart", number=player.number)


def _claim_of(turn: Turn, tap: actions.Link | actions.NotTheSame) -> tuple[Person, Details | None]:
    snapshot = turn.transaction.snapshot
    claimant = snapshot.person_numbered(tap.claimant)
    if claimant and claimant.claim and claimant.claim.player == tap.player:
        return claimant, claimant.claim.details
    if claimant and claimant.id <= snapshot.inheritance.people and isinstance(tap, actions.Link):
        return claimant, None
    raise Refusal(ChatReason.QUESTION_CLOSED)


def unlink(turn: Turn, tap: actions.Unlink) -> None:
    account = turn.tournament.entry(tap.player).telegram_id
    change = applications.unlink(turn.tournament, tap.player)
    if account and turn.confirms(confirm_unlink(turn.scene, tap.player)):
        turn.apply(change)
        turn.transaction.tell(account, saying("entry-unlinked"))
        turn.reply("unlink-done", player=tap.player)


ROUTES = [
    button(actions.EditPlayer, ORGANISER, edit_player),
    button(actions.Reject, ORGANISER, ask_reason),
    button(actions.Link, ORGANISER, link),
    button(actions.NotTheSame, ORGANISER, refuse_claim),
    button(actions.Unlink, ORGANISER, unlink),
    answer_to(Ask.EDIT_PLAYER, ORGANISER, answer_edit),
    answer_to(Ask.REJECT, ORGANISER, answer_reason),
]


def ask_again_about_claims(event: events.Event, transaction: Transaction) -> None:
    """Repeats the open claims, since a claimant can neither check in nor be called until one is answered."""
    for person in transaction.snapshot.people.values():
        guest = transaction.tournament.entries.get(person.claim.player) if person.claim else None
        if person.claim and guest and guest.is_active and guest.telegram_id is None:
            question = partial(
                confirm_link, player=guest.number, claimant=person.id, claimed=person.claim.details
            )
            deliver(transaction, [(Notice([Audience.ORGANISERS], question), None)])


REACTIONS = {events.ApplicationsClosed: ask_again_about_claims, events.CheckInOpened: ask_again_about_claims}
