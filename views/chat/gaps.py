"""Details, such as faculties, that a list of names left open, and the buttons that fill them in."""

from collections.abc import Iterable

from markupsafe import Markup

from tournament.details import DETAILS, Detail
from views import actions
from views.scene import Scene
from views.screen import Button, lines

CHOSEN = tuple(detail for detail in DETAILS if detail.is_chosen)


def warning(scene: Scene) -> Markup:
    counts = {detail: len(scene.tournament.lacking(detail)) for detail in CHOSEN}
    return lines(*(scene.html(f"lacking-{detail}", count=count) for detail, count in counts.items() if count))


def keys(scene: Scene, details: Iterable[Detail] = CHOSEN) -> list[list[Button]]:
    lacking = (detail for detail in details if scene.tournament.lacking(detail))
    return [[scene.button_for(f"button-give-{detail}", actions.FillIn(detail))] for detail in lacking]
