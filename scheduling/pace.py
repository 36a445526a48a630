"""How long a set takes tonight, and how much that varies, from the calls of matches to their results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import exp, log, sqrt
from statistics import fmean, median

from tournament.match import Match
from tournament.state import Tournament

MINUTE = timedelta(minutes=1)
USUAL_SPREAD = 0.54  # the log-sigma of 1,166 timed frames of pool, the closest game with public times

_PRIOR_MATCHES = 2  # the organisers' guess of the length counts as this many timed matches
_GUESS_LASTS = 12  # until this many are timed; a wrong guess would otherwise bias the last forecasts
_PRIOR_SPREAD_MATCHES = 20  # the usual spread counts as this many, since a spread shows only slowly
_FEWEST_TO_MEASURE = 6  # timed matches
_BELIEVABLE = 4.5  # times the median, or that part of it; beyond, the result was not typed when play ended
_SHORTEST = 1  # minute; anything quicker was played earlier, and typed in with a batch of others
_LEAST_LEFT = 0.9  # times the spread, in sets: a set that has run long is still not about to end


@dataclass(frozen=True, slots=True)
class Pace:
    minutes: float  # of one set, on average
    spread: float = USUAL_SPREAD  # the log-sigma of a set's length
    doubt: float = 0  # the standard error of `minutes`, as a share of it

    @property
    def variation(self) -> float:
        """The standard deviation of a set's length, as a share of the mean."""
        return sqrt(exp(self.spread**2) - 1)


def pace_of(tournament: Tournament, now: datetime) -> Pace:
    """Starts from the organisers' guess and the usual spread, which tonight's matches soon outweigh."""
    timed, longest = _believable_matches(tournament)
    guess = [tournament.settings.match_minutes] * _PRIOR_MATCHES if len(timed) < _GUESS_LASTS else []
    believed = guess + [minutes for minutes, _ in timed]
    pace = Pace(fmean(believed), _spread_of(timed))
    if not timed:
        return pace
    # With fewer, a slow evening cannot be told from results that are not in yet.
    if len(timed) >= len(tournament.running):
        believed += _running_matches(tournament, pace, longest, now)
    return Pace(fmean(believed), pace.spread, pace.variation / sqrt(len(believed)))


def measured_minutes(tournament: Tournament) -> float | None:
    """Returns the mean length of a set from the timed matches alone. None if too few were timed to tell."""
    timed = _believable_matches(tournament)[0]
    return fmean(minutes for minutes, _ in timed) if len(timed) >= _FEWEST_TO_MEASURE else None


def sets_left(tournament: Tournament, match: Match, pace: Pace, now: datetime) -> float:
    """Estimates how many sets are still to be played in a match that has no result."""
    sets = tournament.length_of(match).expected
    if match.call is None:
        return sets
    return min(sets, max(_LEAST_LEFT * pace.spread, sets - (now - match.call.at) / MINUTE / pace.minutes))


def _believable_matches(tournament: Tournament) -> tuple[list[tuple[float, int]], float]:
    """Returns the timed matches whose results were entered as play ended, and the longest believable set."""
    timed = [(minutes, sets) for minutes, sets in _timed_matches(tournament) if minutes >= _SHORTEST]
    usual = median([tournament.settings.match_minutes] * _PRIOR_MATCHES + [minutes for minutes, _ in timed])
    longest = usual * _BELIEVABLE
    return [pair for pair in timed if usual / _BELIEVABLE <= pair[0] <= longest], longest


def _timed_matches(tournament: Tournament) -> Iterator[tuple[float, int]]:
    """Yields the minutes for each set, and the sets, of every match whose time is known."""
    for match in tournament.matches():
        call, entered = match.call, match.entered
        sets = match.result.outcome.sets_played if match.result and match.was_played else 0
        if call and entered and sets and not _meets_pause(tournament, call.at, entered.at):
            yield (entered.at - call.at) / MINUTE / sets, sets


def _running_matches(tournament: Tournament, pace: Pace, longest: float, now: datetime) -> Iterator[float]:
    """Yields their likely minutes for each set. Short matches end first, so those alone promise too much."""
    for match in tournament.running.values():
        if match.call and not _meets_pause(tournament, match.call.at, now):
            so_far = (now - match.call.at) / MINUTE
            sets = tournament.length_of(match).expected
            if so_far <= longest * sets:
                yield (so_far + sets_left(tournament, match, pace, now) * pace.minutes) / sets


def _spread_of(timed: Sequence[tuple[float, int]]) -> float:
    if not timed:
        return USUAL_SPREAD
    middle = fmean(log(minutes) for minutes, _ in timed)
    squares = sum(sets * (log(minutes) - middle) ** 2 for minutes, sets in timed)  # several sets even out
    return sqrt(
        (squares + _PRIOR_SPREAD_MATCHES * USUAL_SPREAD**2) / (len(timed) - 1 + _PRIOR_SPREAD_MATCHES)
    )


def _meets_pause(tournament: Tournament, start: datetime, end: datetime) -> bool:
    pauses = tournament.progress.pauses
    return bool(pauses) and any(p.since < end and (p.until is None or start < p.until) for p in pauses)
