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


def ending_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    before_the_end = Subject(tournament.id, (Phase.DRAWN, Phase.PLAYING))
    match event:
        case events.OverrunForeseen(finish=finish):
            yield Notice(
                [Audience.ORGANISERS],
                partial(overrun_warning, finish=finish),
                Urgency.WARNING,
                before_the_end,
            )
        case events.OverrunOver(finish=finish):
            yield Notice(
                [Audience.ORGANISERS], saying("overrun-over", finish=rounded(finish)), subject=before_the_end
            )
        case events.Shortened():
            yield Notice(
                [*Audience, *_still_playing(tournament)], partial(_shortened, event=event), skips_actor=True
            )
        case events.EndedEarly():
            yield Notice([*Audience, *_still_playing(tournament)], saying("ended-early"), skips_actor=True)
        case events.Dropped(match=match):
            yield stop_playing(match.known_players, match, saying("match-dropped", match=match))
        case events.EndTakenBack():
            assert tournament.draw
            yield Notice(
                [*Audience, *tournament.draw.players],
                saying("end-taken-back"),
                Urgency.WARNING,
                skips_actor=True,
            )


def _shortened(scene: Scene, event: events.Shortened) -> Markup:
    return scene.html(
        "shortened", cut=cut_words(scene, Cut(event.old, event.old_sets), Cut(event.new, event.new_sets))
    )


def _still_playing(tournament: Tournament) -> list[Player]:
    """Everyone, if this ended it. Those who lost their seat by a cut hear that from their group's news."""
    drawn = [entry.number for entry in tournament.accepted if tournament.is_drawn(entry.number)]
    return [player for player in drawn if tournament.is_over or not tournament.is_out(player)]
