"""Diplomas for the first three (9.1), overall and in each category, a page each."""

from tournament.categories import category_awards
from tournament.entry import Player
from tournament.refusal import Reason, Refusal
from views.documents.event import event_of, signatories
from views.documents.typesetting import typeset
from views.scene import Scene


def diplomas_pdf(scene: Scene, only: Player | None = None) -> bytes:
    tournament = scene.tournament
    merits = [
        (place, player, scene.label("doc-diploma-merit", place=place))
        for place, player in enumerate(tournament.podium or (), start=1)
    ]
    for category, place, player in category_awards(tournament):
        merit = scene.label("doc-diploma-merit", place=place)
        merits.append((place, player, scene.label("doc-diploma-in-category", merit=merit, category=category)))
    winners = [
        {
            "place": place,
            "name": tournament.entries[player].name,
            "faculty": _faculty(scene, player),
            "merit": merit,
        }
        for place, player, merit in merits
        if player is not None and only in (None, player)
    ]
    if not winners:
        raise Refusal(Reason.NOT_FINISHED)
    data = {
        "title": scene.label("doc-diploma"),
        "overline": scene.label("doc-overline"),
        "awarded": scene.label("doc-diploma-awarded"),
        "event": event_of(scene),
        "winners": winners,
        "signatories": signatories(scene),
    }
    return typeset("diploma", scene, data)


def _faculty(scene: Scene, player: Player) -> str:
    faculty = scene.tournament.entries[player].faculty
    return faculty and scene.label("doc-diploma-faculty", faculty=faculty)
