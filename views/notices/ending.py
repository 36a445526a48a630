"""Who hears that time is short, and what the organisers did about it."""

from collections.abc import Iterator

from tournament import events
from tournament.entry import Player
from tournament.state import Tournament
from views.notices.notice import Audience, Notice, Urgency, saying, stop_playing


def tell_ended_early(event: events.EndedEarly, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([*Audience, *tournament.players_here], saying("ended-early"), skips_actor=True)


def stop_dropped_match(event: events.Dropped, tournament: Tournament) -> Iterator[Notice]:
    yield stop_playing(event.match.known_players, event.match, saying("match-dropped", match=event.match))


def tell_end_taken_back(event: events.EndTakenBack, tournament: Tournament) -> Iterator[Notice]:
    assert tournament.draw
    everyone: list[Player | Audience] = [*Audience, *tournament.draw.players]
    yield Notice(everyone, saying("end-taken-back"), Urgency.WARNING, skips_actor=True)


NOTICES = {
    events.EndedEarly: tell_ended_early,
    events.Dropped: stop_dropped_match,
    events.EndTakenBack: tell_end_taken_back,
}
