"""A result as its player is told it: with their points, or with what comes next for them."""

from itertools import pairwise

from markupsafe import Markup

from tournament.entry import Player
from tournament.match import Match, MatchKind
from tournament.ranking import Place
from tournament.state import Tournament
from views.formats import points_and_credit
from views.outcomes import outcome_words
from views.scene import Scene
from views.screen import lines


def receipt(scene: Scene, key: str, match: Match, player: Player) -> Markup:
    heading = scene.html(key, stage=scene.stage(match), result=outcome_words(scene, match))
    return lines(
        None if _wins_final(scene, key, match, player) else heading, meaning(scene, key, match, player)
    )


def meaning(scene: Scene, key: str, match: Match, player: Player) -> Markup | None:
    """Says what a result means for one of its players, if there is more to say than the result."""
    assert match.result
    if match.stage is not MatchKind.DECIDER and match.group:
        total = points_and_credit(scene.tournament.groups[match.group].standing_of(player))
        points = scene.tournament.settings.points.points(player, match.result.outcome)
        return scene.html("receipt-points", points=points, total=total)
    if match.group or scene.tournament.progress.ended_early:
        return None
    if following := _following(scene.tournament, match, player):
        plays_on = not following.result and scene.tournament.entries[player].is_active
        return what_follows(scene, "receipt-next-stage", following) if plays_on else None
    if _wins_final(scene, key, match, player):
        return scene.html("receipt-final-won", opponent=match.opponent_of(player))
    if match.stage in (MatchKind.FINAL, MatchKind.BRONZE):
        return None
    if player in match.result.outcome.absent:
        return scene.html("receipt-out-absent")
    return scene.html("group-third" if is_third(scene, player) else "receipt-out")


def _wins_final(scene: Scene, key: str, match: Match, player: Player) -> bool:
    is_won = (
        key == "receipt" and match.stage is MatchKind.FINAL and match.was_played and match.winner == player
    )
    return is_won and not (
        scene.tournament.progress.ended_early or _following(scene.tournament, match, player)
    )


def what_follows(scene: Scene, key: str, match: Match) -> Markup:
    """Names the stage of a player's next match, unless the tournament is about to end without it."""
    is_ending = scene.tournament.is_ending
    return scene.html("end-awaited") if is_ending else scene.html(key, stage=scene.stage(match))


def _following(tournament: Tournament, match: Match, player: Player) -> Match | None:
    """Returns the player's match after this one, if the bracket gives them one."""
    own = pairwise(tournament.matches_of(player))
    return next((later for earlier, later in own if earlier.id == match.id), None)


def is_third(scene: Scene, player: Player) -> bool:
    tournament = scene.tournament.division_of(player)
    return tournament.places.get(player) == Place(3, 3) and not tournament.jury.bar_to_medal(player)
