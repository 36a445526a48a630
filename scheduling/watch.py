"""What the passing of time alone brings up during play. The bot nudges; it never gives a no-show."""

from dataclasses import replace
from datetime import datetime, timedelta

from scheduling.overrun import foresee_overrun
from tournament import events
from tournament.change import Change
from tournament.match import Match
from tournament.state import Tournament

MISSING_FOR = timedelta(minutes=3)  # since the second call


def watch_tables(tournament: Tournament, now: datetime) -> Change:
    change = foresee_overrun(tournament, now)
    for match in tournament.running.values():
        if nudge := _nudge(match, now, _overlong(tournament, match)):
            change = Change(change.tournament.with_match(nudge.match), (*change.events, nudge))
    return change


def _overlong(tournament: Tournament, match: Match) -> timedelta:
    """Its sets, and as long again as one set."""
    return timedelta(minutes=(tournament.length_of(match).sets + 1) * tournament.settings.match_minutes)


def _nudge(match: Match, now: datetime, overlong: timedelta) -> events.MatchEvent | None:
    call = match.call
    assert call
    if call.missing_since and now - call.missing_since >= MISSING_FOR:
        return events.StillMissing(replace(match, call=replace(call, missing_since=None)))
    if not call.nudged_as_overlong and now - call.at >= overlong:
        return events.Overlong(replace(match, call=replace(call, nudged_as_overlong=True)))
    return None
