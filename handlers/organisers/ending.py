"""/shorten and /finish, and /resume after a finish."""

from handlers.chat.turn import Turn
from tournament.refusal import Reason, Refusal
from tournament.rules import ending
from views import actions
from views.chat import ending as screens


def show_cuts(turn: Turn) -> None:
    turn.show(screens.cuts(turn.scene))


def shorten(turn: Turn, tap: actions.Shorten) -> None:
    cut = next((cut for cut in ending.fair_cuts(turn.tournament) if screens.action_for(cut) == tap), None)
    if cut is None:
        raise Refusal(Reason.CUT_NOT_FAIR)
    change = ending.shorten(turn.tournament, cut, turn.now)
    if turn.confirms(screens.confirm_cut(turn.scene, cut, change.tournament)):
        turn.apply(change)
        turn.reply("cut-done")


def finish(turn: Turn) -> None:
    change = ending.finish_now(turn.tournament, turn.now)
    if turn.confirms(screens.confirm_finish(turn.scene, change.tournament)):
        turn.apply(change)
        turn.reply("finish-done")


def take_finish_back(turn: Turn) -> None:
    change = ending.take_finish_back(turn.tournament, turn.now)
    if turn.confirms(screens.confirm_taking_finish_back(turn.scene)):
        turn.apply(change)
        turn.reply("tables-resumed")
