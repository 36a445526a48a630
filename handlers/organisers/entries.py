"""Reviewing applications (5.1)."""

from handlers.core.turn import Answers, Ask, Turn
from handlers.referees.players import show_card
from handlers.students.application import ask_for_field, change_field
from tournament.details import tidy
from tournament.entry import Player
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from views.notices.entries import with_status
from views.notices.notice import saying
from views.question import Question

MAX_REASON = 300


def edit_player(turn: Turn, player: Player, field: str) -> None:
    ask_for_field(turn, Ask.EDIT_PLAYER, turn.tournament.entry(player).number, field)


def answer_edit(turn: Turn, text: str, answers: Answers) -> None:
    if change_field(turn, Ask.EDIT_PLAYER, answers["player"], answers["field"], text):
        show_card(turn, answers["player"], turn.scene.say("edit-saved"))


def ask_reason(turn: Turn, player: Player) -> None:
    question = turn.scene.say("reject-ask", player=turn.tournament.entry(player).number, limit=MAX_REASON)
    turn.ask(Ask.REJECT, Question(question), {"player": player})


def answer_reason(turn: Turn, text: str, answers: Answers) -> None:
    if not 0 < len(reason := tidy(text)) <= MAX_REASON:
        ask_reason(turn, answers["player"])
        return
    turn.apply(applications.reject(turn.tournament, answers["player"], reason))
    show_card(turn, answers["player"], turn.scene.say("reject-done"))


def link(turn: Turn, player: Player, person_id: int) -> None:
    """Approves a claim to an imported entry that came under another name."""
    claimant = next((p for p in turn.work.snapshot.people.values() if p.id == person_id), None)
    if claimant is None:
        raise Refusal(Reason.STALE_BUTTON)
    turn.apply(applications.link(turn.tournament, player, claimant.telegram_id))
    turn.work.tell(claimant.telegram_id, lambda scene: with_status(scene, "apply-linked", player))
    turn.reply("link-done", player=player)


def unlink(turn: Turn, player: Player) -> None:
    if (account := turn.tournament.entry(player).telegram_id) is None:
        raise Refusal(Reason.STALE_BUTTON)
    turn.apply(applications.unlink(turn.tournament, player))
    turn.work.tell(account, saying("entry-unlinked"))
    turn.reply("unlink-done", player=player)
