"""What one simulated evening shows about the dispatcher and the forecasts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from benchmarks import baselines
from benchmarks.bound import lower_bound
from scheduling.forecast import finish_forecast, next_call
from scheduling.pace import MINUTE
from scheduling.simulation import FIRST_CALL, Scenario, length, longest_wait, play, schedule_of, waits
from tournament import events
from tournament.change import Change
from tournament.entry import Player
from tournament.match import MatchId, MatchKind

_Steps = list[tuple[datetime, Change]]

_LEAST_REST_MINUTES = 1
_USEFUL_WARNING_MINUTES = (2, 15)
_QUESTIONS_AN_EVENING = 60


@dataclass(frozen=True, slots=True)
class Dispatching:
    """Minutes, and shares from 0 to 1."""

    evening: float
    bound: float
    paper: float
    own_table: float
    first_playable: float
    longest_wait: float
    longest_wait_first_playable: float
    back_to_back: float  # of the group matches
    warned_in_time: float  # of the calls after the first wave; a forewarning counts
    warned_in_turn: float  # of the warned matches: no later warning, and no unwarned match, overtook them


@dataclass(frozen=True, slots=True)
class Forecasting:
    finish_error: float  # after a quarter of the matches, as a share of the evening
    calls_in_range: float
    range_minutes: float


def measure_dispatching(scenario: Scenario, seed: int) -> Dispatching:
    steps = list(play(scenario, seed))
    finished = steps[-1][1].tournament
    schedule = schedule_of(finished)
    matches = baselines.in_round_order(finished, schedule)
    first_playable = baselines.first_playable(matches, scenario.tables)
    in_groups = {played.id for played in schedule if played.stage is MatchKind.GROUP}
    unrested = {
        played.id
        for played, wait in waits(schedule)
        if wait < _LEAST_REST_MINUTES and wait < played.start  # a first match follows nothing
    }
    return Dispatching(
        evening=length(schedule),
        bound=lower_bound(schedule, scenario.tables),
        paper=length(baselines.paper(matches, scenario.tables)),
        own_table=length(baselines.own_table(matches, scenario.tables)),
        first_playable=length(first_playable),
        longest_wait=longest_wait(schedule),
        longest_wait_first_playable=longest_wait(first_playable),
        back_to_back=len(unrested & in_groups) / len(in_groups),
        warned_in_time=fmean(_warned_in_time(steps)),
        warned_in_turn=fmean(_warned_in_turn(steps)),
    )


def measure_forecasting(scenario: Scenario, seed: int) -> Forecasting:
    steps = list(play(scenario, seed))
    end = steps[-1][0]
    now, change = steps[round((len(steps) - 1) / 4)]
    forecast = finish_forecast(change.tournament, now)
    assert forecast
    answers = list(_ranges_and_waits(steps))
    return Forecasting(
        finish_error=abs(forecast - end) / (end - FIRST_CALL),
        calls_in_range=fmean(earliest <= wait <= latest for earliest, latest, wait in answers),
        range_minutes=fmean(latest - earliest for earliest, latest, _ in answers),
    )


def _warned_in_time(steps: _Steps) -> Iterator[bool]:
    least, most = _USEFUL_WARNING_MINUTES
    warned: dict[MatchId, list[datetime]] = defaultdict(list)
    for now, change in steps:
        for event in change.events:
            if isinstance(event, events.Warned | events.Forewarned):
                warned[event.match.id].append(now)
            elif isinstance(event, events.Called) and now > FIRST_CALL:
                yield any(least <= (now - at) / MINUTE <= most for at in warned[event.match.id])


def _warned_in_turn(steps: _Steps) -> Iterator[bool]:
    overtaken: dict[MatchId, bool] = {}  # the warned matches that still wait, earliest first
    for event in (event for _, change in steps for event in change.events):
        if isinstance(event, events.Warned):
            overtaken[event.match.id] = False
        elif isinstance(event, events.Called):
            for earlier in list(overtaken):
                if earlier == event.match.id:
                    yield not overtaken.pop(earlier)
                    break
                overtaken[earlier] = True


def _ranges_and_waits(steps: _Steps) -> Iterator[tuple[int, int, float]]:
    """Players ask in turn, at even times through the evening: the range that each got, and the true wait."""
    finished = steps[-1][1].tournament
    for question in range(_QUESTIONS_AN_EVENING):
        now = FIRST_CALL + (steps[-1][0] - FIRST_CALL) * (question + 0.5) / _QUESTIONS_AN_EVENING
        tournament = next(change.tournament for at, change in reversed(steps) if at <= now)
        player = Player(question % len(finished.entries) + 1)
        if wait := next_call(tournament, player, now):
            called = min(m.call.at for m in finished.matches_of(player) if m.call and m.call.at > now)
            yield wait.earliest, wait.latest, (called - now) / MINUTE
