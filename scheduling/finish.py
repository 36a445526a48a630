"""When the evening will end, and how sure that is. During a pause, as if play went on now."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from scheduling.pace import MINUTE, pace_of, sets_left
from scheduling.workload import time_needed
from tournament.match import Match
from tournament.progress import Phase
from tournament.rules import dropping
from tournament.settings import Settings
from tournament.state import Tournament

# The margin, in standard deviations. It costs matches that could have been played, so it is narrower
# where one deviation is a large share of the evening. Tuned on simulated evenings.
_WIDEST, _NARROWING, _NARROWEST = 2.25, 6.5, 1.4


@dataclass(frozen=True, slots=True)
class Finish:
    likely: datetime
    deviation: timedelta = timedelta(0)
    margin: timedelta = timedelta(0)  # to keep before closing time

    def is_safely_by(self, closes: datetime | None) -> bool:
        return closes is None or self.likely + self.margin <= closes


def expected_finish(tournament: Tournament, now: datetime) -> Finish | None:
    """Forecasts the finish, allowing for the clock cut. Returns None unless play can go on."""
    if not can_go_on(tournament):
        return None
    if tournament.is_ending:
        pace = pace_of(tournament, now)
        left = (sets_left(tournament, match, pace, now) for match in tournament.running.values())
        return Finish(now + max(left, default=0) * pace.minutes * MINUTE)
    full, closes = finish_of(tournament, now), tournament.settings.hall_closes
    if closes is None or not tournament.progress.ends_by_clock or full.is_safely_by(closes):
        return full
    soonest = soonest_finish(tournament, now)
    return replace(soonest, likely=min(full.likely, max(soonest.likely, closes - soonest.margin)))


def soonest_finish(tournament: Tournament, now: datetime) -> Finish:
    """Forecasts the finish if the clock ended the first stage now."""
    shortest = dropping.with_fewest_rounds(tournament)
    return finish_of(shortest, now, without=dropping.spare_matches(tournament, keeps_queue=False))


def finish_of(tournament: Tournament, now: datetime, without: Collection[Match] = ()) -> Finish:
    """Forecasts the finish if every match is played, other than those in `without`."""
    pace, tables = pace_of(tournament, now), len(tournament.open_tables)
    left_out = {match.id for match in without}

    def left(match: Match) -> float:
        return 0 if match.id in left_out else sets_left(tournament, match, pace, now)

    work = (workload for section in tournament.sections for workload in section.work_left(left, tables))
    fields = sum(not own.is_over for own in tournament.divisions)
    needed, a_set = time_needed(work, tables, tournament.settings, fields), pace.minutes * MINUTE
    deviation = needed.deviation(pace) * a_set
    return Finish(
        goes_on_at(tournament, now) + needed.sets * a_set, deviation, _margin(deviation, tournament.settings)
    )


def _margin(deviation: timedelta, settings: Settings) -> timedelta:
    evening = max(MINUTE, (settings.hall_closes or settings.starts_at) - settings.starts_at)
    return max(_NARROWEST, _WIDEST - _NARROWING * (deviation / evening)) * deviation


def can_go_on(tournament: Tournament) -> bool:
    return tournament.draw is not None and not tournament.is_over and bool(tournament.open_tables)


def goes_on_at(tournament: Tournament, now: datetime) -> datetime:
    return max(now, tournament.settings.starts_at) if tournament.phase is Phase.DRAWN else now
