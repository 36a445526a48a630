"""Faculties and categories that a list of names left open, and the way to fill them in."""

from collections.abc import Iterable

from markupsafe import Markup

from tournament.entry import Detail
from views import actions
from views.scene import Scene
from views.screen import Button, lines

_GAPS = {
    Detail.FACULTY: ("faculties-lacking", "button-give-faculties", actions.GiveFaculties()),
    Detail.CATEGORY: ("categories-lacking", "button-give-categories", actions.GiveCategories()),
}
DETAILS = tuple(_GAPS)


def warning(scene: Scene) -> Markup:
    counts = {key: len(scene.tournament.lacking(detail)) for detail, (key, _, _) in _GAPS.items()}
    return lines(*(scene.html(key, count=count) for key, count in counts.items() if count))


def keys(scene: Scene, details: Iterable[Detail] = DETAILS) -> list[list[Button]]:
    open_ = (_GAPS[detail] for detail in details if scene.tournament.lacking(detail))
    return [[scene.button_for(label, action)] for _, label, action in open_]
