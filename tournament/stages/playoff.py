"""The bracket filled in with players, derived from the groups and the record."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tournament.entry import Player
from tournament.match import Match, MatchId
from tournament.record import Record
from tournament.stages.bracket import FINAL, Bracket, LoserOf, Seat, Source, WinnerOf
from tournament.stages.group import Group

Podium = tuple[Player | None, Player | None, Player | None]


@dataclass(frozen=True)
class Playoff:
    bracket: Bracket
    matches: Mapping[MatchId, Match]  # in the bracket's order
    known: Mapping[Source, Player | None]  # every source that is settled; None when it gives nobody

    @cached_property
    def waiting(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches.values() if match.is_waiting)

    @cached_property
    def running(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches.values() if match.is_running)

    @cached_property
    def latest_results(self) -> Mapping[Player, int]:
        """The serial of each player's latest result here."""
        return {p: m.entered.serial for m in self.matches.values() if m.entered for p in m.known_players}

    @property
    def has_begun(self) -> bool:
        return any(match.has_begun for match in self.matches.values())

    @property
    def podium(self) -> Podium | None:
        """The first three (9.1), once every match is over."""
        if WinnerOf(FINAL) not in self.known or self.bracket.third not in self.known:
            return None
        return self.known[WinnerOf(FINAL)], self.known[LoserOf(FINAL)], self.known[self.bracket.third]


def derive_playoff(
    bracket: Bracket, groups: Mapping[str, Group], record: Record, draw_order: tuple[Player, ...]
) -> Playoff:
    known: dict[Source, Player | None] = {}
    for group in groups.values():
        if qualified := group.qualification:
            # A third place won in the group is kept; a match for it needs someone who is still here.
            extra = qualified.best_of_rest if len(groups) == 1 else qualified.best_of_rest_present
            known |= {Seat(group.name, i + 1): player for i, player in enumerate((*qualified.seats, extra))}
    group_place = {player: seat.place for seat, player in known.items() if isinstance(seat, Seat)}
    drawn = {player: position for position, player in enumerate(draw_order)}

    def precedence(player: Player | None) -> tuple[int, int]:
        return group_place[player], drawn.get(player, len(drawn) + player) if player else 0

    matches: dict[MatchId, Match] = {}
    for slot in bracket.slots:
        one, other = known.get(slot.sources[0]), known.get(slot.sources[1])
        if one and other and precedence(other) < precedence(one):
            one, other = other, one
        is_paired = slot.sources[0] in known and slot.sources[1] in known
        fixture = Match(slot.id, slot.stage, (one, other), round=slot.round, is_paired=is_paired)
        match = matches[slot.id] = record.fill_in(fixture)
        if match.result:
            known[WinnerOf(slot.id)], known[LoserOf(slot.id)] = match.winner, match.loser
    return Playoff(bracket, matches, known)
