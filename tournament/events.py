"""What happened. Events cause the messages and fill the log; they name players by number only."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import dataclass_transform

from tournament.entry import Player
from tournament.formats.plan import Format
from tournament.match import MAIN_FIELD, Match, PersonId
from tournament.prizes import Podium
from tournament.settings import Sets, Settings

EVENT_KINDS: dict[str, type["Event"]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Event:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        EVENT_KINDS[cls.__name__] = cls


class PlayerEvent(Event):
    player: Player


class MatchEvent(Event):
    match: Match


class DivisionEvent(Event):
    """It concerns one field. Whoever tells of it is given that field alone."""

    division: str = field(default=MAIN_FIELD, kw_only=True)


def in_division(name: str, news: Iterable[Event]) -> Iterator[Event]:
    """Marks the events that were found by looking at one field."""
    return (replace(event, division=name) if isinstance(event, DivisionEvent) else event for event in news)


# The tournament and its timetable


class Created(Event): ...


class SettingsChanged(Event):
    old: Settings
    new: Settings


class GroupChatMoved(Event): ...


class Cancelled(Event): ...


class LastCallDue(Event): ...


class ApplicationsClosed(Event): ...


class ReminderDue(Event): ...


class CheckInOpened(Event): ...


class MissingNudged(Event): ...


class DrawPreviewed(Event): ...


class CheckInExtended(Event):
    until: datetime
    bot_was_away: bool


class ApartRuled(Event):
    """An organiser decided whether a category plays apart, whatever its turnout."""

    category: str
    plays_apart: bool


class DrawPostponed(Event): ...


class Drawn(Event):
    number: int
    format: Format
    differs_from_settings: bool
    reason: str | None


class DrawTakenBack(Event): ...


class PlayStarted(Event): ...


class OverrunForeseen(Event):
    finish: datetime


class OverrunOver(Event):
    finish: datetime


class TurnoutTooHigh(Event):
    fits: int


class Shortened(Event):
    old: Format
    new: Format
    old_sets: Sets
    new_sets: Sets
    starts_clock: bool = False  # from now on, the first stage ends by the clock
    old_apart: tuple[Format, ...] = ()
    new_apart: tuple[Format, ...] = ()


class ClockTakenBack(Event): ...


class MatchesDropped(Event):
    """The clock ended the first stage, and these matches of it will not be played."""

    matches: tuple[Match, ...]


class RoundsDropped(DivisionEvent):
    """The clock ended a Swiss with this round, before the last that was planned."""

    last: int
    planned: int


class RoundAdded(DivisionEvent):
    rounds: int


class EndAwaited(Event):
    """The tournament will end as soon as the running matches have their results."""


class EndCalledOff(Event): ...


class EndedEarly(Event): ...


class EndTakenBack(Event): ...


class DivisionDecided(DivisionEvent):
    """One field has its podium, while another still plays."""

    podium: Podium


class Finished(Event):
    podium: Podium  # the main field's
    is_correction: bool


class PodiumVoided(DivisionEvent):
    """The announced `podium` no longer stands. If a new one stands at once, a Finished follows."""

    podium: Podium


class CategoryPlacesVoided(Event):
    players: tuple[Player, ...]  # whose diploma in a category no longer stands


class CategoryWinnersCorrected(Event):
    players: tuple[Player, ...]  # who gained a diploma in a category, and get none from a Finished
    podium_stands: bool  # otherwise a Finished announces the categories too


# Entries


class Applied(PlayerEvent): ...


class Added(PlayerEvent): ...


class Imported(Event):
    count: int


class MovedUp(PlayerEvent): ...


class DetailsChanged(PlayerEvent): ...


class Rejected(PlayerEvent):
    reason: str


class Linked(PlayerEvent):
    by_student_id: bool


class Unlinked(PlayerEvent): ...


class Merged(PlayerEvent):
    given_up: int  # the other entry's number


class Forgotten(PlayerEvent): ...


class CheckedIn(PlayerEvent): ...


class CheckInUndone(PlayerEvent): ...


class JoinedGroup(PlayerEvent):
    group: str


class Withdrew(PlayerEvent):
    as_asked: bool = False  # they asked in mid-set, and their match is now off its table


class AskedToLeave(PlayerEvent): ...


class Stayed(PlayerEvent): ...


class Reinstated(PlayerEvent): ...


class Disqualified(PlayerEvent): ...


class DisqualificationTakenBack(PlayerEvent): ...


class LeftEarly(PlayerEvent):
    """A player left a round robin with under half of their matches played, so their results may be struck."""


class ResultsStruck(PlayerEvent): ...


class ResultsRestored(PlayerEvent): ...


class SteppedOut(PlayerEvent):
    until: datetime


class CameBack(PlayerEvent): ...


# Play


class Warned(MatchEvent): ...


class Forewarned(MatchEvent):
    """`player` waits in `match` for an opponent, whom the running match `feeder` will give."""

    player: Player
    feeder: Match
    meets_loser: bool = False  # of `feeder`


class Called(MatchEvent): ...


class CalledAgain(MatchEvent): ...


class Moved(MatchEvent): ...


class Reseated(MatchEvent):
    """The match is back on its table, where it was still being played when it got a result by mistake."""


class Displaced(MatchEvent):
    """The match lost its call to a reseated one. `match` is as it was, with its table."""


class PutBack(MatchEvent):
    """The match went from its table back to the queue. `match` is as it was, with its table."""


class BroughtForward(MatchEvent):
    """A match that was put back now goes first."""


class Dropped(MatchEvent):
    """An early end took the match off its table. `match` is as it was, with its table."""


class Replayed(MatchEvent): ...


class SlowPlayNoted(MatchEvent):
    player: Player


class OnTheWay(MatchEvent):
    player: Player


class StillMissing(MatchEvent): ...


class Overlong(MatchEvent): ...


class ResultEntered(MatchEvent): ...


class ResultCorrected(MatchEvent): ...


class ResultDisputed(MatchEvent):
    player: Player


class ResultUpheld(MatchEvent): ...


class ResultProposed(MatchEvent): ...


class ProposalDeclined(MatchEvent):
    """The opponent says that the result which was sent is wrong. `match` is as it was, with its proposal."""


class ResultAwaited(MatchEvent):
    """The players are asked for a result that is overdue, or for a confirmation."""


class ResultRemoved(MatchEvent):
    """The match counts as unplayed again. `match` is as it was, with its result."""


class WalkoverGiven(MatchEvent): ...


class WalkoverTakenBack(MatchEvent):
    """The absent player is back, so the match is open again. `match` is as it was, with its walkover."""


class Voided(MatchEvent):
    """The match's slot got other players, or is gone. `match` is as it was."""


