"""The playoff as chat, the foyer screen, the picture and the protocol all show it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from tournament.entry import Player
from tournament.match import Match, MatchKind
from tournament.stages.bracket import Seat, Slot, Source, WinnerOf
from tournament.stages.playoff import Playoff


class Part(StrEnum):
    """A knock-out is one whole tree, and a double elimination has the other three."""

    WHOLE = auto()
    WINNERS = auto()
    LOSERS = auto()
    FINAL = auto()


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
    comes_from: Part | None = None  # if that fixture is in another tree


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int  # from 1, through the whole playoff
    position: int  # from the top of its round, counting from 0; byes leave gaps
    match: Match
    sides: tuple[Side, ...]


@dataclass(frozen=True, slots=True)
class Round:
    places: int  # 8 for the quarter-finals
    positions: int  # for fixtures, with the gaps that byes leave
    is_for_third_place: bool
    fixtures: list[Fixture]

    @property
    def is_over(self) -> bool:
        return all(fixture.match.result for fixture in self.fixtures)


@dataclass(frozen=True, slots=True)
class Tree:
    part: Part
    rounds: list[Round]  # the winners of each go on to the next
    bronze: Round | None


def trees_of(playoff: Playoff) -> list[Tree]:
    trees = []
    for part, of_part in groupby(rounds_of(playoff), key=lambda r: _part(playoff, r.fixtures[0].match)):
        rounds = list(of_part)
        bronze = next((round_ for round_ in rounds if round_.is_for_third_place), None)
        trees.append(Tree(part, [round_ for round_ in rounds if round_ is not bronze], bronze))
    return trees


def rounds_of(playoff: Playoff) -> list[Round]:
    """Lists the rounds, each after those that feed it. The third-place match comes before the final."""
    numbers = {slot.id: number for number, slot in enumerate(playoff.bracket.slots, start=1)}

    def side(source: Source, match: Match) -> Side:
        fate, player = _fate(playoff, source, match), playoff.settles.get(source)
        if isinstance(source, Seat):
            return Side(fate, player, seat=source)
        origin = _part(playoff, playoff.by_slot[source.match])
        comes_from = None if origin is _part(playoff, match) else origin
        if isinstance(source, WinnerOf):
            return Side(fate, player, winner_of=numbers[source.match], comes_from=comes_from)
        return Side(fate, player, loser_of=numbers[source.match], comes_from=comes_from)

    def fixture(slot: Slot) -> Fixture:
        match = playoff.by_slot[slot.id]
        return Fixture(numbers[slot.id], slot.position, match, tuple(side(s, match) for s in slot.sources))

    def round_of(slot: Slot) -> tuple[int, int, MatchKind, bool]:
        return slot.round, slot.positions, slot.stage, playoff.by_slot[slot.id].is_second_final

    return [
        Round(places, positions, kind is MatchKind.BRONZE, list(map(fixture, slots)))
        for (places, positions, kind, _), slots in groupby(playoff.bracket.slots, key=round_of)
    ]


def _part(playoff: Playoff, match: Match) -> Part:
    if not playoff.bracket.drops:
        return Part.WHOLE
    if match.in_winners_bracket:
        return Part.WINNERS
    return Part.LOSERS if match.stage is MatchKind.LOSERS else Part.FINAL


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
