"""Where the tournament stands. It is read anew for each move, since the visitor can change any of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from enum import StrEnum, auto
from typing import NamedTuple

from rehearsal.evening import Plan

_PREVIEW_BEFORE = timedelta(minutes=5)  # when the organisers are shown the formats to choose from


class Phase(StrEnum):
    APPLICATIONS = auto()
    CLOSED = auto()
    CHECK_IN = auto()
    DRAWN = auto()
    PLAYING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Step(NamedTuple):
    name: str
    at: datetime


@dataclass(frozen=True, slots=True)
class OwnEntry:
    """The entry of the student whose phone the visitor holds."""

    number: int
    has_place: bool
    is_missing: bool  # has not checked in, or was not drawn
    table: int | None


@dataclass(frozen=True, slots=True)
class Situation:
    """What the page needs to know of the tournament. The defaults describe a bot that has none."""

    zone: tzinfo
    tournament_key: str | None = None  # not its id, which a trial hands on to the next tournament
    plan: Plan | None = None
    phase: Phase | None = None
    is_trial: bool = False
    is_for_students: bool = True
    has_season: bool = False
    has_group_chat: bool = False
    is_paused: bool = False
    counts_sets: bool = False  # in a match that is running
    matches_running: int = 0
    matches_done: int = 0
    matches_in_all: int = 0
    own_entry: OwnEntry | None = None
    has_entered_result: bool = False  # the visitor, on any phone

    @property
    def entrant(self) -> str:
        """What the page calls those who play."""
        return "student" if self.is_for_students else "player"

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CANCELLED)

    @property
    def is_before_draw(self) -> bool:
        return self.phase in (Phase.APPLICATIONS, Phase.CLOSED, Phase.CHECK_IN)

    def next_step(self, now: datetime) -> Step | None:
        ahead = (Step(name, at) for name, at in self._timetable().items() if at and at > now)
        return min(ahead, key=lambda step: step.at, default=None)

    def _timetable(self) -> dict[str, datetime | None]:
        if self.plan is None:
            return {}
        if self.is_before_draw:
            return {
                "Deadline": self.plan.applications_close,
                "Check-in": self.plan.check_in_opens,
                "Five minutes before the draw": self.plan.draw_at - _PREVIEW_BEFORE,
                "Draw": self.plan.draw_at,
            }
        return {"First calls": self.plan.starts_at} if self.phase is Phase.DRAWN else {}