class DecidersNeeded(DivisionEvent):
    group: str
    players: tuple[Player, ...]


class GroupDecided(DivisionEvent):
    group: str
    affected: tuple[Player, ...]
    replacements: tuple[tuple[Player, Player], ...] = ()  # who had qualified, and who now does instead


class GroupReopened(DivisionEvent):
    group: str


class PointsChanged(DivisionEvent):
    """These players' points changed by something other than a result of their own."""

    players: tuple[Player, ...]


class PlacesChanged(DivisionEvent):
    """These players' final places changed after the end."""

    players: tuple[Player, ...]


class PlayoffBegan(DivisionEvent): ...


class FinalBegan(MatchEvent): ...


class RoundPaired(DivisionEvent):
    number: int
    unchanged: tuple[Player, ...] = ()  # when it is paired again: who keep their opponent, or their bye


class PairedAgain(DivisionEvent):
    """A Swiss round's calls were taken back. It is paired anew as soon as the one before is complete."""

    number: int


class PairingOutdated(DivisionEvent):
    """A Swiss round that is under way, with no result yet, would now be paired otherwise."""

    number: int
    keeps_calls: bool  # only the field has changed, so most pairs could stay


class RoundsRanOut(DivisionEvent):
    """Those who are left cannot be paired, so the Swiss ends before its last round."""

    played: int
    planned: int


class TableOpened(Event):
    table: int


class TableClosed(Event):
    table: int


class FriendliesOffered(Event):
    players: tuple[Player, ...]
    tables: tuple[int, ...]


class FriendliesEnded(Event):
    players: tuple[Player, ...]
    tables: tuple[int, ...]


class Paused(Event): ...


class Resumed(Event): ...


# Staff


class RoleChanged(Event):
    person: PersonId
    role: str


class Announced(Event):
    recipients: int
