"""What the answers to /new add up to, with the regulation's times as defaults (2.2, 6.2, 8.1)."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any

from handlers.chat.dialogues import Answers
from scheduling.rescheduling import deadline_for
from tournament.settings import END_OF_DAY, TIMES, Settings

USUAL_START = time(16, 30)
USUAL_CLOSING = time(21, 0)
CHECK_IN_BEFORE = timedelta(minutes=30)
DRAW_BEFORE = timedelta(minutes=10)
APPLICATIONS_BEFORE = timedelta(days=2)

IS_CLUB = "is_club"  # among the answers; without it, the tournament is of the earlier one's kind

_FIRST_TIME = ("name", "venue", "starts_at", "applications_close", "hall_closes", "tables")
_NEXT_TIME = ("name", "starts_at", "applications_close", "hall_closes")
_CLUB = {"ask_student_id": False, "format": {"kind": "by_turnout"}}
# What does not carry over from a student evening to a club's tournament, or back.
_OF_ONE_KIND = frozenset(
    {"faculties", "faculty_aliases", "faculty_points", "ask_student_id"}
    | {"format", "sets", "scoring", "regulation_url"}
)


@dataclass(frozen=True)
class Draft:
    answers: Answers
    earlier: Settings | None
    language: str
    local_now: datetime

    @property
    def is_club(self) -> bool:
        return bool(self.answers.get(IS_CLUB, self.earlier and not self.earlier.is_for_students))

    @property
    def is_like_earlier(self) -> bool:
        return self.earlier is not None and self.earlier.is_for_students != self.is_club

    @property
    def questions(self) -> tuple[str, ...]:
        return _NEXT_TIME if self.is_like_earlier else (*_FIRST_TIME, "sets" if self.is_club else "faculties")

    @property
    def open_key(self) -> str | None:
        return next((key for key in self.questions if key not in self.answers), None)

    def answered(self, **answers: Any) -> "Draft":
        return replace(self, answers=self.answers | answers)

    def without(self, *keys: str) -> "Draft":
        return replace(self, answers={key: value for key, value in self.answers.items() if key not in keys})

    def one_step_back(self) -> "Draft":
        """Drops the last answer, and any cap, which was offered for the answers as they were."""
        given = [key for key in self.questions if key in self.answers]
        return self.without(given[-1], "max_players") if given else replace(self, answers={})

    def usual_moment(self, key: str) -> datetime:
        start = self._start
        if key == "hall_closes":
            return max(start, datetime.combine(start.date(), USUAL_CLOSING))
        if key == "applications_close":
            deadline = datetime.combine(start.date() - APPLICATIONS_BEFORE, END_OF_DAY)
            return deadline if deadline > self.local_now else start - DRAW_BEFORE
        return start

    def settings(self) -> Settings:
        """Fills what is unanswered with defaults, so that each answer can be checked at once."""
        start, draw_at = self._start, self._start - DRAW_BEFORE
        has_check_in = self.earlier is None or self.earlier.check_in_opens is not None
        times = {
            "starts_at": start,
            "draw_at": draw_at,
            "check_in_opens": start - CHECK_IN_BEFORE if has_check_in else None,
        }
        typed = self.answers.get("applications_close")
        deadline = deadline_for(datetime.fromisoformat(typed), draw_at) if typed else draw_at
        given = {key: value for key, value in self.answers.items() if key in Settings.model_fields}
        return Settings.model_validate(self._unasked() | times | given | {"applications_close": deadline})

    @property
    def _start(self) -> datetime:
        if "starts_at" in self.answers:
            return datetime.fromisoformat(self.answers["starts_at"])
        return datetime.combine(self.local_now.date(), USUAL_START)

    def _unasked(self) -> dict[str, Any]:
        of_this_kind = _CLUB if self.is_club else {}
        if self.earlier is None:
            return {"name": "…", "venue": "…", "tables": 1, "language": self.language} | of_this_kind
        if not self.is_like_earlier:
            return self.earlier.model_dump(exclude={*TIMES, *_OF_ONE_KIND}) | of_this_kind
        carried = self.earlier.model_dump(exclude=set(TIMES))
        carried["format"] |= {"groups": None, "rounds": None}  # they were chosen for that turnout
        return carried
