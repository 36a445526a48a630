"""Who hears of a result that the loser entered, and of a dispute over it."""

from collections.abc import Iterator
from functools import partial

from tournament import events
from tournament.state import Tournament
from views.chat.reports import for_referees, for_winner
from views.notices.notice import Audience, Notice, Urgency
from views.outcomes import result_words


def report_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    match event:
        case events.ResultEntered(match=match) if match.report and match.winner:
            yield Notice([match.winner], partial(for_winner, match=match))
        case events.ResultDisputed(match=match, player=player):
            yield Notice(
                [Audience.REFEREES], partial(for_referees, match=match, player=player), Urgency.WARNING
            )
        case events.ResultUpheld(match=match):
            yield Notice(
                match.known_players,
                lambda scene: scene.html("report-upheld", result=result_words(scene, match)),
                skips_actor=True,
            )
