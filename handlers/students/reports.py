"""A player enters their own loss, or sends such a result to a referee."""

from handlers.chat.routes import ANYONE, button
from handlers.chat.turn import Turn
from tournament.match import Match, Report
from tournament.refusal import Reason, Refusal
from tournament.rules import reports
from views import actions
from views.chat import reports as screens
from views.chat.results import standing_result
from views.screen import lines


def ask_count(turn: Turn, tap: actions.ILost) -> None:
    if not tap.with_penalties:
        turn.keep_pressed_message()  # it is their call
    if tap.match.result:
        _answer_latecomer(turn, tap.match)
        return
    player = turn.own_entry.number
    reports.check_may_report(turn.tournament, tap.match, player)
    turn.offer(screens.ask_count(turn.scene, tap.match, player, with_penalties=tap.with_penalties))


def report_loss(turn: Turn, tap: actions.ReportLoss) -> None:
    match, player = tap.match, turn.own_entry.number
    if match.result:
        _answer_latecomer(turn, match, is_other_count=not tap.outcome.repeats(match.result.outcome))
        return
    change = reports.report_loss(turn.tournament, match, player, tap.outcome, turn.me.id, turn.now)
    if turn.confirms(screens.ask_count(turn.scene, match, player)):
        turn.apply(change)
        turn.show(screens.reported(turn.scene, match, tap.outcome))


def dispute(turn: Turn, tap: actions.Dispute) -> None:
    turn.apply(reports.dispute(turn.tournament, tap.match, turn.own_entry.number, tap.outcome))
    turn.show(screens.dispute_sent(turn.scene, tap.match))


def _answer_latecomer(turn: Turn, match: Match, *, is_other_count: bool = False) -> None:
    """The first result stands. Someone who says otherwise is shown the way to a referee."""
    turn.tournament.refuse_if_cancelled()
    scene, player = turn.scene, turn.own_entry.number
    if player not in match.players:
        raise Refusal(Reason.ONLY_OWN_LOSS)
    standing = standing_result(scene, match)
    if match.loser == player and not is_other_count:
        turn.flash(standing, is_alert=True)
    elif match.report is Report.MADE:
        turn.show(screens.contradicted(scene, match))
    else:
        is_sent = match.report is Report.DISPUTED
        turn.show(
            lines(standing, scene.html("refused-already_disputed" if is_sent else "report-ask-referee"))
        )


ROUTES = [
    button(actions.ILost, ANYONE, ask_count),
    button(actions.ReportLoss, ANYONE, report_loss),
    button(actions.Dispute, ANYONE, dispute),
]
