"""What is added to other messages while the tournament only waits for its running matches."""

from markupsafe import Markup

from views.scene import Scene


def no_more_calls_note(scene: Scene) -> Markup | None:
    """Follows a sentence that speaks of a match to come, which would otherwise be a false promise."""
    return scene.html("end-awaited-note") if scene.tournament.is_ending else None
