"""The shape of the playoff (8.3). It depends on the format alone, so it is fixed at the draw."""

from dataclasses import dataclass
from functools import cache

from tournament.match import MatchId, MatchKind
from tournament.seeds import group_name

FINAL = MatchId("final")
BRONZE = MatchId("bronze")


@dataclass(frozen=True, slots=True)
class Seat:
    """A place in a group. The place just below the qualifiers is the best of the rest."""

    group: str
    place: int


@dataclass(frozen=True, slots=True)
class WinnerOf:
    match: MatchId


@dataclass(frozen=True, slots=True)
class LoserOf:
    match: MatchId


Source = Seat | WinnerOf | LoserOf
_Opening = tuple[Seat, Seat | None]  # a first-round pair, or a bye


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


@cache
def bracket_for(groups: int, advance: int) -> Bracket:
    size = 1 << (groups * advance - 1).bit_length()
    slots: list[Slot] = []

    def meet(places: int, position: int, one: Source, other: Source | None) -> Source:
        if other is None:
            return one
        stage = MatchKind.FINAL if places == 2 else MatchKind.PLAYOFF
        match = FINAL if places == 2 else MatchId(f"r{places}-{position + 1}")
        slots.append(Slot(match, stage, places, position, (one, other)))
        return WinnerOf(match)

    through = [meet(size, i, *opening) for i, opening in enumerate(_first_round(groups, advance, size))]
    while (places := len(through)) > 1:
        through = [meet(places, i, through[2 * i], through[2 * i + 1]) for i in range(places // 2)]

    rivals: list[Source] = [LoserOf(slot.id) for slot in slots if slot.round == 4]
    rivals = rivals or [Seat(group_name(index), advance + 1) for index in range(groups)]
    if len(rivals) == 1:
        return Bracket(size, tuple(slots), third=rivals[0])
    slots.insert(-1, Slot(BRONZE, MatchKind.BRONZE, 2, 0, (rivals[0], rivals[1])))
    return Bracket(size, tuple(slots), third=WinnerOf(BRONZE))


def _first_round(groups: int, advance: int, size: int) -> list[_Opening]:
    # Best first. The deal fills the groups from A, so the larger ones come first too.
    seats = [Seat(group_name(index), place) for place in range(1, advance + 1) for index in range(groups)]
    if size == 2:
        return [(seats[0], seats[1])]
    byes = set(seats[: size - len(seats)])
    return [opening for half in _halves(seats, byes, groups) for opening in _spread(_pair_up(half, byes))]


def _halves(seats: list[Seat], byes: set[Seat], groups: int) -> tuple[list[Seat], list[Seat]]:
    """Group winners alternate, each runner-up goes opposite, and lower places even the halves out."""
    halves: tuple[list[Seat], list[Seat]] = ([], [])
    filled = [0, 0]
    for rank, seat in enumerate(seats):
        winners_half = rank % groups % 2
        joins_winner = seat.place in ((1, 4) if groups == 1 else (1, 3))
        half = winners_half if joins_winner else 1 - winners_half
        is_free_to_move = seat.place > 2 or len(seats) == groups
        if is_free_to_move and filled[half] > filled[1 - half]:
            half = 1 - half
        halves[half].append(seat)
        filled[half] += 2 if seat in byes else 1
    return halves


def _pair_up(half: list[Seat], byes: set[Seat]) -> list[_Opening]:
    """The best meets the lowest place of a neighbouring group, so a match waits for few groups."""
    unpaired = [seat for seat in half if seat not in byes]
    pairs: list[tuple[Seat, Seat]] = []
    while unpaired:
        best = unpaired.pop(0)
        rival = min(unpaired, key=lambda seat: (seat.group == best.group, -seat.place))
        unpaired.remove(rival)
        if rival.group == best.group:
            rival = _swap_rival(pairs, rival)
        pairs.append((best, rival))
    return [*((seat, None) for seat in half if seat in byes), *pairs]


def _swap_rival(pairs: list[tuple[Seat, Seat]], group_mate: Seat) -> Seat:
    for index, (best, rival) in reversed(list(enumerate(pairs))):
        if group_mate.group not in (best.group, rival.group):
            pairs[index] = (best, group_mate)
            return rival
    return group_mate


def _spread(openings: list[_Opening]) -> list[_Opening]:
    """Textbook seeding: the strongest openings meet as late as possible."""
    order = [0]
    while len(order) < len(openings):
        order = [rank for kept in order for rank in (kept, 2 * len(order) - 1 - kept)]
    return [openings[rank] for rank in order]
