"""What the answers to /new add up to.

What is not asked comes from the last tournament of its kind, or else from the regulation (2.2, 6.2, 8.1).
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from handlers.chat.dialogues import Answers
from parsing.typed_dates import Typed, read_moments
from scheduling.repeating import LastTime
from scheduling.rescheduling import LocalTimes, deadline_for
from tournament.settings import END_OF_DAY, TIMES, Settings
from views.scene import Scene

USUAL_START = time(16, 30)
USUAL_CLOSING = time(21, 0)
CHECK_IN_BEFORE = timedelta(minutes=30)
DRAW_BEFORE = timedelta(minutes=10)
APPLICATIONS_BEFORE = timedelta(days=2)

# Answers that are no settings
IS_CLUB = "is_club"  # without it, the tournament is of the current one's kind
IS_REPEAT = "is_repeat"  # the same as last time, on another day
DAY = "day"  # of a start whose time is still to be given
OFFERED_CAP = "offered_cap"  # unlike a typed cap, it holds only for the answers for which it was offered

_CLUB = {"ask_student_id": False, "format": {"kind": "by_turnout"}}
_HOURS_OF_A_START = range(7, 22)


def _is_by_day(typed: Typed) -> bool:
    return typed.time is None or typed.time.hour in _HOURS_OF_A_START


@dataclass(frozen=True)
class Draft:
    answers: Answers
    last_times: Mapping[bool, LastTime]  # by whether it was a club's
    scene: Scene  # of the current tournament

    @property
    def is_club(self) -> bool:
        current = self.scene.current
        return bool(self.answers.get(IS_CLUB, current and not current.settings.is_for_students))

    @property
    def last(self) -> LastTime | None:
        """The last tournament of this kind."""
        return self.last_times.get(self.is_club)

    @property
    def local_now(self) -> datetime:
        zone = self.last.settings.zone if self.last else self.scene.zone
        return self.scene.now.astimezone(zone).replace(tzinfo=None)

    @property
    def questions(self) -> tuple[str, ...]:
        is_first = self.last is None
        if self.answers.get(IS_REPEAT) and not is_first:
            return ("starts_at",)
        is_asked = {
            "name": True,
            "venue": is_first,
            "starts_at": True,
            "applications_close": not self.is_club or (self.last and self.last.had_deadline),
            "hall_closes": True,
            "tables": is_first,
            "faculties": is_first and not self.is_club,
            "sets": is_first and self.is_club,
            "match_minutes": True,
            "players_report": self.is_club,
        }
        return tuple(key for key in is_asked if is_asked[key])

    @property
    def open_key(self) -> str | None:
        return next((key for key in self.questions if key not in self.answers), None)

    def answered(self, **answers: Any) -> "Draft":
        """Takes these answers. A new start drops the other times, which were given for the old one."""
        kept = self.without(*TIMES, DAY) if "starts_at" in answers else self
        if answers.keys() & {"format", "max_players"}:
            kept = kept.without(OFFERED_CAP)
        return replace(self, answers=kept.answers | answers)

    def without(self, *keys: str) -> "Draft":
        return replace(self, answers={key: value for key, value in self.answers.items() if key not in keys})

    def one_step_back(self) -> "Draft":
        """Drops the last answer, and a cap that was offered for the answers as they were."""
        given = [key for key in (*self.questions, DAY) if key in self.answers]
        if not given:
            return replace(self, answers={})
        return self.without(*(TIMES if given[-1] == "starts_at" else given[-1:]), OFFERED_CAP)

    @property
    def time_of_start(self) -> time | None:
        """The time that goes with a date alone. A club's first tournament has none."""
        if "starts_at" in self.answers:
            return self.start.time()
        if self.last:
            return self.last.time_of_start
        return None if self.is_club else USUAL_START

    @property
    def start(self) -> datetime:
        """The start as answered; until then, a stand-in on the day in question."""
        if "starts_at" in self.answers:
            return datetime.fromisoformat(self.answers["starts_at"])
        day = date.fromisoformat(self.answers[DAY]) if DAY in self.answers else self.local_now.date()
        return datetime.combine(day, self.time_of_start or USUAL_START)

    def names_a_day(self, text: str) -> bool:
        return any(typed.day for typed in read_moments(text, self.local_now.date()))

    def starts_meant_by(self, text: str) -> list[date]:
        """Reads the start: none if it is not understood, and a bare date if its time must still be asked.

        Of several readings, the unlikely ones are dropped: "10:00" is not 22:00, and "10.04" is a date
        unless only the time is asked for.
        """
        readings = read_moments(text, self.local_now.date())
        for is_likely in (self._gives_what_is_asked, _is_by_day, self._is_near_the_usual_start):
            readings = list(filter(is_likely, readings)) or readings
        return list(dict.fromkeys(map(self._start_from, readings)))

    def _gives_what_is_asked(self, typed: Typed) -> bool:
        return (typed.time if DAY in self.answers else typed.day) is not None

    def _is_near_the_usual_start(self, typed: Typed) -> bool:
        usual = self.time_of_start
        return typed.time is None or usual is None or abs(typed.time.hour - usual.hour) <= 1

    def _start_from(self, typed: Typed) -> date:
        day = (typed.day or self.start.date()) + timedelta(days=typed.is_end_of_day)
        time_of_day = typed.time or self.time_of_start
        return datetime.combine(day, time_of_day) if time_of_day else day

    def usual_times(self) -> LocalTimes:
        """The times that go with the start unless others are given."""
        if self.last:
            return self.last.times_for(self.start, self.local_now)
        start, draw_at = self.start, self.start - DRAW_BEFORE
        times = {"check_in_opens": start - CHECK_IN_BEFORE, "draw_at": draw_at, "starts_at": start}
        if self.is_club:
            return times | {"applications_close": draw_at}
        deadline = datetime.combine(start.date() - APPLICATIONS_BEFORE, END_OF_DAY)
        return times | {
            "applications_close": deadline if deadline > self.local_now else draw_at,
            "hall_closes": max(start, datetime.combine(start.date(), USUAL_CLOSING)),
        }

    def settings(self) -> Settings:
        """Fills what is unanswered with defaults, so that each answer can be checked at once."""
        times = self.usual_times()
        if self.open_key:
            times.pop("hall_closes", None)  # so far it is only a suggestion
        given = {key: value for key, value in self.answers.items() if key in Settings.model_fields}
        if OFFERED_CAP in self.answers:
            given["max_players"] = self.answers[OFFERED_CAP]
        draw_at = datetime.fromisoformat(given["draw_at"]) if given.get("draw_at") else times["draw_at"]
        if typed := given.get("applications_close"):
            deadline = deadline_for(datetime.fromisoformat(typed), draw_at)
        elif times["applications_close"] < times["draw_at"]:
            deadline = min(times["applications_close"], draw_at)
        else:
            deadline = draw_at
        return Settings.model_validate(self._unasked() | times | given | {"applications_close": deadline})

    def _unasked(self) -> dict[str, Any]:
        if self.last:
            carried = self.last.settings.model_dump(exclude=set(TIMES))
            return carried | {"name": self.last.name_for(self.start.date())}
        of_this_bot = {"language": self.scene.words.language, "timezone": self.scene.zone.key}
        return {"name": "…", "venue": "…", "tables": 1} | of_this_bot | (_CLUB if self.is_club else {})
