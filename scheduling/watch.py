"""What the passing of time alone brings up during play. The bot nudges; it never gives a no-show."""

from dataclasses import replace
from datetime import datetime, timedelta

from scheduling.forecast import finish_forecast
from tournament import events
from tournament.change import Change
from tournament.match import Match
from tournament.state import Tournament

MISSING_FOR = timedelta(minutes=3)  # since the second call
PACE_SHOWS_AFTER = 8  # results; the one warning is for the plan or for a trend, not for a slow first wave
OVERLONG = 2  # times the expected length of a match


def watch_tables(tournament: Tournament, now: datetime) -> Change:
    change = _foresee_overrun(tournament, now)
    for match in tournament.running.values():
        if nudge := _nudge(match, now, timedelta(minutes=OVERLONG * tournament.settings.match_minutes)):
            change = Change(change.tournament.with_match(nudge.match), (*change.events, nudge))
    return change


def _nudge(match: Match, now: datetime, overlong: timedelta) -> events.MatchEvent | None:
    call = match.call
    assert call
    if call.missing_since and now - call.missing_since >= MISSING_FOR:
        return events.StillMissing(replace(match, call=replace(call, missing_since=None)))
    if not call.nudged_as_overlong and now - call.at >= overlong:
        return events.Overlong(replace(match, call=replace(call, nudged_as_overlong=True)))
    return None


def _foresee_overrun(tournament: Tournament, now: datetime) -> Change:
    closes = tournament.settings.hall_closes
    if closes is None or tournament.progress.warned_of_overrun:
        return Change(tournament)
    if 0 < sum(match.was_played for match in tournament.matches()) < PACE_SHOWS_AFTER:
        return Change(tournament)
    finish = finish_forecast(tournament, now)
    if finish is None or finish <= closes:
        return Change(tournament)
    warned = replace(tournament, progress=replace(tournament.progress, warned_of_overrun=True))
    return Change(warned, (events.OverrunForeseen(finish),))
