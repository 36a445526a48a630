"""The facts that head every document."""

from dataclasses import dataclass

from views.formats import format_values
from views.scene import Scene


@dataclass(frozen=True, slots=True)
class EventFacts:
    name: str
    venue: str
    date: str
    organisers: str | None


@dataclass(frozen=True, slots=True)
class Winner:
    place: int
    name: str
    faculty: str


def event_of(scene: Scene) -> EventFacts:
    settings = scene.tournament.settings
    date = scene.words.date(settings.starts_at.astimezone(scene.zone), "pattern-date")
    return EventFacts(settings.name, settings.venue, date, settings.organisers)


def signatories(scene: Scene) -> list[str]:
    return [scene.label("doc-chief-referee"), scene.label("doc-for-organisers")]


def format_fact(scene: Scene) -> str:
    """Says how many played in one field, and in which format."""
    draw = scene.tournament.require_draw()
    return scene.titled(scene.label("doc-format", players=len(draw.players), **format_values(draw.format)))


def winners_of(scene: Scene, name_length: int | None = None) -> list[Winner]:
    """Lists the medals of one field that were awarded."""
    tournament = scene.tournament
    return [
        Winner(place, scene.name(player, name_length), tournament.entries[player].faculty)
        for place, player in enumerate(tournament.podium or (), start=1)
        if player
    ]
