"""Who hears of a result that the loser entered, and of a dispute over it."""

from collections.abc import Iterator
from functools import partial

from tournament import events
from tournament.state import Tournament
from views.chat.reports import for_referees, for_winner
from views.notices.notice import Audience, Notice, Urgency
from views.outcomes import result_words


def tell_winner(event: events.ResultEntered, tournament: Tournament) -> Iterator[Notice]:
    if event.match.report and event.match.winner:
        yield Notice([event.match.winner], partial(for_winner, match=event.match))


def ask_for_ruling(event: events.ResultDisputed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [Audience.REFEREES], partial(for_referees, match=event.match, player=event.player), Urgency.WARNING
    )


def tell_upheld(event: events.ResultUpheld, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        event.match.known_players,
        lambda scene: scene.html("report-upheld", result=result_words(scene, event.match)),
        skips_actor=True,
    )


NOTICES = {
    events.ResultEntered: tell_winner,
    events.ResultDisputed: ask_for_ruling,
    events.ResultUpheld: tell_upheld,
}
