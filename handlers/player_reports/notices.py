"""Tells the opponent, or the referees, what a player has said about a result."""

from collections.abc import Iterator
from functools import partial

from handlers.app.notice import Audience, Notice, Urgency, about_match
from handlers.player_reports import screens
from tournament import events
from tournament.entry import Player
from tournament.match import Match
from tournament.state import Tournament
from views.chat.reports import own_report
from views.outcomes import result_words


def give_receipt(event: events.ResultEntered, tournament: Tournament) -> Iterator[Notice]:
    """Gives the opponent their receipt. The player who entered the result has had theirs as the reply."""
    for player in event.match.known_players if event.match.report else ():
        receipt = partial(screens.opponents_receipt, match=event.match, player=player)
        yield Notice([player], receipt, skips_actor=True)


def ask_to_confirm(event: events.ResultProposed, tournament: Tournament) -> Iterator[Notice]:
    for player in _awaited(event.match):
        question = partial(own_report, match=event.match, player=player)
        yield Notice([player], question, Urgency.WARNING, about_match(tournament, event.match))


def tell_declined(event: events.ProposalDeclined, tournament: Tournament) -> Iterator[Notice]:
    match = event.match
    assert match.proposal
    news = partial(screens.declined, match=match, key="proposal-declined")
    yield Notice([match.proposal.by], news, Urgency.WARNING, about_match(tournament, match))


def nudge_players(event: events.ResultAwaited, tournament: Tournament) -> Iterator[Notice]:
    for player in _awaited(event.match):
        nudge = partial(screens.nudge, match=event.match, player=player)
        yield Notice([player], nudge, Urgency.WARNING, about_match(tournament, event.match))


def ask_for_ruling(event: events.ResultDisputed, tournament: Tournament) -> Iterator[Notice]:
    question = partial(screens.for_referees, match=event.match, player=event.player)
    yield Notice([Audience.REFEREES], question, Urgency.WARNING)


def tell_upheld(event: events.ResultUpheld, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        event.match.known_players,
        lambda scene: scene.html("report-upheld", result=result_words(scene, event.match)),
        skips_actor=True,
    )


def _awaited(match: Match) -> list[Player]:
    """Lists those whose word the result waits for: both players, or the one who has not sent it."""
    return [player for player in match.known_players if not (match.proposal and match.proposal.by == player)]


NOTICES = {
    events.ResultEntered: give_receipt,
    events.ResultProposed: ask_to_confirm,
    events.ProposalDeclined: tell_declined,
    events.ResultAwaited: nudge_players,
    events.ResultDisputed: ask_for_ruling,
    events.ResultUpheld: tell_upheld,
}
