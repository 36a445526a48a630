"""A match, with its call and its result."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NewType

from tournament.entry import Player

Score = tuple[int, int]
MatchId = NewType("MatchId", str)
PersonId = NewType("PersonId", int)
"""Whoever used the bot, by a number of our own, so that facts hold no Telegram account."""

MAIN_FIELD = ""
"""The name of the main division. A field apart has the name of its category."""

DISCS = 8  # 7.4
MAX_DISCS = 16  # with penalty discs
ANSWER_CALL_WITHIN = timedelta(minutes=3)  # later the set is under way, and only a referee stops it


class MatchKind(StrEnum):
    GROUP = auto()
    DECIDER = auto()
    SWISS = auto()
    PLAYOFF = auto()
    LOSERS = auto()
    BRONZE = auto()
    FINAL = auto()


@dataclass(frozen=True, slots=True)
class GaveUp:
    """A match of several sets was not played to its end."""

    player: Player
    forfeited: int  # the sets that the opponent was given; they are part of the score


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Player | None  # None for a draw, and when nobody came
    absent: tuple[Player, ...] = ()
    discs: int | None = None  # that the loser had left; None when nobody counted
    sets: Score | None = None  # the winner's first; None for a match of one set, and for a no-show
    gave_up: GaveUp | None = None

    @staticmethod
    def nobody_came(*players: Player) -> "Outcome":
        return Outcome(None, tuple(sorted(players)))

    @property
    def is_draw(self) -> bool:
        return self.winner is None and self.sets is not None

    def sets_of(self, player: Player | None) -> Score | None:
        """The score in sets, with this player's first."""
        return self.sets if self.sets is None or player == self.winner else (self.sets[1], self.sets[0])

    @property
    def sets_played(self) -> int:
        return sum(self.sets) - (self.gave_up.forfeited if self.gave_up else 0) if self.sets else 1

    def repeats(self, earlier: "Outcome") -> bool:
        """Whether this says the same as the earlier outcome. Leaving out the discs contradicts nothing."""
        return self in (earlier, replace(earlier, discs=None))


@dataclass(frozen=True, slots=True)
class Signature:
    by: PersonId | None
    at: datetime
    serial: int  # orders results that were entered within the same instant


class Report(StrEnum):
    """Where a result stands that the players entered. It counts all along."""

    MADE = auto()
    DISPUTED = auto()
    UPHELD = auto()  # by a referee, after a dispute


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    entered: Signature | None  # None for a walkover, which follows from the rules alone
    replaces: "Result | None" = None
    report: Report | None = None  # None unless a player entered it
    proposed_by: Player | None = None  # who sent it, if it was entered by their opponent's confirmation


@dataclass(frozen=True, slots=True)
class Proposal:
    """A win or a draw that a player has sent. It counts only once the opponent confirms it."""

    by: Player
    outcome: Outcome
    at: datetime


@dataclass(frozen=True, slots=True)
class Call:
    table: int
    at: datetime
    on_the_way: tuple[Player, ...] = ()
    missing_since: datetime | None = None  # set by calling again, cleared by the nudge
    nudged_as_overlong: bool = False  # the referees have been asked for the result
    proposal: Proposal | None = None
    players_nudged_at: datetime | None = None  # where players report, they are asked before the referees
    is_contested: bool = False  # a player has declined the result that the other sent


@dataclass(frozen=True, slots=True)
class Match:
    id: MatchId
    stage: MatchKind
    players: tuple[Player | None, Player | None]  # first stroke (7.3) first
    group: str | None = None
    round: int = 0  # in the playoff, the places in its round: 8 for a quarter-final
    is_paired: bool = True  # False while a side still depends on other matches
    call: Call | None = None
    result: Result | None = None
    was_warned: bool = False
    was_called: bool = False
    goes_first: bool = False  # at the head of the queue
    held_until: datetime | None = None
    replays: int = 0
    slow_play: tuple[Player, ...] = ()
    is_dropped: bool = False  # for lack of time, so that the playoff can be played; it counts as level
    swiss_round: int = 0  # from 1
    division: str = MAIN_FIELD
    in_winners_bracket: bool = False  # so its loser plays on
    is_second_final: bool = False

    @property
    def known_players(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player is not None)

    @property
    def is_open(self) -> bool:
        """Whether it is still to get a result."""
        return self.result is None and not self.is_dropped

    @property
    def is_waiting(self) -> bool:
        """Whether it could be called once its players are free."""
        return self.is_paired and self.call is None and self.is_open

    @property
    def is_running(self) -> bool:
        return self.call is not None and self.result is None

    @property
    def table(self) -> int | None:
        return self.call.table if self.call else None

    @property
    def entered(self) -> Signature | None:
        return self.result.entered if self.result else None

    @property
    def report(self) -> Report | None:
        return self.result.report if self.result else None

    @property
    def proposal(self) -> Proposal | None:
        """The result that waits for a player's confirmation. It lapses when the match leaves its table."""
        return self.call.proposal if self.call and self.is_running else None

    @property
    def has_begun(self) -> bool:
        """Whether it was ever called to a table, or has an entered result."""
        return self.was_called or self.entered is not None

    @property
    def has_facts(self) -> bool:
        """Whether it holds something that cannot be derived again, and so must be stored."""
        return not self.is_open or self.was_called or self.was_warned or self.goes_first

    @property
    def was_played(self) -> bool:
        """Whether it has a result for which both players came."""
        return self.result is not None and not self.result.outcome.absent and None not in self.players

    @property
    def winner(self) -> Player | None:
        return self.result.outcome.winner if self.result else None

    @property
    def loser(self) -> Player | None:
        """The player who played and lost. Someone who missed the match is not its loser."""
        return self.opponent_of(self.winner) if self.was_played and self.winner else None

    def is_under_way(self, now: datetime) -> bool:
        return self.call is not None and now - self.call.at > ANSWER_CALL_WITHIN

    def opponent_of(self, player: Player | None) -> Player | None:
        return self.players[1] if player == self.players[0] else self.players[0]

    def has_pair_of(self, other: "Match") -> bool:
        return self.is_paired and other.is_paired and set(self.players) == set(other.players)

    def as_walkover(self, absent: tuple[Player, ...]) -> "Match":
        winner = next((player for player in self.known_players if player not in absent), None)
        return replace(self, call=None, result=Result(Outcome(winner, absent), entered=None))
