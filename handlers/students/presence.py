"""Checking in, answering a call, stepping out and leaving."""

from handlers.chat.routes import ANYONE, bare, button, command
from handlers.chat.turn import Turn
from tournament.entry import Leaving
from tournament.rules import attendance, calls
from views import actions
from views.chat.attendance import confirm_leaving
from views.chat.me import player_buttons, withdrawn_words
from views.notices.entries import with_status
from views.screen import Screen


def check_in(turn: Turn, code: str | None = None) -> None:
    player = turn.own_entry.number
    if turn.own_entry.withdrawal:
        turn.show(withdrawn_words(turn.scene))
        return
    turn.apply(attendance.check_oneself_in(turn.tournament, player, turn.origin.sent_at, code))
    turn.show(with_status(turn.scene, None, player))


def on_my_way(turn: Turn, tap: actions.OnMyWay) -> None:
    turn.apply(calls.answer_call(turn.tournament, tap.match, turn.own_entry.number))
    turn.flash(turn.scene.html("on-my-way-noted"))


def step_out(turn: Turn) -> None:
    turn.apply(calls.step_out(turn.tournament, turn.own_entry.number, turn.now))
    scene = turn.scene
    text = scene.html("stepped-out", until=turn.own_entry.away_until)
    turn.show(Screen(text, [[scene.button_for("button-come-back", actions.ComeBack())]]))


def come_back(turn: Turn) -> None:
    turn.apply(calls.come_back(turn.tournament, turn.own_entry.number, turn.now))
    turn.reply("came-back")


def ask_to_leave(turn: Turn) -> None:
    turn.keep_pressed_message()  # it may be their call
    leave(turn)


def leave(turn: Turn) -> None:
    player = turn.own_entry.number
    change = attendance.ask_to_leave(turn.tournament, player, Leaving.WITHDRAW, turn.now)
    if not turn.confirms(confirm_leaving(turn.scene, player)):
        return
    turn.apply(change)
    scene, entry = turn.scene, turn.own_entry
    if entry.is_active:
        turn.show(Screen(scene.html("leave-passed-on"), [player_buttons(scene, entry)]))
    else:
        turn.show(withdrawn_words(scene))


def stay(turn: Turn) -> None:
    turn.apply(attendance.stay(turn.tournament, turn.own_entry.number))
    turn.reply("entry-stays", player=turn.own_entry.number)


ROUTES = [
    command("checkin", ANYONE, bare(check_in)),
    command("withdraw", ANYONE, bare(ask_to_leave)),
    button(actions.AskToLeave, ANYONE, bare(ask_to_leave)),
    button(actions.Leave, ANYONE, bare(leave)),
    button(actions.Stay, ANYONE, bare(stay)),
    button(actions.OnMyWay, ANYONE, on_my_way),
    button(actions.StepOut, ANYONE, bare(step_out)),
    button(actions.ComeBack, ANYONE, bare(come_back)),
]
