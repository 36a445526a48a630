"""Enters results and no-shows by button. The typed commands end up here too."""

from handlers.chat.routes import REFEREE, bare, button
from handlers.chat.turn import Turn
from handlers.results import screens
from handlers.results.buttons import GiveUp, WhoWon
from handlers.results.correction_screens import amend_count, confirm_correction
from tournament.entry import Player
from tournament.match import Match, Outcome
from tournament.refusal import Reason, Refusal
from tournament.rules import results
from views import actions
from views.boards.desk import back_to_desk
from views.chat.results import standing_result
from views.chat.withdrawal import confirm_withdrawal
from views.screen import Button, lines


def ask_who_won(turn: Turn) -> None:
    turn.show(screens.who_won(turn.scene))


def ask_who_is_absent(turn: Turn) -> None:
    turn.show(screens.who_is_absent(turn.scene))


def won(turn: Turn, tap: actions.Won) -> None:
    match = tap.match
    check_is_in(match, tap.winner)
    if match.result is None:
        turn.show(
            screens.ask_count(turn.scene, match, tap.winner, _back(turn), with_penalties=tap.with_penalties)
        )
    elif turn.tournament.length_of(match).sets == 1:  # another referee was quicker
        enter(turn, actions.Enter(match, Outcome(tap.winner)))
    elif match.was_played and match.winner == tap.winner:
        report_same(turn, match)
    else:
        question = amend_count(turn.scene, match, tap.winner, with_penalties=False)
        turn.offer(question.with_lead(standing_result(turn.scene, match)))


def drew(turn: Turn, tap: actions.Drew) -> None:
    draw = turn.tournament.length_of(tap.match).draw
    if draw is None:
        raise Refusal(Reason.MATCH_CHANGED)
    if tap.match.result:
        enter(turn, actions.Enter(tap.match, Outcome(None, sets=draw)))
    else:
        turn.show(screens.ask_count(turn.scene, tap.match, None, _back(turn)))


def gave_up(turn: Turn, tap: GiveUp) -> None:
    match = tap.match
    check_is_in(match, tap.player)
    back = turn.scene.button_for("button-back", actions.Amend(match)) if match.result else _back(turn)
    turn.show(screens.ask_score_at_giving_up(turn.scene, match, tap.player, back))


def absent(turn: Turn, tap: actions.Absent) -> None:
    match = tap.match
    check_is_in(match, tap.player)
    if match.result:
        enter(turn, actions.Enter(match, Outcome(match.opponent_of(tap.player), (tap.player,))))
    else:
        turn.offer(screens.confirm_no_show(turn.scene, match, tap.player, _back(turn)))


def enter(turn: Turn, tap: actions.Enter) -> None:
    match, outcome = tap.match, tap.outcome
    results.check_outcome(turn.tournament, match, outcome)
    if match.result is None:
        enter_first(turn, match, outcome)
    elif outcome.repeats(match.result.outcome):
        report_same(turn, match)
    else:
        turn.offer(confirm_correction(turn.scene, match, outcome))


def enter_first(turn: Turn, match: Match, outcome: Outcome) -> None:
    turn.apply(results.enter(turn.tournament, match, outcome, turn.me.id, turn.now))
    acknowledge(turn, "result-saved", match)
    turn.keep_pressed_message()
    may_have_left = [player for player in outcome.absent if results.may_have_left(turn.tournament, player)]
    for player in may_have_left:
        question = confirm_withdrawal(turn.scene, player)
        question = question.with_lead(turn.scene.html("withdraw-after-no-shows", player=player))
        turn.offer(question if len(may_have_left) == 1 else question.by_button_only())


def acknowledge(turn: Turn, key: str, match: Match) -> None:
    turn.remember(last_entry=(turn.tournament.id, match.id))
    entered = turn.tournament.find_match(match.id)
    assert entered
    turn.conclude(screens.receipt(turn.scene, key, entered, turn.calls_to_name))


def report_same(turn: Turn, match: Match) -> None:
    turn.conclude(lines(standing_result(turn.scene, match), turn.scene.html("result-same")))


def check_is_in(match: Match, player: Player) -> None:
    if player not in match.players or None in match.players:
        raise Refusal(Reason.MATCH_CHANGED)


def _back(turn: Turn) -> Button:
    return back_to_desk(turn.scene) if turn.is_at_desk else turn.scene.button_for("button-back", WhoWon())


ROUTES = [
    button(WhoWon, REFEREE, bare(ask_who_won), in_groups=True),
    button(actions.Won, REFEREE, won, in_groups=True),
    button(actions.Drew, REFEREE, drew, in_groups=True),
    button(actions.Absent, REFEREE, absent, in_groups=True),
    button(actions.Enter, REFEREE, enter, in_groups=True),
    button(GiveUp, REFEREE, gave_up, in_groups=True),
]
