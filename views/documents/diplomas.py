"""Diplomas for the first three (9.1), in each field and category, a page each."""

from tournament.categories import Award, category_awards
from tournament.entry import Player
from tournament.refusal import Reason, Refusal
from views.documents.event import event_of, signatories
from views.documents.typesetting import typeset
from views.scene import Scene


def diplomas_pdf(scene: Scene, only: Player | None = None) -> bytes:
    tournament = scene.tournament
    medals = [
        Award(own.division_name, place, player)
        for own in tournament.divisions
        for place, player in enumerate(own.podium or (), start=1)
        if player
    ]
    winners = [
        {
            "place": place,
            "name": tournament.entries[player].name,
            "faculty": _faculty(scene, player),
            "merit": _merit(scene, place, category),
        }
        for category, place, player in (*medals, *category_awards(tournament))
        if only in (None, player)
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


def _merit(scene: Scene, place: int, category: str) -> str:
    merit = scene.label("doc-diploma-merit", place=place)
    return scene.label("doc-diploma-in-category", merit=merit, category=category) if category else merit


def _faculty(scene: Scene, player: Player) -> str:
    faculty = scene.tournament.entries[player].faculty
    return faculty and scene.label("doc-diploma-faculty", faculty=faculty)
