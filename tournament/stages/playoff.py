"""The bracket filled in with players, derived from the earlier stages and the record."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from tournament.entry import Player
from tournament.match import Match, MatchId, MatchKind
from tournament.record import Record
from tournament.stages.bracket import SECOND_FINAL, Bracket, LoserOf, Seat, Slot, Source, WinnerOf
from tournament.stages.section import Known, Section, SetsLeft
from tournament.stages.workload import Workload, slot_work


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

    def may_lose_and_play_again(self, match: Match) -> Player | None:
        """The finalist whose loss of this match would bring a second final, if there is one."""
        is_first_final = self.bracket.after_upset and match.id == self.matches[-1].id
        return _favourite(self) if is_first_final else None

    def slot_of(self, match: Match) -> Slot:
        return self._slots[match.id]

    @cached_property
    def _slots(self) -> Mapping[MatchId, Slot]:
        return {match.id: slot for slot, match in zip(self.bracket.slots, self.matches, strict=True)}

    def rounds_after(self, match: Match) -> int:
        return self.bracket.rounds_after[self.slot_of(match).id]

    def work_left(self, sets_left: SetsLeft, tables: int) -> Iterator[Workload]:
        final_sets = sets_left(replace(self.matches[-1], call=None))
        for slot, match in zip(self.bracket.slots, self.matches, strict=True):
            if not match.result:
                yield slot_work(self.bracket, slot, sets_left(match), final_sets)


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
        playoff, longer = self._filled_in(self.bracket, record, known), self.bracket.after_upset
        return self._filled_in(longer, record, known) if longer and _is_upset(playoff) else playoff

    def _filled_in(self, bracket: Bracket, record: Record, known: Known) -> Playoff:
        settled = {
            source: player for source, player in {**known, **self.given}.items() if source in self.needs
        }
        group_place = {player: seat.place for seat, player in settled.items() if isinstance(seat, Seat)}
        drawn = {player: position for position, player in enumerate(self.draw_order)}

        def precedence(player: Player) -> tuple[int, int]:
            return group_place[player], drawn.get(player, len(drawn) + player)

        matches = []
        for slot in bracket.slots:
            one, other = settled.get(slot.sources[0]), settled.get(slot.sources[1])
            if one and other and precedence(other) < precedence(one):
                one, other = other, one
            fixture = Match(
                slot.id,
                slot.stage,
                (one, other),
                round=slot.round,
                is_paired=slot.sources[0] in settled and slot.sources[1] in settled,
                in_winners_bracket=slot.stage is MatchKind.PLAYOFF and slot.id in bracket.drops,
                is_second_final=slot.id == SECOND_FINAL,
            )
            matches.append(match := record.fill_in(fixture))
            if match.result:
                settled[WinnerOf(slot.id)] = match.winner
                settled[LoserOf(slot.id)] = _loser(match, plays_on=slot.id in bracket.drops)
        return Playoff(self, tuple(matches), settled, bracket)


def _loser(match: Match, *, plays_on: bool) -> Player | None:
    """Returns who goes the loser's way. A no-show costs a life, but earns no match for third place."""
    return match.opponent_of(match.winner) if plays_on and match.winner else match.loser


def _favourite(playoff: Playoff) -> Player | None:
    """Returns the final's first side, who comes from the winners' bracket."""
    return playoff.settles.get(playoff.bracket.slots[-1].sources[0])


def _is_upset(playoff: Playoff) -> bool:
    """Whether the favourite has lost the final."""
    favourite, winner = _favourite(playoff), playoff.matches[-1].winner
    return favourite is not None and winner not in (None, favourite)
