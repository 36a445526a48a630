"""Warns the organisers of a name that the documents' fonts cannot print."""

from collections.abc import Iterator

from handlers.app.notice import Audience, Notice, saying
from tournament import events
from tournament.entry import Entry
from tournament.state import Tournament
from views.documents import unprintable


def warn_of_unprintable_name(event: events.PlayerEvent, tournament: Tournament) -> Iterator[Notice]:
    return _unprintable([tournament.entries[event.player]])


def warn_of_unprintable_names(event: events.Imported, tournament: Tournament) -> Iterator[Notice]:
    return _unprintable(list(tournament.entries.values())[-event.count :])


def _unprintable(entries: list[Entry]) -> Iterator[Notice]:
    for entry in entries:
        if characters := unprintable(entry.name):
            yield Notice(
                [Audience.ORGANISERS], saying("name-unprintable", player=entry.number, characters=characters)
            )


NOTICES = {
    events.Applied: warn_of_unprintable_name,
    events.Added: warn_of_unprintable_name,
    events.DetailsChanged: warn_of_unprintable_name,
    events.Imported: warn_of_unprintable_names,
}
