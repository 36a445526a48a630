"""The playoff as chat, the foyer screen, the picture and the protocol all show it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from tournament.entry import Player
from tournament.match import Match, MatchKind
from tournament.stages.bracket import Seat, Slot, Source, WinnerOf
from tournament.stages.playoff import Playoff


class SideState(StrEnum):
    UNKNOWN = auto()  # an earlier match or a group is still to say who it is
    NOBODY = auto()
    PLAYS = auto()
    WON = auto()
    LOST = auto()
    ABSENT = auto()


@dataclass(frozen=True, slots=True)
class Side:
    """One of a match's two lines, with where its player comes from: a seat, or an earlier match."""

    fate: SideState
    player: Player | None
    seat: Seat | None = None
    winner_of: int | None = None  # a fixture's number
    loser_of: int | None = None


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int  # from 1, through the whole playoff
    position: int  # from the top of its round, counting from 0; byes leave gaps
    match: Match
    sides: tuple[Side, ...]


@dataclass(frozen=True, slots=True)
class Round:
    places: int  # 8 for the quarter-finals
    is_for_third_place: bool
    fixtures: list[Fixture]

    @property
    def is_over(self) -> bool:
        return all(fixture.match.result for fixture in self.fixtures)


def rounds_of(playoff: Playoff) -> list[Round]:
    """Lists the rounds in the order of play, in which the third-place match comes before the final."""
    numbers = {slot.id: number for number, slot in enumerate(playoff.bracket.slots, start=1)}

    def side(source: Source, match: Match) -> Side:
        fate, player = _fate(playoff, source, match), playoff.settles.get(source)
        if isinstance(source, Seat):
            return Side(fate, player, seat=source)
        if isinstance(source, WinnerOf):
            return Side(fate, player, winner_of=numbers[source.match])
        return Side(fate, player, loser_of=numbers[source.match])

    def fixture(slot: Slot) -> Fixture:
        match = playoff.by_slot[slot.id]
        return Fixture(numbers[slot.id], slot.position, match, tuple(side(s, match) for s in slot.sources))

    return [
        Round(places, kind is MatchKind.BRONZE, list(map(fixture, slots)))
        for (places, kind), slots in groupby(playoff.bracket.slots, key=lambda slot: (slot.round, slot.stage))
    ]


def _fate(playoff: Playoff, source: Source, match: Match) -> SideState:
    if source not in playoff.settles:
        return SideState.UNKNOWN
    if (player := playoff.settles[source]) is None:
        return SideState.NOBODY
    if match.result is None:
        return SideState.PLAYS
    if player in match.result.outcome.absent:
        return SideState.ABSENT
    return SideState.WON if player == match.winner else SideState.LOST
