"""Checking in, answering a call, stepping out and leaving."""

from functools import partial

from handlers.core.publishing import deliver
from handlers.core.turn import Turn
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance, calls
from views.actions import Action
from views.chat.me import withdrawn_words
from views.chat.roster import confirm_withdrawal
from views.notices import Audience, Notice, Urgency
from views.notices.entries import with_status
from views.screen import Screen


def check_in(turn: Turn, code: str | None = None) -> None:
    player = turn.own_entry.number
    if turn.own_entry.withdrawal:
        turn.show(withdrawn_words(turn.scene))
        return
    turn.apply(attendance.check_oneself_in(turn.tournament, player, turn.origin.sent_at, code))
    turn.show(with_status(turn.scene, None, player))


def on_my_way(turn: Turn, match: Match) -> None:
    turn.apply(calls.answer_call(turn.tournament, match, turn.own_entry.number))
    turn.flash(turn.scene.say("on-my-way-noted"))


def step_out(turn: Turn) -> None:
    turn.apply(calls.step_out(turn.tournament, turn.own_entry.number, turn.now))
    turn.reply("stepped-out", until=turn.own_entry.away_until)


def ask_to_leave(turn: Turn) -> None:
    turn.tournament.refuse_if_over()
    scene, entry = turn.scene, turn.own_entry
    if not entry.is_active:
        raise Refusal(Reason.NOT_TAKING_PART, player=entry.number)
    question = "leave-confirm-playing" if turn.tournament.group_of(entry.number) else "leave-confirm"
    keys = [
        scene.key("button-leave-confirm", Action.LEAVE, style="success"),
        scene.key("button-stay", Action.CANCEL),
    ]
    turn.say(Screen(scene.say(question), [keys]))


def leave(turn: Turn) -> None:
    player = turn.own_entry.number
    if (match := turn.tournament.running_match_of(player)) and calls.is_under_way(match, turn.now):
        # Giving up is a played loss and staying away a no-show; only a referee can tell which this is.
        question = partial(confirm_withdrawal, player=player, question_key="withdraw-requested")
        deliver(turn.work, [(Notice([Audience.REFEREES], question, Urgency.WARNING), None)])
        turn.reply("leave-passed-on")
        return
    turn.apply(attendance.withdraw(turn.tournament, player, turn.now))
    turn.show(withdrawn_words(turn.scene))
