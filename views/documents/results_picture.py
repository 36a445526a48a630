"""The winners and the faculties as a picture, in the upright shape that social networks show whole."""

from dataclasses import dataclass

from tournament.categories import category_podiums
from tournament.faculty_points import faculty_table
from tournament.refusal import Reason, Refusal
from views.documents.event import event_of, format_fact, winners_of
from views.documents.typesetting import typeset
from views.faculty_ties import tie_note
from views.formats import place_figures
from views.scene import Scene

_MOST_PLACES = 14  # under the podium
_MOST_PODIUMS = 3  # with more categories, there is room for the winner of each alone


@dataclass(frozen=True, slots=True)
class Line:
    place: str
    name: str
    points: str = ""


def results_png(scene: Scene) -> bytes:
    tournament = scene.tournament
    if tournament.podium is None:
        raise Refusal(Reason.NO_PODIUM)
    main, faculties = scene.divisions[0], _faculties(scene)
    facts = [format_fact(own) for own in scene.divisions]
    if tournament.progress.ended_early:
        facts.append(scene.label("doc-results-ended-early"))
    data = {
        "title": scene.label("doc-results"),
        "event": event_of(scene),
        "podium": winners_of(main),
        "heading": scene.label("doc-faculties") if faculties else main.titled(main.label("doc-results-next")),
        "lines": faculties or _next_places(main),
        "note": tie_note(scene, faculty_table(tournament)),
        "categories": _categories(scene),
        "facts": facts,
    }
    return typeset("results", scene, data, "png")


def _categories(scene: Scene) -> list[tuple[str, list[Line]]]:
    podiums = category_podiums(scene.tournament)
    shown = None if len(podiums) <= _MOST_PODIUMS else 1
    return [
        (category, [Line(str(award.place), scene.name(award.player)) for award in awards[:shown]])
        for category, awards in podiums.items()
    ]


def _faculties(scene: Scene) -> list[Line]:
    return [Line(str(f.place), f.name, str(f.points)) for f in faculty_table(scene.tournament) if f.scorers]


def _next_places(scene: Scene) -> list[Line]:
    """Lists the next places, where there are no faculties. A shared place shows all its players or none."""
    tournament = scene.tournament
    podium = tournament.podium or ()
    return [
        Line(str(place_figures(place)), scene.name(player))
        for player, place in tournament.places.items()
        if player not in podium and place.last <= len(podium) + _MOST_PLACES
    ]
