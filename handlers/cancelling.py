"""/cancel, and the "no" under a question."""

from handlers.chat.routes import ANYONE, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from tournament.refusal import Refusal
from views import actions
from views.chat_reason import ChatReason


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


ROUTES = [
    command("cancel", ANYONE, bare(cancel)),
    button(actions.Decline, ANYONE, bare(decline)),
    button(actions.NeverMind, REFEREE, bare(decline), in_groups=True),
]
