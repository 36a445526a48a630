"""The facts that head every document."""

from dataclasses import dataclass

from views.scene import Scene


@dataclass(frozen=True, slots=True)
class EventFacts:
    name: str
    venue: str
    date: str
    organisers: str | None


def event_of(scene: Scene) -> EventFacts:
    settings = scene.tournament.settings
    date = scene.words.date(settings.starts_at.astimezone(scene.zone), "pattern-date")
    return EventFacts(settings.name, settings.venue, date, settings.organisers)


def signatories(scene: Scene) -> list[str]:
    return [scene.label("doc-chief-referee"), scene.label("doc-for-organisers")]
