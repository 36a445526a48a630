"""A player enters their own loss, and a referee rules on it if it is disputed."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency
from handlers.chat.routes import ANYONE, REFEREE, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.entry import Player
from tournament.match import DISCS, MAX_DISCS, Match, Outcome, Report
from tournament.refusal import Reason, Refusal
from tournament.rules import reports
from tournament.state import Tournament
from views import actions
from views.actions import Action, Confirmation
from views.chat.results import ruling_keys, standing_result, state_of
from views.outcomes import result_words, score_figures
from views.preview import Preview
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines


class ReportLoss(Confirmation, code="report"):
    match: Match
    outcome: Outcome


class Dispute(Action, code="dispute"):
    match: Match
    outcome: Outcome  # the one that is disputed


def ask_count(turn: Turn, tap: actions.ILost) -> None:
    if not tap.with_penalties:
        turn.keep_pressed_message()  # the call to the table stays in the chat
    if tap.match.result:
        _answer_latecomer(turn, tap.match)
        return
    player = turn.own_entry.number
    reports.check_may_report(turn.tournament, tap.match, player)
    turn.offer(loss_keypad(turn.scene, tap.match, player, with_penalties=tap.with_penalties))


def report_loss(turn: Turn, tap: ReportLoss) -> None:
    match, player = tap.match, turn.own_entry.number
    if match.result:
        _answer_latecomer(turn, match, is_other_count=not tap.outcome.repeats(match.result.outcome))
        return
    change = reports.report_loss(turn.tournament, match, player, tap.outcome, turn.me.id, turn.now)
    if turn.confirms(loss_keypad(turn.scene, match, player)):
        turn.apply(change)
        turn.show(reported(turn.scene, match, tap.outcome))


def dispute(turn: Turn, tap: Dispute) -> None:
    turn.apply(reports.dispute(turn.tournament, tap.match, turn.own_entry.number, tap.outcome))
    turn.show(dispute_sent(turn.scene, tap.match))


def _answer_latecomer(turn: Turn, match: Match, *, is_other_count: bool = False) -> None:
    """Answers a report of a match that has a result. That result stands, and can be disputed."""
    turn.tournament.refuse_if_cancelled()
    scene, player = turn.scene, turn.own_entry.number
    if player not in match.players:
        raise Refusal(Reason.ONLY_OWN_LOSS)
    standing = standing_result(scene, match)
    if match.loser == player and not is_other_count:
        turn.flash(standing, is_alert=True)
    elif match.report is Report.MADE:
        turn.show(contradicted(scene, match))
    else:
        is_sent = match.report is Report.DISPUTED
        turn.show(
            lines(standing, scene.html("refused-already_disputed" if is_sent else "report-ask-referee"))
        )


def uphold(turn: Turn, tap: actions.Uphold) -> None:
    turn.apply(reports.uphold(turn.tournament, tap.match, tap.outcome))
    turn.conclude(turn.scene.html("report-upheld", result=result_words(turn.scene, tap.match)))


def tell_winner(event: events.ResultEntered, tournament: Tournament) -> Iterator[Notice]:
    if event.match.report and event.match.winner:
        yield Notice([event.match.winner], partial(for_winner, match=event.match))


def ask_for_ruling(event: events.ResultDisputed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [Audience.REFEREES], partial(for_referees, match=event.match, player=event.player), Urgency.WARNING
    )


def tell_upheld(event: events.ResultUpheld, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        event.match.known_players,
        lambda scene: scene.html("report-upheld", result=result_words(scene, event.match)),
        skips_actor=True,
    )


def loss_keypad(scene: Scene, match: Match, loser: Player, *, with_penalties: bool = False) -> Preview:
    """Asks for the discs, or in a match of several sets for the score. Each key confirms the loss."""
    winner, length = match.opponent_of(loser), scene.tournament.length_of(match)

    def key(label: str, outcome: Outcome) -> Button:
        return scene.button(label, ReportLoss(match, outcome))

    if length.sets > 1:
        question = scene.html("report-ask-score")
        outcomes = (Outcome(winner, sets=score) for score in length.wins)
        keys = in_rows((key(score_figures(outcome.sets_of(loser)), outcome) for outcome in outcomes), 4)
    else:
        question = scene.html("report-ask-discs")
        counts = range(1, (MAX_DISCS if with_penalties else DISCS) + 1)
        keys = in_rows((key(str(count), Outcome(winner, discs=count)) for count in counts), 4)
        more = [] if with_penalties else [scene.button_for("button-more-discs", actions.ILost(match, True))]
        keys.append([key(scene.label("button-not-counted"), Outcome(winner)), *more])
    text = lines(scene.html("report-lost-to", stage=scene.stage(match), winner=winner), question)
    cancel = scene.button_for("button-cancel", actions.Decline())
    return Preview(text, [*keys, [cancel]], rests_on=[state_of(match), str(match.call and match.call.at)])


def reported(scene: Scene, match: Match, outcome: Outcome) -> Screen:
    text = scene.html("report-saved", result=result_words(scene, match, outcome))
    return _with_dispute_key(scene, text, match, outcome)


def for_winner(scene: Scene, match: Match) -> Screen:
    assert match.result
    text = scene.html("report-for-winner", loser=match.loser, result=result_words(scene, match))
    return _with_dispute_key(scene, text, match, match.result.outcome)


def contradicted(scene: Scene, match: Match) -> Screen:
    assert match.result
    text = lines(standing_result(scene, match), scene.html("report-differs"))
    return _with_dispute_key(scene, text, match, match.result.outcome)


def dispute_sent(scene: Scene, match: Match) -> Markup:
    return scene.html("report-sent", result=result_words(scene, match))


def for_referees(scene: Scene, match: Match, player: Player) -> Screen:
    text = lines(scene.html("report-disputed", player=player), standing_result(scene, match))
    return Screen(text, [ruling_keys(scene, match, scene.label("button-correct-it"))])


def _with_dispute_key(scene: Scene, text: Markup, match: Match, outcome: Outcome) -> Screen:
    return Screen(text, [[scene.button_for("button-dispute", Dispute(match, outcome))]])


ROUTES = [
    button(actions.Uphold, REFEREE, uphold),
    button(actions.ILost, ANYONE, ask_count),
    button(ReportLoss, ANYONE, report_loss),
    button(Dispute, ANYONE, dispute),
]
NOTICES = {
    events.ResultEntered: tell_winner,
    events.ResultDisputed: ask_for_ruling,
    events.ResultUpheld: tell_upheld,
}
