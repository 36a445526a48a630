"""Where an evening stands: its phase, the timetable's steps, and what the bot must remember of it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from tournament.entry import Player
from tournament.match import MatchId
from tournament.settings import FormatSettings, Sets
from tournament.sheet_rows import RowAnswer


class Phase(StrEnum):
    APPLICATIONS = auto()
    CLOSED = auto()
    CHECK_IN = auto()
    DRAWN = auto()
    PLAYING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Step(StrEnum):
    """The timetable's steps, in their usual order."""

    LAST_CALL = auto()
    CLOSE_APPLICATIONS = auto()
    REMINDER = auto()
    OPEN_CHECK_IN = auto()
    NUDGE_MISSING = auto()
    PREVIEW_DRAW = auto()
    DRAW = auto()
    START = auto()


@dataclass(frozen=True, slots=True)
class Pause:
    since: datetime
    until: datetime | None = None


@dataclass(frozen=True, slots=True)
class Friendlies:
    """Tables that these players were told they could have."""

    players: tuple[Player, ...]
    tables: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    """Where the evening stands, apart from entries and matches."""

    steps_done: frozenset[Step] = frozenset()
    closed_tables: frozenset[int] = frozenset()
    pauses: tuple[Pause, ...] = ()
    up_next: tuple[MatchId, ...] = ()
    forewarned: tuple[tuple[Player, MatchId, int], ...] = ()  # who was told, for which match, of which table
    friendlies: tuple[Friendlies, ...] = ()
    warned_of_overrun: bool = False
    is_cancelled: bool = False
    ended_at: datetime | None = None
    serial: int = 0  # counts results and withdrawals, to order them
    merged: tuple[tuple[Player, Player], ...] = ()  # each number that was given up, with the one that stayed
    foreseen_finish: datetime | None = None  # as the organisers last heard it, while it is too late
    ended_early: bool = False
    stopped: tuple[tuple[MatchId, int], ...] = ()  # the matches that the early end took off their tables
    warned_of_turnout: bool = False  # that more have applied than can play before the hall closes
    sheet_answers: tuple[RowAnswer, ...] = ()
    sets_before_cuts: Sets | None = None
    format_before_pick: FormatSettings | None = None  # as it was set, before one was picked for the turnout
    times_before_delay: tuple[datetime, datetime] | None = None  # of the draw and the first matches
    ends_by_clock: bool = False  # the first stage goes on only while the rest would still end in time
    clock_has_cut: bool = False  # it has dropped a match or a round, and so cannot be taken back
    ends_after_running: bool = False  # play is paused, and the tournament ends when the tables are clear
    apart_rulings: tuple[tuple[str, bool], ...] = ()  # an organiser's word on whether a category plays apart
    playoffs_announced: tuple[str, ...] = ()  # by field; a correction can void every match that had begun
