"""A loss as the loser enters it, and its way to a referee."""

from markupsafe import Markup

from tournament.entry import Player
from tournament.match import DISCS, MAX_DISCS, Match, Outcome
from views import actions
from views.chat.results import standing_result, state_of
from views.outcomes import result_words, score_figures
from views.preview import Preview
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines


def i_lost_keys(scene: Scene, match: Match | None) -> list[Button]:
    if match is None or not scene.tournament.settings.players_report:
        return []
    return [scene.button_for("button-i-lost", actions.ILost(match))]


def ask_count(scene: Scene, match: Match, loser: Player, *, with_penalties: bool = False) -> Preview:
    """The discs, or in a match of several sets the score. Each key confirms the loss."""
    winner, length = match.opponent_of(loser), scene.tournament.length_of(match)

    def key(label: str, outcome: Outcome) -> Button:
        return scene.button(label, actions.ReportLoss(match, outcome))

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


def ruling_keys(scene: Scene, match: Match, correct_label: str) -> list[Button]:
    assert match.result
    uphold = scene.button_for("button-uphold", actions.Uphold(match, match.result.outcome))
    return [scene.button(correct_label, actions.Amend(match)), uphold]


def _with_dispute_key(scene: Scene, text: Markup, match: Match, outcome: Outcome) -> Screen:
    return Screen(text, [[scene.button_for("button-dispute", actions.Dispute(match, outcome))]])
