"""Results and no-shows by button, and the one place where either is entered."""

from handlers.core.turn import Turn
from handlers.referees.desk import conclude
from tournament.entry import Player
from tournament.match import Match, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import results
from views.actions import Action
from views.chat import results as screens
from views.chat.desk import back_to_desk
from views.chat.roster import confirm_withdrawal
from views.screen import Button


def ask_who_won(turn: Turn) -> None:
    turn.show(screens.running_list(turn.scene, "result-who-won", Action.WON))


def ask_who_is_absent(turn: Turn) -> None:
    turn.show(screens.running_list(turn.scene, "no-show-who", Action.ABSENT))


def won(turn: Turn, match: Match, winner: Player, with_penalties: bool = False) -> None:
    _check_is_in(match, winner)
    if match.result:
        enter(turn, match, Outcome(winner))  # another referee was quicker
    else:
        turn.show(screens.ask_discs(turn.scene, match, winner, _back(turn), with_penalties=with_penalties))


def absent(turn: Turn, match: Match, player: Player) -> None:
    _check_is_in(match, player)
    turn.show(screens.confirm_no_show(turn.scene, match, player, _back(turn)))


def enter(turn: Turn, match: Match, outcome: Outcome) -> None:
    if match.result:
        _report_earlier_result(turn, match, outcome)
        return
    turn.apply(results.enter(turn.tournament, match, outcome, turn.me.id, turn.now))
    acknowledge(turn, "result-saved", match)
    for player in outcome.absent:
        if results.may_have_left(turn.tournament, player):
            turn.say(confirm_withdrawal(turn.scene, player, "withdraw-after-no-shows"))


def acknowledge(turn: Turn, key: str, match: Match) -> None:
    turn.remember(last_entry=(turn.tournament.id, match.id))
    entered = turn.tournament.find_match(match.id)
    assert entered
    conclude(turn, screens.receipt(turn.scene, key, entered))


def _report_earlier_result(turn: Turn, match: Match, outcome: Outcome) -> None:
    assert match.result
    results.check_outcome(turn.tournament, match, outcome)
    if outcome.repeats(match.result.outcome):
        conclude(turn, screens.already_entered(turn.scene, match, None))
    else:
        turn.show(screens.already_entered(turn.scene, match, outcome))


def _check_is_in(match: Match, player: Player) -> None:
    if player not in match.players or None in match.players:
        raise Refusal(Reason.MATCH_CHANGED)


def _back(turn: Turn) -> Button:
    return back_to_desk(turn.scene) if turn.is_at_desk else turn.scene.key("button-back", Action.WHO_WON)
