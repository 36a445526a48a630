"""The screens on which a player sends a result, and the receipts from which it can be disputed."""

from markupsafe import Markup

from handlers.player_reports.buttons import Dispute, SendResult
from tournament.entry import Player
from tournament.match import DISCS, MAX_DISCS, Match, Outcome
from views import actions
from views.chat.receipts import receipt
from views.chat.reports import own_report, proposal_words, report_keys
from views.chat.results import ruling_keys, standing_result, state_of
from views.outcomes import score_figures
from views.preview import Preview
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines


def ask_how_it_ended(scene: Scene, match: Match, player: Player, *, was_unclear: bool) -> Screen:
    report = own_report(scene, match, player)
    question = scene.html("report-ask", stage=scene.stage(match), opponent=match.opponent_of(player))
    unclear = scene.html("report-unclear") if was_unclear else None
    return Screen(lines(unclear, report.text or question), report.buttons)


def keypad(
    scene: Scene, match: Match, player: Player, winner: Player | None, *, with_penalties: bool = False
) -> Preview:
    """Asks for the score, or in a match of one set for the discs. A `winner` of None means a draw."""
    length, opponent = scene.tournament.length_of(match), match.opponent_of(player)
    ending = "drew" if winner is None else "won" if winner == player else "lost"

    def key(label: str, outcome: Outcome) -> Button:
        return scene.button(label, SendResult(match, outcome))

    if length.sets > 1 or winner is None:
        question = scene.html("report-ask-score")
        scores = length.wins if winner else filter(None, [length.draw])
        outcomes = (Outcome(winner, sets=score) for score in scores)
        keys = in_rows((key(score_figures(outcome.sets_of(player)), outcome) for outcome in outcomes), 4)
    else:
        question = scene.html("report-ask-discs", ending=ending)
        counts = range(1, (MAX_DISCS if with_penalties else DISCS) + 1)
        keys = in_rows((key(str(count), Outcome(winner, discs=count)) for count in counts), 4)
        again = actions.IWon if winner == player else actions.ILost
        more = [] if with_penalties else [scene.button_for("button-more-discs", again(match, True))]
        keys.append([key(scene.label("button-not-counted"), Outcome(winner)), *more])
    text = lines(
        scene.html("report-ending", stage=scene.stage(match), ending=ending, opponent=opponent),
        question + " " + scene.html("report-your-tap", ending=ending),
    )
    cancel = scene.button_for("button-cancel", actions.Decline())
    return Preview(text, [*keys, [cancel]], rests_on=[state_of(match), str(match.call and match.call.at)])


def own_receipt(scene: Scene, match: Match, player: Player) -> Screen:
    """Makes the receipt for the player whose tap entered the result."""
    return _with_dispute_key(scene, receipt(scene, "report-saved", match, player), match)


def opponents_receipt(scene: Scene, match: Match, player: Player) -> Screen:
    assert match.result
    key = "report-confirmed-by" if match.result.proposed_by else "report-entered-by"
    who = scene.html(key, opponent=match.opponent_of(player))
    return _with_dispute_key(scene, lines(who, receipt(scene, "report-receipt", match, player)), match)


def declined(scene: Scene, match: Match, key: str) -> Screen:
    """Says that a proposal was turned down, and offers to send another. `match` still has the proposal."""
    text = lines(proposal_words(scene, key, match), scene.html("proposal-try-again"))
    return Screen(text, [report_keys(scene, match)])


def nudge(scene: Scene, match: Match, player: Player) -> Screen:
    report = own_report(scene, match, player)
    key = "report-nudge-to-confirm" if match.proposal else "report-nudge"
    heading = scene.html(key, table=match.table, opponent=match.opponent_of(player))
    return Screen(lines(heading, report.text), report.buttons)


def contradicted(scene: Scene, match: Match) -> Screen:
    return _with_dispute_key(scene, lines(standing_result(scene, match), scene.html("report-differs")), match)


def for_referees(scene: Scene, match: Match, player: Player) -> Screen:
    text = lines(scene.html("report-disputed", player=player), standing_result(scene, match))
    return Screen(text, [ruling_keys(scene, match, scene.label("button-correct-it"))])


def _with_dispute_key(scene: Scene, text: Markup, match: Match) -> Screen:
    assert match.result
    return Screen(text, [[scene.button_for("button-dispute", Dispute(match, match.result.outcome))]])
