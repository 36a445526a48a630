"""How long a set takes tonight, from the calls of matches to their results."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from statistics import median

from tournament.match import Match
from tournament.state import Tournament

MINUTE = timedelta(minutes=1)

_PRIOR_MATCHES = 2  # the organisers' guess counts as this many timed matches
_BELIEVABLE = (0.25, 2.5)  # times the median; beyond, the result was not typed when the match ended
_SHORTEST = 1  # minute; anything quicker was played earlier, and typed in with a batch of others
_LEAST_LEFT = 0.3  # of a set: a match that has run long is still not about to end


def minutes_per_set(tournament: Tournament, now: datetime) -> float:
    timed = [tournament.settings.match_minutes] * _PRIOR_MATCHES
    timed += [minutes for minutes in _timed_minutes(tournament) if minutes >= _SHORTEST]
    usual = median(timed)
    shortest, longest = (usual * factor for factor in _BELIEVABLE)
    believed = [minutes for minutes in timed if shortest <= minutes <= longest] or [usual]
    pace = sum(believed) / len(believed)
    if len(believed) - _PRIOR_MATCHES < len(tournament.running):
        return pace  # too few have ended to tell a slow evening from results that are not in yet
    # Short matches end first, so the finished ones alone would promise too early a night.
    for match in tournament.running.values():
        if match.call and not _meets_pause(tournament, match.call.at, now):
            so_far = (now - match.call.at) / MINUTE
            sets = tournament.length_of(match).expected
            if so_far <= longest * sets:
                believed.append((so_far + sets_left(tournament, match, pace, now) * pace) / sets)
    return sum(believed) / len(believed)


def sets_left(tournament: Tournament, match: Match, pace: float, now: datetime) -> float:
    """How much of a match without a result is still to be played."""
    sets = tournament.length_of(match).expected
    if match.call is None:
        return sets
    return min(sets, max(_LEAST_LEFT, sets - (now - match.call.at) / MINUTE / pace))


def _timed_minutes(tournament: Tournament) -> Iterator[float]:
    for match in tournament.matches():
        call, entered = match.call, match.entered
        sets = match.result.outcome.sets_played if match.result and match.was_played else 0
        if call and entered and sets and not _meets_pause(tournament, call.at, entered.at):
            yield (entered.at - call.at) / MINUTE / sets


def _meets_pause(tournament: Tournament, start: datetime, end: datetime) -> bool:
    pauses = tournament.progress.pauses
    return bool(pauses) and any(p.since < end and (p.until is None or start < p.until) for p in pauses)
