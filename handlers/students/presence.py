"""Checking in, answering a call, stepping out and leaving."""

from handlers.core.turn import Turn
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance, calls
from views.actions import Action
from views.notices.entries import with_status
from views.screen import Screen


def check_in(turn: Turn, code: str | None = None) -> None:
    player = turn.own_entry.number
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
    turn.apply(attendance.withdraw(turn.tournament, turn.own_entry.number, turn.now))
    turn.reply("me-withdrawn")
