"""The shape of the playoff (8.3). It depends on the format alone, so it is fixed at the draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tournament.match import MatchId, MatchKind

FINAL = MatchId("final")
BRONZE = MatchId("bronze")


@dataclass(frozen=True, slots=True)
class Seat:
    """A place in a group. The place just below the qualifiers is the best of the rest."""

    group: str  # empty in a knock-out, where `place` is a place in the draw
    place: int


@dataclass(frozen=True, slots=True)
class WinnerOf:
    match: MatchId


@dataclass(frozen=True, slots=True)
class LoserOf:
    match: MatchId


Source = Seat | WinnerOf | LoserOf
Opening = tuple[Seat | None, Seat | None]  # a first-round pair, or a bye


@dataclass(frozen=True, slots=True)
class Slot:
    id: MatchId
    stage: MatchKind
    round: int  # the places in its round: 8 for a quarter-final
    position: int  # from the top of its round, counting from 0; byes leave gaps
    sources: tuple[Source, Source]


@dataclass(frozen=True, slots=True)
class Bracket:
    size: int  # the places in the first round
    slots: tuple[Slot, ...]  # each after those that feed it; the final is last
    third: Source


def build_bracket(openings: Sequence[Opening], best_of_rest: Sequence[Seat]) -> Bracket:
    """Builds a knock-out tree from its first round, with a match for third place.

    Where there are no semi-finals, third place goes to the best of the rest, by a match if they are two.
    """
    size = 2 * len(openings)
    slots: list[Slot] = []

    def meet(places: int, position: int, one: Source | None, other: Source | None) -> Source | None:
        if one is None or other is None:
            return one or other
        stage = MatchKind.FINAL if places == 2 else MatchKind.PLAYOFF
        match = FINAL if places == 2 else MatchId(f"r{places}-{position + 1}")
        slots.append(Slot(match, stage, places, position, (one, other)))
        return WinnerOf(match)

    through = [meet(size, i, *opening) for i, opening in enumerate(openings)]
    while (places := len(through)) > 1:
        through = [meet(places, i, through[2 * i], through[2 * i + 1]) for i in range(places // 2)]

    rivals: Sequence[Source] = [LoserOf(slot.id) for slot in slots if slot.round == 4] or best_of_rest
    if len(rivals) == 1:
        return Bracket(size, tuple(slots), third=rivals[0])
    slots.insert(-1, Slot(BRONZE, MatchKind.BRONZE, 2, 0, (rivals[0], rivals[1])))
    return Bracket(size, tuple(slots), third=WinnerOf(BRONZE))


@cache
def seeded_bracket(table: str, places: frozenset[int]) -> Bracket:
    """Builds the bracket for one ranked list: the first meets the last, and the best have the byes.

    One more place never moves a match, even where it doubles the bracket. So a latecomer can join.
    """
    seats = [
        Seat(table, rank + 1) if rank + 1 in places else None for rank in seeding(bracket_size(max(places)))
    ]
    return build_bracket(list(zip(seats[::2], seats[1::2], strict=True)), [Seat(table, 3)])


def bracket_size(players: int) -> int:
    return 1 << (players - 1).bit_length()


def seeding(size: int) -> list[int]:
    """Orders the ranks, from 0, down a bracket's first round so that the strongest meet latest."""
    order = [0]
    while len(order) < size:
        order = [rank for kept in order for rank in (kept, 2 * len(order) - 1 - kept)]
    return order
