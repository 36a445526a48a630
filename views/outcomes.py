"""A result in words."""

from dataclasses import replace

from markupsafe import Markup

from tournament.match import Match, Outcome, Score
from tournament.standings import Criterion
from views.scene import Scene


def outcome_words(scene: Scene, match: Match, outcome: Outcome | None = None) -> str:
    """Words an outcome as plain text. Without `outcome`, it takes the match's own."""
    if outcome is None:
        assert match.result
        outcome = match.result.outcome
    if outcome.gave_up:
        result = outcome_words(scene, match, replace(outcome, gave_up=None))
        own, theirs = outcome.sets_of(outcome.gave_up.player) or (0, 0)
        stood = score_figures((own, theirs - outcome.gave_up.forfeited))
        return scene.label("outcome-gave-up", result=result, player=outcome.gave_up.player, score=stood)
    if outcome.is_draw:
        return scene.label("outcome-drawn", match=scene.pair(match), score=score_figures(outcome.sets))
    if outcome.winner is None:
        return scene.label("outcome-nobody", match=scene.pair(match))
    loser = match.opponent_of(outcome.winner)
    if loser is None:
        return scene.label("outcome-unopposed", winner=outcome.winner)
    if outcome.absent:
        return scene.label("outcome-no-show", winner=outcome.winner, loser=loser)
    if outcome.sets:
        return scene.label(
            "outcome-sets", winner=outcome.winner, loser=loser, score=score_figures(outcome.sets)
        )
    return scene.label("outcome-played", winner=outcome.winner, loser=loser, discs=outcome.discs or 0)


def result_words(scene: Scene, match: Match, outcome: Outcome | None = None) -> str:
    return f"{scene.stage(match)}: {outcome_words(scene, match, outcome)}"


def tie_words(scene: Scene, criterion: Criterion | None) -> Markup | None:
    """Says what broke a tie, if there was one."""
    if criterion in (None, Criterion.POINTS):
        return None
    return scene.html("tie-decided-by", criterion=scene.label(f"criterion-{criterion}"))


def score_figures(score: Score | None) -> str:
    return ":".join(map(str, score or ()))
