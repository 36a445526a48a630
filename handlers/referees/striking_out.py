"""/disqualify, and striking an early leaver's results from a round robin."""

from handlers.chat.routes import REFEREE, button, command
from handlers.chat.turn import Turn
from handlers.referees import players
from tournament.rules import striking_out
from views import actions
from views.chat import striking_out as questions
from views.screen import Screen


def disqualify_command(turn: Turn, text: str) -> None:
    if text:
        players.with_player(turn, text, actions.Disqualify, disqualify)
    else:
        players.ask_search(turn)


def disqualify(turn: Turn, tap: actions.Disqualify) -> None:
    change = striking_out.disqualify(turn.tournament, tap.player, turn.now)
    if turn.confirms(questions.confirm_disqualifying(turn.scene, tap.player, change)):
        turn.apply(change)
        undo = turn.scene.button_for("button-requalify", actions.TakeDisqualificationBack(tap.player))
        turn.conclude(Screen(turn.scene.html("disqualified", player=tap.player), [[undo]]))


def take_disqualification_back(turn: Turn, tap: actions.TakeDisqualificationBack) -> None:
    change = striking_out.take_disqualification_back(turn.tournament, tap.player, turn.now)
    if turn.confirms(questions.confirm_requalifying(turn.scene, tap.player, change)):
        turn.apply(change)
        turn.conclude(turn.scene.html("requalified", player=tap.player))


def strike_results(turn: Turn, tap: actions.StrikeResults) -> None:
    change = striking_out.strike_results(turn.tournament, tap.player, turn.now)
    if turn.confirms(questions.confirm_striking(turn.scene, tap.player, change)):
        turn.apply(change)
        undo = turn.scene.button_for("button-restore-results", actions.RestoreResults(tap.player))
        turn.conclude(Screen(turn.scene.html("results-struck", player=tap.player), [[undo]]))


def restore_results(turn: Turn, tap: actions.RestoreResults) -> None:
    change = striking_out.restore_results(turn.tournament, tap.player, turn.now)
    if turn.confirms(questions.confirm_restoring(turn.scene, tap.player, change)):
        turn.apply(change)
        turn.conclude(turn.scene.html("results-restored", player=tap.player))


ROUTES = [
    command("disqualify", REFEREE, disqualify_command),
    button(actions.Disqualify, REFEREE, disqualify),
    button(actions.TakeDisqualificationBack, REFEREE, take_disqualification_back),
    button(actions.StrikeResults, REFEREE, strike_results),
    button(actions.RestoreResults, REFEREE, restore_results),
]
