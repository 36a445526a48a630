"""What a draw, or a new round, means for one player."""

from markupsafe import Markup

from tournament.entry import Player
from tournament.progress import Phase
from views.divisions import heading
from views.formats import format_values, scoring_words
from views.scene import Scene
from views.screen import Screen, lines


def own_draw(scene: Scene, player: Player, news: Markup | None = None) -> Screen:
    starts_later = scene.tournament.phase is Phase.DRAWN and scene.tournament.settings.starts_at > scene.now
    scene = scene.division_of(player)
    tournament = scene.tournament
    assert tournament.draw
    text = lines(
        news,
        scene.html("draw-your-field", division=tournament.division_name)
        if tournament.division_name
        else None,
        _opponents(scene, player),
        scene.html("draw-how-it-goes", advance=tournament.draw.format.advance, scoring=scoring_words(scene)),
        scene.html("me-starts", when=tournament.settings.starts_at) if starts_later else None,
    )
    return Screen(text, keyboard="")


def own_pairing(scene: Scene, player: Player) -> Markup | None:
    tournament = scene.tournament
    assert tournament.draw
    unplayed = tournament.open_matches_of(player)
    if not unplayed:
        if any(round_.bye == player for round_ in tournament.draw.rounds[-1:]):
            return scene.html("draw-your-bye")
        return None if tournament.matches_of(player) else scene.html("round-later")
    if opponent := unplayed[-1].opponent_of(player):
        return scene.html("draw-your-opponent", stage=scene.stage(unplayed[-1]), opponent=opponent)
    return scene.html("me-waiting-for-opponent", stage=scene.stage(unplayed[-1]))


def _opponents(scene: Scene, player: Player) -> Markup:
    """Lists all the opponents where they are known from the start, and otherwise names the first."""
    tournament, group = scene.tournament, scene.tournament.group_of(player)
    assert tournament.draw
    if group and group.keeps_playing_order:
        heading = scene.html("draw-your-group", group=group.name, sets=tournament.settings.sets.first_stage)
        return lines(heading, *(f"• {scene.name(member)}" for member in group.members if member != player))
    return lines(
        scene.html("draw-your-format", **format_values(tournament.draw.format)), own_pairing(scene, player)
    )


def has_joined(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    own = scene.division_of(player)
    return lines(heading(own), own.html("add-joined", player=player, group=group.name if group else ""))
