"""Who hears that time is short, and what the organisers did about it."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from tournament import events
from tournament.entry import Player
from tournament.rules.ending import Cut
from tournament.state import Phase, Tournament
from views.chat.ending import cut_words, overrun_warning
from views.notices.notice import Audience, Notice, Subject, Urgency, saying, stop_playing
from views.scene import Scene, rounded


def warn_of_overrun(event: events.OverrunForeseen, tournament: Tournament) -> Iterator[Notice]:
    warning = partial(overrun_warning, finish=event.finish)
    yield Notice([Audience.ORGANISERS], warning, Urgency.WARNING, _before_the_end(tournament))


def tell_overrun_over(event: events.OverrunOver, tournament: Tournament) -> Iterator[Notice]:
    all_clear = saying("overrun-over", finish=rounded(event.finish))
    yield Notice([Audience.ORGANISERS], all_clear, subject=_before_the_end(tournament))


def tell_shortened(event: events.Shortened, tournament: Tournament) -> Iterator[Notice]:
    """Those who lost their seat by the cut hear that from their group's news."""

    def render(scene: Scene) -> Markup:
        return scene.html(
            "shortened", cut=cut_words(scene, Cut(event.old, event.old_sets), Cut(event.new, event.new_sets))
        )

    concerned = [p for p in tournament.players_here if tournament.is_over or not tournament.is_out(p)]
    yield Notice([*Audience, *concerned], render, skips_actor=True)


def _before_the_end(tournament: Tournament) -> Subject:
    return Subject(tournament.id, (Phase.DRAWN, Phase.PLAYING))


def tell_ended_early(event: events.EndedEarly, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([*Audience, *tournament.players_here], saying("ended-early"), skips_actor=True)


def stop_dropped_match(event: events.Dropped, tournament: Tournament) -> Iterator[Notice]:
    yield stop_playing(event.match.known_players, event.match, saying("match-dropped", match=event.match))


def tell_end_taken_back(event: events.EndTakenBack, tournament: Tournament) -> Iterator[Notice]:
    assert tournament.draw
    everyone: list[Player | Audience] = [*Audience, *tournament.draw.players]
    yield Notice(everyone, saying("end-taken-back"), Urgency.WARNING, skips_actor=True)


NOTICES = {
    events.OverrunForeseen: warn_of_overrun,
    events.OverrunOver: tell_overrun_over,
    events.Shortened: tell_shortened,
    events.EndedEarly: tell_ended_early,
    events.Dropped: stop_dropped_match,
    events.EndTakenBack: tell_end_taken_back,
}
