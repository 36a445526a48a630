"""A refusal in words. Each says why, and what to do instead."""

from markupsafe import Markup

from tournament.refusal import Refusal
from views.scene import Scene


def refusal_words(scene: Scene, refusal: Refusal) -> Markup:
    return scene.html(f"refused-{refusal.reason}", **refusal.details)
