"""The button "I need 10 min": a player steps out for a while, and comes back."""

from handlers.chat.routes import ANYONE, bare, button
from handlers.chat.turn import Turn
from tournament.rules import calls
from views import actions
from views.screen import Screen


def step_out(turn: Turn) -> None:
    turn.apply(calls.step_out(turn.tournament, turn.own_entry.number, turn.now))
    scene = turn.scene
    text = scene.html("stepped-out", until=turn.own_entry.away_until)
    turn.show(Screen(text, [[scene.button_for("button-come-back", actions.ComeBack())]]))


def step_out_of(turn: Turn, tap: actions.StepOutOf) -> None:
    if tap.match.is_running:
        step_out(turn)
    else:  # a slip of the finger on an old call must not spend the only break
        turn.flash(turn.scene.html("call-is-over"), is_alert=True)


def come_back(turn: Turn) -> None:
    turn.apply(calls.come_back(turn.tournament, turn.own_entry.number, turn.now))
    turn.reply("came-back")


ROUTES = [
    button(actions.StepOut, ANYONE, bare(step_out)),
    button(actions.StepOutOf, ANYONE, step_out_of),
    button(actions.ComeBack, ANYONE, bare(come_back)),
]
