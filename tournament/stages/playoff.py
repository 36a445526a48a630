"""The bracket filled in with players, derived from the earlier stages and the record."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tournament.entry import Player
from tournament.match import Match, MatchId
from tournament.record import Record
from tournament.stages.bracket import Bracket, LoserOf, Seat, Slot, Source, WinnerOf
from tournament.stages.section import Known, Section, SetsLeft
from tournament.stages.workload import Workload


@dataclass(frozen=True)
class Playoff(Section):
    """A tree of matches, in the bracket's order. It `settles` its seats, winners and losers."""

    bracket: Bracket

    @cached_property
    def by_slot(self) -> Mapping[MatchId, Match]:
        """The matches by their slots' ids, which in a field apart are not the matches' own."""
        return {slot.id: match for slot, match in zip(self.bracket.slots, self.matches, strict=True)}

    @property
    def is_played_out(self) -> bool:
        third = self.bracket.third
        return all(match.result for match in self.matches) and (third is None or third in self.settles)

    def slot_of(self, match: Match) -> Slot:
        return self._slots[match.id]

    @cached_property
    def _slots(self) -> Mapping[MatchId, Slot]:
        return {match.id: slot for slot, match in zip(self.bracket.slots, self.matches, strict=True)}

    def rounds_after(self, match: Match) -> int:
        return self.bracket.rounds_after[self.slot_of(match).id]

    def work_left(self, sets_left: SetsLeft, tables: int) -> Iterator[Workload]:
        for match in self.matches:
            if not match.result:
                yield Workload(sets_left(match), sets_left(match), self.rounds_after(match))


@dataclass(frozen=True)
class PlayoffStage:
    """Winners move on, and losers go where the bracket sends them, which is mostly out."""

    bracket: Bracket
    draw_order: tuple[Player, ...]
    given: Known = field(default_factory=dict)  # the seats that the draw itself fills

    @cached_property
    def needs(self) -> frozenset[Source]:
        sources = (self.bracket.third, *(source for slot in self.bracket.slots for source in slot.sources))
        return frozenset(source for source in sources if isinstance(source, Seat))

    def derive(self, record: Record, known: Known) -> Playoff:
        settled = {
            source: player for source, player in {**known, **self.given}.items() if source in self.needs
        }
        group_place = {player: seat.place for seat, player in settled.items() if isinstance(seat, Seat)}
        drawn = {player: position for position, player in enumerate(self.draw_order)}

        def precedence(player: Player) -> tuple[int, int]:
            return group_place[player], drawn.get(player, len(drawn) + player)

        matches = []
        for slot in self.bracket.slots:
            one, other = settled.get(slot.sources[0]), settled.get(slot.sources[1])
            if one and other and precedence(other) < precedence(one):
                one, other = other, one
            is_paired = slot.sources[0] in settled and slot.sources[1] in settled
            match = record.fill_in(
                Match(slot.id, slot.stage, (one, other), round=slot.round, is_paired=is_paired)
            )
            matches.append(match)
            if match.result:
                settled[WinnerOf(slot.id)], settled[LoserOf(slot.id)] = match.winner, self._loser(slot, match)
        return Playoff(self, tuple(matches), settled, self.bracket)

    def _loser(self, slot: Slot, match: Match) -> Player | None:
        """Returns who goes the loser's way. A no-show costs a life, but earns no match for third place."""
        if slot.id in self.bracket.drops and match.winner:
            return match.opponent_of(match.winner)
        return match.loser
