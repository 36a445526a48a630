"""What the next tournament takes over from the last one of its kind."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time

from scheduling.pace import measured_minutes
from scheduling.rescheduling import LocalTimes, local_times
from tournament.progress import Phase
from tournament.settings import MAX_SET_MINUTES, Settings
from tournament.state import Tournament

_STAGE_NUMBER = re.compile(r"(?<=\bstage )\d\d?\b|\b\d\d?(?=\.? ?posms\b)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class LastTime:
    """A tournament as it was planned, without what was cut, picked or put off on the day."""

    settings: Settings
    measured_minutes: float | None  # of a set; None if too few were timed
    was_played: bool  # to its end, and not cancelled

    @staticmethod
    def of(tournament: Tournament) -> "LastTime":
        planned, progress = tournament.planned_settings, tournament.progress
        format_ = (progress.format_before_pick or planned.format).model_copy(update={"groups": None})
        draw_at, starts_at = progress.times_before_delay or (planned.draw_at, planned.starts_at)
        minutes = measured_minutes(tournament)
        measured = minutes and min(round(minutes, 1), MAX_SET_MINUTES)
        as_planned = {
            "format": format_,  # the number of groups suits only one turnout
            "draw_at": draw_at,
            "starts_at": starts_at,
            "match_minutes": measured or planned.match_minutes,
        }
        return LastTime(planned.model_copy(update=as_planned), measured, tournament.phase is Phase.FINISHED)

    @property
    def time_of_start(self) -> time:
        return local_times(self.settings)["starts_at"].time()

    @property
    def had_deadline(self) -> bool:
        """Whether applications closed before the draw."""
        return self.settings.applications_close < self.settings.draw_at

    def times_for(self, start: datetime, now: datetime) -> LocalTimes:
        """Moves the times to a new start. Both moments are local.

        Check-in and the draw keep their distance from the start. The deadline and the closing time keep
        their time of day, as far as that is possible.
        """
        old = local_times(self.settings)
        later, days = start - old["starts_at"], start.date() - old["starts_at"].date()
        times = {name: at + later for name, at in old.items()}
        if "hall_closes" in old and old["hall_closes"] + days > start:
            times["hall_closes"] = old["hall_closes"] + days
        deadline, draw_at = old["applications_close"] + days, times["draw_at"]
        times["applications_close"] = deadline if self.had_deadline and now < deadline < draw_at else draw_at
        return times

    def name_for(self, day: date) -> str:
        """Carries the name on: "Stage 3" becomes "Stage 4", and "Cup 2027" takes the new year."""
        name, year = self.settings.name, local_times(self.settings)["starts_at"].year
        if self.was_played:
            name = _STAGE_NUMBER.sub(lambda number: str(int(number[0]) + 1), name, count=1)
        if self.settings.season is None:  # else the year may be the season's
            name = re.sub(rf"(?<![\w/–-]){year}(?![\w/–-])", str(day.year), name)
        return name
