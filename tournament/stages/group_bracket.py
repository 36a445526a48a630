"""Where the qualifiers of several groups stand in the playoff's first round (8.3)."""

from functools import cache
from itertools import product

from tournament.seeds import group_name
from tournament.stages.bracket import Bracket, Seat, bracket_size, build_bracket, seeding

_Opening = tuple[Seat, Seat | None]  # a first-round pair, or a bye
_Line = list[Seat | None]  # the first round from the top, two places to an opening


@cache
def bracket_for(
    groups: int, advance: int, first_group: int = 0, *, parts_group_mates: bool = True
) -> Bracket:
    names = [group_name(first_group + index) for index in range(groups)]
    line = [
        seat for opening in _first_round(names, advance, bracket_size(groups * advance)) for seat in opening
    ]
    if parts_group_mates and groups > 1:
        while better := _with_fewer_reunions(line):
            line = better
    best_of_rest = [Seat(name, advance + 1) for name in names]
    return build_bracket(line, best_of_rest)


def _first_round(groups: list[str], advance: int, size: int) -> list[_Opening]:
    # Best first. The deal fills the groups from A, so the larger ones come first too.
    seats = [Seat(name, place) for place in range(1, advance + 1) for name in groups]
    if size == 2:
        return [(seats[0], seats[1])]
    byes = set(seats[: size - len(seats)])
    return [
        opening for half in _halves(seats, byes, len(groups)) for opening in _spread(_pair_up(half, byes))
    ]


def _halves(seats: list[Seat], byes: set[Seat], groups: int) -> tuple[list[Seat], list[Seat]]:
    """Divides the seats between the bracket's halves.

    Group winners alternate, each runner-up goes opposite, and lower places even the halves out.
    """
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
    """Pairs the best seat with the lowest of a neighbouring group, so that a match waits for few groups."""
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
    return [openings[rank] for rank in seeding(len(openings))]


def _reunions(line: _Line, index: int) -> int:
    """Scores how surely this seat's first opponent is a group-mate: 2 if certain, 1 if that one must win."""
    seat, rivals = line[index], [line[index ^ 1]]
    if rivals == [None]:  # after a bye, the opponent comes from the opening beside it
        rivals = [rival for rival in (line[index ^ 2], line[index ^ 3]) if rival]
    return sum(2 // len(rivals) for rival in rivals if seat and rival and rival.group == seat.group)


def _with_fewer_reunions(line: _Line) -> _Line | None:
    """Makes the mildest swap of two seats that parts group-mates. Returns None if no swap does."""
    troubled = {index // 4 for index in range(len(line)) if _reunions(line, index)}
    seats = [(index, seat) for index, seat in enumerate(line) if seat]
    swaps = product((at for at in seats if at[0] // 4 in troubled), seats)
    for (one, seat), (other, partner) in sorted(
        swaps, key=lambda swap: abs(swap[0][1].place - swap[1][1].place)
    ):
        swapped = list(line)
        swapped[one], swapped[other] = partner, seat
        nearby = {index ^ offset for index in (one, other) for offset in range(min(4, len(line)))}
        helps = sum(_reunions(swapped, i) for i in nearby) < sum(_reunions(line, i) for i in nearby)
        if helps and _is_fair_swap(line, (one, seat), (other, partner)):
            return swapped
    return None


def _is_fair_swap(line: _Line, one: tuple[int, Seat], other: tuple[int, Seat]) -> bool:
    """Says whether a swap leaves the byes with the best seats, and a group's top two in opposite halves."""
    keeps_byes = (line[one[0] ^ 1] is None) == (line[other[0] ^ 1] is None)
    in_one_half = (one[0] < len(line) // 2) == (other[0] < len(line) // 2)
    are_free = min(one[1].place, other[1].place) > 2
    return keeps_byes and (in_one_half or are_free)
