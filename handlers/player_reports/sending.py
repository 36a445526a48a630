"""A player sends, confirms or disputes the result of their own match."""

from handlers.chat.routes import ANYONE, REFEREE, button, command
from handlers.chat.turn import Turn
from handlers.player_reports import screens
from handlers.player_reports.buttons import Dispute, SendResult
from parsing.typed_results import outcome_meant, pairs_named, split_off_count
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match, Outcome, Report
from tournament.refusal import Reason, Refusal
from tournament.rules import reports
from views import actions
from views.chat.reports import proposal_words
from views.chat.results import standing_result
from views.outcomes import result_words
from views.screen import lines


def result_command(turn: Turn, text: str) -> None:
    """Sends a result that is typed as a referee would type it. Anything less certain gets the buttons."""
    turn.tournament.refuse_if_over()
    player = turn.own_entry.number
    match = turn.tournament.running_match_of(player)
    if match is None:
        turn.reply("report-no-match")
        return
    reports.check_may_report(turn.tournament, match, player)
    words, count = split_off_count(text)
    pairs = pairs_named(turn.tournament.entries.values(), words)
    if len(pairs) != 1 or set(pairs[0]) != set(match.players):
        turn.show(screens.ask_how_it_ended(turn.scene, match, player, was_unclear=bool(text)))
    elif not count:
        turn.offer(screens.keypad(turn.scene, match, player, winner=pairs[0][0]))
    else:
        _conclude(turn, match, _report(turn, match, outcome_meant(*pairs[0], count)))


def i_won(turn: Turn, tap: actions.IWon) -> None:
    _ask_count(turn, tap.match, turn.own_entry.number, with_penalties=tap.with_penalties)


def i_lost(turn: Turn, tap: actions.ILost) -> None:
    winner = tap.match.opponent_of(turn.own_entry.number)
    _ask_count(turn, tap.match, winner, with_penalties=tap.with_penalties)


def we_drew(turn: Turn, tap: actions.WeDrew) -> None:
    _ask_count(turn, tap.match, None)


def _ask_count(turn: Turn, match: Match, winner: Player | None, *, with_penalties: bool = False) -> None:
    if not with_penalties:
        turn.keep_pressed_message()  # the call to the table stays in the chat
    if match.result:
        _answer_latecomer(turn, match, agrees=match.was_played and match.winner == winner)
        return
    player = turn.own_entry.number
    reports.check_may_report(turn.tournament, match, player)
    turn.offer(screens.keypad(turn.scene, match, player, winner, with_penalties=with_penalties))


def send_result(turn: Turn, tap: SendResult) -> None:
    match, outcome = tap.match, tap.outcome
    if match.result:
        _answer_latecomer(turn, match, agrees=outcome.repeats(match.result.outcome))
        return
    change = _report(turn, match, outcome)
    if turn.confirms(screens.keypad(turn.scene, match, turn.own_entry.number, outcome.winner)):
        _conclude(turn, match, change)


def confirm(turn: Turn, tap: actions.ConfirmProposal) -> None:
    match, player = tap.match, turn.own_entry.number
    if match.result:
        _answer_latecomer(turn, match, agrees=tap.outcome.repeats(match.result.outcome))
        return
    _conclude(turn, match, reports.confirm(turn.tournament, match, player, tap.outcome, turn.me.id, turn.now))


def decline(turn: Turn, tap: actions.DeclineProposal) -> None:
    match, player = tap.match, turn.own_entry.number
    if match.result:
        _answer_latecomer(turn, match, agrees=False)
        return
    turn.apply(reports.decline(turn.tournament, match, player, tap.outcome, turn.now))
    turn.show(screens.declined(turn.scene, match, key="proposal-you-declined"))


def dispute(turn: Turn, tap: Dispute) -> None:
    turn.apply(reports.dispute(turn.tournament, tap.match, turn.own_entry.number, tap.outcome))
    turn.reply("report-sent", result=result_words(turn.scene, tap.match))


def uphold(turn: Turn, tap: actions.Uphold) -> None:
    turn.apply(reports.uphold(turn.tournament, tap.match, tap.outcome))
    turn.conclude(turn.scene.html("report-upheld", result=result_words(turn.scene, tap.match)))


def _report(turn: Turn, match: Match, outcome: Outcome) -> Change:
    player, can_confirm = turn.own_entry.number, _can_opponent_confirm(turn, match)
    return reports.send(
        turn.tournament, match, player, outcome, turn.me.id, turn.now, is_opponent_reachable=can_confirm
    )


def _can_opponent_confirm(turn: Turn, match: Match) -> bool:
    opponent = match.opponent_of(turn.own_entry.number)
    return opponent is not None and not turn.transaction.snapshot.out_of_reach([opponent])


def _conclude(turn: Turn, match: Match, change: Change) -> None:
    """Applies a report, and answers with the receipt, with the rival claim, or with who must confirm."""
    turn.apply(change)
    reported = change.tournament.find_match(match.id)
    assert reported
    if reported.result:
        turn.show(turn.with_names_to_call(screens.own_receipt(turn.scene, reported, turn.own_entry.number)))
    elif reported.proposal is None:
        turn.show(screens.declined(turn.scene, match, key="proposal-you-differ"))
    else:
        key = "proposal-sent" if _can_opponent_confirm(turn, match) else "proposal-sent-to-referees"
        turn.show(proposal_words(turn.scene, key, reported))


def _answer_latecomer(turn: Turn, match: Match, *, agrees: bool) -> None:
    """Answers a report of a match that has a result. That result stands, and can be disputed."""
    turn.tournament.refuse_if_cancelled()
    if turn.own_entry.number not in match.players:
        raise Refusal(Reason.ONLY_OWN_MATCH)
    scene, standing = turn.scene, standing_result(turn.scene, match)
    if agrees:
        turn.flash(standing, is_alert=True)
    elif match.report is Report.MADE:
        turn.show(screens.contradicted(scene, match))
    else:
        is_sent = match.report is Report.DISPUTED
        turn.show(
            lines(standing, scene.html("refused-already_disputed" if is_sent else "report-ask-referee"))
        )


ROUTES = [
    command("result", ANYONE, result_command, needs=lambda t: t.settings.players_report, reads_words=True),
    button(actions.IWon, ANYONE, i_won),
    button(actions.ILost, ANYONE, i_lost),
    button(actions.WeDrew, ANYONE, we_drew),
    button(SendResult, ANYONE, send_result),
    button(actions.ConfirmProposal, ANYONE, confirm),
    button(actions.DeclineProposal, ANYONE, decline),
    button(Dispute, ANYONE, dispute),
    button(actions.Uphold, REFEREE, uphold),
]
