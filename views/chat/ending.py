"""What other messages add about the end of the tournament."""

from dataclasses import replace

from markupsafe import Markup

from tournament.change import Change
from views.boards.bracket import podiums
from views.scene import Scene
from views.screen import lines


def no_more_calls_note(scene: Scene) -> Markup | None:
    """Follows a sentence that speaks of a match to come, which would otherwise be a false promise."""
    return scene.html("end-awaited-note") if scene.tournament.is_ending else None


def new_winners_note(scene: Scene, change: Change) -> Markup | None:
    """Names the winners, if a change would decide or alter them; or says that it would take them back."""
    fields = zip(scene.tournament.divisions, change.tournament.divisions, strict=True)
    if any(before.podium and not after.podium for before, after in fields):
        return scene.html("winners-would-fall")
    winners = podiums(replace(scene, current=change.tournament))
    return lines(scene.html("winners-would-be"), winners) if winners and winners != podiums(scene) else None
