"""Several fields in one message: each is shown by a view that knows of only one, under its own heading."""

from collections.abc import Callable

from markupsafe import Markup

from tournament.refusal import Refusal
from tournament.state import Tournament
from views.chat_reason import ChatReason
from views.scene import Scene
from views.screen import lines, paragraphs


def in_each_division(scene: Scene, view: Callable[[Scene], str | None]) -> Markup:
    """Joins the view of each field that has something to show. A lone field gets no heading."""
    return paragraphs(*(lines(heading(own), text) for own in scene.divisions if (text := view(own))))


def once_if_alike(scene: Scene, view: Callable[[Scene], Markup | None]) -> Markup:
    """Gives a text that holds for all fields once, and otherwise each field's under its heading."""
    first, *others = map(view, scene.divisions)
    return first if first and all(other == first for other in others) else in_each_division(scene, view)


def heading(scene: Scene) -> Markup | None:
    return scene.html("division-heading", division=scene.division_title) if scene.division_title else None


def division_key(division: Tournament) -> int:
    """Names a field in a button, which has no room for a category's name. The main field's is 0."""
    return division.require_draw().first_group


def division_by_key(tournament: Tournament, key: int) -> str:
    for own in tournament.divisions:
        if division_key(own) == key:
            return own.division_name
    raise Refusal(ChatReason.STALE_BUTTON)
