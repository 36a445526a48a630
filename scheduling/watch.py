"""What the passing of time alone brings up during play. The bot nudges; it never gives a no-show."""

from dataclasses import replace
from datetime import datetime, timedelta
from math import exp, sqrt

from scheduling.overrun import foresee_overrun
from scheduling.pace import Pace, pace_of
from tournament import events
from tournament.change import Change
from tournament.match import Call, Match
from tournament.state import Tournament

MISSING_FOR = timedelta(minutes=3)  # since the second call
CONFIRM_WITHIN = timedelta(minutes=2)  # then the opponent is reminded of a proposed result
ANSWER_NUDGE_WITHIN = timedelta(minutes=3)  # then a nudge goes on from the players to the referees
_RARE = 2.2  # standard deviations of the logarithm: about one set in seventy lasts longer


def watch_tables(tournament: Tournament, now: datetime) -> Change:
    change, pace = foresee_overrun(tournament, now), pace_of(tournament, now)
    for match in tournament.running.values():
        if nudge := _nudge(tournament, match, now, overlong_after(tournament, match, pace)):
            change = Change(change.tournament.with_match(nudge.match), (*change.events, nudge))
    return change


def overlong_after(tournament: Tournament, match: Match, pace: Pace) -> timedelta:
    """Works out how long a match may run before the bot asks whether it is over. Few really last so long."""
    sets = tournament.length_of(match).sets
    rare_excess = exp(_RARE * pace.spread - pace.spread**2 / 2) - 1
    return timedelta(minutes=(sets + rare_excess * sqrt(sets)) * pace.minutes * (1 + pace.doubt))


def _nudge(
    tournament: Tournament, match: Match, now: datetime, overlong: timedelta
) -> events.MatchEvent | None:
    call = match.call
    assert call
    if call.missing_since and now - call.missing_since >= MISSING_FOR:
        return events.StillMissing(replace(match, call=replace(call, missing_since=None)))
    if call.nudged_as_overlong or now < _result_due(call, overlong):
        return None
    if call.players_nudged_at is None and _players_can_report(tournament, match):
        return events.ResultAwaited(replace(match, call=replace(call, players_nudged_at=now)))
    return events.Overlong(replace(match, call=replace(call, nudged_as_overlong=True)))


def _result_due(call: Call, overlong: timedelta) -> datetime:
    if call.players_nudged_at:
        return call.players_nudged_at + ANSWER_NUDGE_WITHIN
    return call.proposal.at + CONFIRM_WITHIN if call.proposal else call.at + overlong


def _players_can_report(tournament: Tournament, match: Match) -> bool:
    has_account = any(tournament.entries[player].telegram_id for player in match.known_players)
    return tournament.settings.players_report and has_account
