"""The shape of the playoff (8.3). It depends on the format alone, so it is fixed at the draw."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from tournament.match import MatchId, MatchKind

FINAL = MatchId("final")
SECOND_FINAL = MatchId("final-2")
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
Pair = tuple[Source | None, Source | None]  # None is a bye


@dataclass(frozen=True, slots=True)
class Slot:
    id: MatchId
    stage: MatchKind
    round: int  # the places in its round: 8 for a quarter-final; in a losers' bracket, all who are still in
    position: int  # from the top of its round, counting from 0; byes leave gaps
    positions: int  # in its round, with the gaps
    sources: tuple[Source, Source]


@dataclass(frozen=True)
class Bracket:
    size: int  # the places in the first round
    slots: tuple[Slot, ...]  # each after those that feed it; the final is last
    third: Source | None = None  # None where the rounds alone give third place
    after_upset: "Bracket | None" = None  # takes this one's place if the final's second side wins it

    @cached_property
    def drops(self) -> Mapping[MatchId, Slot]:
        """For each match whose loser can still win the title, the slot that the loser drops into."""
        return {
            source.match: slot
            for slot in self.slots
            for source in slot.sources
            if isinstance(source, LoserOf) and slot.stage is not MatchKind.BRONZE
        }

    @cached_property
    def rounds_after(self) -> Mapping[MatchId, int]:
        """For each match, the longest chain of matches that wait for it."""
        chains = {slot.id: 0 for slot in self.slots}
        for slot in reversed(self.slots):
            for feeder in (source.match for source in slot.sources if not isinstance(source, Seat)):
                chains[feeder] = max(chains[feeder], chains[slot.id] + 1)
        return chains

    def reachable_from(self, seat: Seat) -> list[Slot]:
        """Lists the slots that the holder of this seat could reach."""
        reached: dict[MatchId, Slot] = {}
        for slot in self.slots:
            feeders = (source.match for source in slot.sources if not isinstance(source, Seat))
            if seat in slot.sources or any(feeder in reached for feeder in feeders):
                reached[slot.id] = slot
        return list(reached.values())

    def places_after(self, round_: float) -> int:
        """Counts the places that are left after this round, all ahead of those whom it puts out."""
        return max((later for later in self._rounds_that_put_out if later < round_), default=1)

    @cached_property
    def _rounds_that_put_out(self) -> set[int]:
        return {slot.round for slot in self.slots if slot.id not in self.drops}


def play_round(
    slots: list[Slot], stage: MatchKind, places: int, pairs: Iterable[Pair], name: str
) -> list[Source | None]:
    """Adds one round's matches to `slots`, and returns who goes on from each pair. A bye is no match.

    `name` is a match's id, in which `{number}` stands for its position from 1.
    """
    through: list[Source | None] = []
    pairs = list(pairs)
    for position, (one, other) in enumerate(pairs):
        if one and other:
            match = MatchId(name.format(number=position + 1))
            slots.append(Slot(match, stage, places, position, len(pairs), (one, other)))
        through.append(WinnerOf(slots[-1].id) if one and other else one or other)
    return through


def in_pairs(line: Sequence[Source | None]) -> list[Pair]:
    return list(zip(line[::2], line[1::2], strict=True))


def build_bracket(line: Sequence[Source | None], best_of_rest: Sequence[Seat]) -> Bracket:
    """Builds a knock-out tree from its first round, in which None is a bye, with a match for third place.

    Where there are no semi-finals, third place goes to the best of the rest, by a match if they are two.
    """
    slots: list[Slot] = []
    size = len(line)
    while (places := len(line)) > 2:
        line = play_round(slots, MatchKind.PLAYOFF, places, in_pairs(line), f"r{places}-{{number}}")
    rivals: list[Source | None] = [LoserOf(slot.id) for slot in slots if slot.round == 4] or [*best_of_rest]
    if len(rivals) > 1:
        rivals = play_round(slots, MatchKind.BRONZE, 2, in_pairs(rivals), BRONZE)
    play_round(slots, MatchKind.FINAL, 2, in_pairs(line), FINAL)
    return Bracket(size, tuple(slots), third=rivals[0])


@cache
def seeded_bracket(table: str, places: frozenset[int]) -> Bracket:
    return build_bracket(seeded_line(table, places), [Seat(table, 3)])


def seeded_line(table: str, places: frozenset[int]) -> list[Source | None]:
    """Lays out the first round for one ranked list: the first meets the last, and the best have the byes.

    One more place never moves a match, even where it doubles the bracket. So a latecomer can join.
    """
    ranks = seeding(bracket_size(max(places)))
    return [Seat(table, rank + 1) if rank + 1 in places else None for rank in ranks]


def bracket_size(players: int) -> int:
    return 1 << (players - 1).bit_length()


def seeding(size: int) -> list[int]:
    """Orders the ranks, from 0, down a bracket's first round so that the strongest meet latest."""
    order = [0]
    while len(order) < size:
        order = [rank for kept in order for rank in (kept, 2 * len(order) - 1 - kept)]
    return order
