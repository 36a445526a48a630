"""How far everyone came: the order from which the final places follow.

Players are sorted by the playoff round that they reached, and then by their tables.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from itertools import groupby, islice
from math import inf
from typing import NamedTuple

from tournament.entry import Entry, Player
from tournament.match import Match, MatchKind
from tournament.stages.bracket import FINAL, Bracket, Seat, Slot
from tournament.stages.group import Group
from tournament.stages.playoff import Playoff

_SEMI_FINAL = 4
_THIRD_PLACE_MATCH = 2.5  # as a round, it lies between the final's 2 places and any round before


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A place in the final order. `first` and `last` differ when it is shared."""

    first: int
    last: int


class Tier(NamedTuple):
    """Players who came equally far."""

    players: Sequence[Player]
    was_still_in: bool = False  # an early end stopped them, so play never got to part them


class RunEnd(IntEnum):
    """What became of a player in their last playoff round. Less is better."""

    WON = auto()
    STILL_IN = auto()
    LEFT_AHEAD = auto()  # won this round and then left, while others were still playing it
    OUT = auto()
    ABSENT = auto()


class Run(NamedTuple):
    """How far a player got in the playoff. Less is better."""

    round: float  # the places in the round that a loss puts them out in; infinite with no seat in the playoff
    end: RunEnd


_AHEAD_OF_ALL = Run(0, RunEnd.STILL_IN)

_Merit = tuple[Run, tuple[float, ...]]  # in the playoff, then in the tables; less is better


def places_of(tiers: Sequence[Tier]) -> dict[Player, Place]:
    """Gives each player the place after all who did better. The players of one tier share theirs."""
    places: dict[Player, Place] = {}
    for tier in tiers:
        places |= dict.fromkeys(tier.players, Place(len(places) + 1, len(places) + len(tier.players)))
    return places


def _runs_of_leavers(runs: Mapping[Player, Run], open_round: float) -> Iterator[tuple[Player, Run]]:
    """Moves those who left ahead of the open round behind the players who are still in.

    One side of a bracket can be rounds ahead of the other, so a leaver stops short of anyone they outlasted.
    """
    rounds_lost = {run.round for run in runs.values() if run.end is RunEnd.OUT}
    for player, run in runs.items():
        if run.end is RunEnd.ABSENT and run.round < open_round:
            outlasted = (round_ for round_ in rounds_lost if round_ > run.round)
            yield player, Run(min([open_round, *outlasted]), RunEnd.LEFT_AHEAD)


@dataclass(frozen=True)
class Ranking:
    groups: Sequence[Group]
    playoff: Playoff | None
    entries: Mapping[Player, Entry]
    level: float  # the points that half a match is worth

    def final_tiers(self) -> list[Tier]:
        """Everyone who gets a place, best first, if the tournament ends as it stands."""
        runs = self.runs_at_the_end
        merit: dict[Player, _Merit] = {}
        for player in runs.keys() | self._in_tables.keys():
            run, table = runs.get(player), self._in_tables.get(player, ())
            if player in self._unbeaten:
                merit[player] = (_AHEAD_OF_ALL, (self._unbeaten[player],))
            elif run and self._final and player in self._final.known_players:
                merit[player] = (run, (player != self._final.winner,))  # if no second final parts them
            elif run:
                merit[player] = (run, table if run.end is RunEnd.STILL_IN else ())
            elif self._are_tables_decided:  # equal places in different groups share
                merit[player] = (Run(inf, RunEnd.OUT), table[:1])
            else:
                merit[player] = (Run(inf, RunEnd.STILL_IN), table)
        return self._tiers(merit)

    def settled_places(self) -> dict[Player, Place]:
        """The places that play has settled so far, best first."""
        merit: dict[Player, _Merit] = {
            player: (Run(inf, RunEnd.OUT), table[:1]) for player, table in self._in_tables.items()
        }
        merit |= {player: (run, ()) for player, run in self.runs.items()}
        places = {}
        for player, place in places_of(self._tiers(merit)).items():
            run = self.runs.get(player)
            if run is None:
                if self._are_tables_decided:
                    places[player] = place
            elif run.end is not RunEnd.STILL_IN and run.round > self._earliest_open_round:
                places[player] = place
            elif run.end is RunEnd.OUT:
                places[player] = self._place_of_losers(run.round)
        return dict(sorted(places.items(), key=lambda item: item[1]))

    @cached_property
    def runs(self) -> Mapping[Player, Run]:
        """How far each player with a seat in the playoff has come."""
        runs = {
            player: Run(self._round_of(slot), self._run_end(player, match))
            for slot, match in self._filled_slots  # a later match overwrites an earlier one
            for player in match.known_players
        }
        if self.playoff and self._bracket.third and (third := self.playoff.settles.get(self._bracket.third)):
            runs[third] = Run(_THIRD_PLACE_MATCH, RunEnd.WON)
        return runs

    def is_sure_of(self, player: Player, place: int) -> bool:
        """Whether the player is still in the playoff, and cannot end below this place."""
        run = self.runs.get(player)
        if run is None or run.end is not RunEnd.STILL_IN:
            return False
        return (_SEMI_FINAL if run.round == _THIRD_PLACE_MATCH else run.round) <= place

    @cached_property
    def _unbeaten(self) -> Mapping[Player, int]:
        """Where a loss is not the end: the round reached by each player who is still in and has no loss.

        They stand ahead of all who have lost, however far those have come since, so that a loss lifts nobody.
        """
        if not (self.playoff and self._bracket.drops):
            return {}
        return {
            player: matches[-1].round
            for player, matches in self.playoff.by_player.items()
            if self.runs[player].end is RunEnd.STILL_IN and all(m.winner == player for m in matches[:-1])
        }

    @cached_property
    def _final(self) -> Match | None:
        """The final, once it has a winner. Of two finals, it is the first."""
        return next((match for _, match in self._filled_slots if match.id == FINAL and match.winner), None)

    @cached_property
    def playoff_counts(self) -> bool:
        """Whether the playoff bears on the places: only once it has a result, or every table is decided."""
        return self._has_playoff_result or self._are_tables_decided

    @cached_property
    def runs_at_the_end(self) -> Mapping[Player, Run]:
        """The runs as they count if nothing more is played."""
        if not self.playoff_counts:
            return {}
        open_round = self._earliest_open_round
        runs = dict(self._seats_of_unfinished_tables()) | dict(self.runs)
        for player, run in runs.items():
            if run.end is RunEnd.ABSENT:
                continue
            if run.round < open_round and not self._has_playoff_result:
                runs[player] = Run(open_round, run.end)  # a bye alone is no merit
            elif run.round == _THIRD_PLACE_MATCH < open_round:  # the other semi-final is still open
                runs[player] = Run(_SEMI_FINAL, RunEnd.OUT)
        return runs | dict(_runs_of_leavers(runs, open_round))

    def _seats_of_unfinished_tables(self) -> Iterator[tuple[Player, Run]]:
        """The runs of those who lead an unfinished table, and so take its playoff seats at an early end."""
        first_round = {source: slot.round for slot in self._bracket.slots for source in slot.sources}
        for group in self.groups:
            here = (row.player for row in group.standings if self.entries[row.player].is_active)
            for place, player in enumerate(
                islice(here, 0 if group.qualification else group.advance), start=1
            ):
                yield player, Run(first_round[Seat(group.name, place)], RunEnd.STILL_IN)

    @cached_property
    def _in_tables(self) -> Mapping[Player, tuple[float, ...]]:
        """Compares the players of all tables, and keeps the order within each.

        Decided tables go by place first. A place in an unfinished one says little, so those go by how far a
        player stands above or below level, which does not depend on the table's size.
        """
        merit: dict[Player, tuple[float, ...]] = {}
        for group in self.groups:
            all_level = self.level * (len(group.members) - 1)
            for total, rows in groupby(group.standings, key=lambda row: row.total):
                for level_ahead, row in enumerate(rows):
                    if row.place and self._are_tables_decided:
                        merit[row.player] = (row.place, all_level - total)
                    elif row.place:
                        merit[row.player] = (all_level - total, level_ahead)
        return merit

    def _tiers(self, merit: Mapping[Player, _Merit]) -> list[Tier]:
        placed = sorted((p for p in merit if not self.entries[p].is_unplaced), key=lambda p: (merit[p], p))
        return [
            Tier(list(players), run.end is RunEnd.STILL_IN)
            for (run, _), players in groupby(placed, key=merit.__getitem__)
        ]

    def _run_end(self, player: Player, match: Match) -> RunEnd:
        if match.result is None:
            return RunEnd.ABSENT if self.entries[player].withdrawal else RunEnd.STILL_IN
        if player in match.result.outcome.absent:
            return RunEnd.ABSENT
        return RunEnd.WON if player == match.winner else RunEnd.OUT

    def _round_of(self, slot: Slot) -> float:
        """Returns the round in which this slot's players go out, if they win no more."""
        if slot.stage is MatchKind.BRONZE:
            return _THIRD_PLACE_MATCH
        return self._bracket.drops.get(slot.id, slot).round

    def _place_of_losers(self, round_: float) -> Place:
        """The place that the losers of an unfinished round share, behind all who will go on."""
        losers = sum(
            slot.round == round_ and slot.id not in self._bracket.drops
            for slot, match in self._filled_slots
            if match.result is None or match.was_played
        )
        unplaced = [run for player, run in self.runs.items() if self.entries[player].is_unplaced]
        ahead = self._bracket.places_after(round_) - sum(run.round < round_ for run in unplaced)
        return Place(ahead + 1, ahead + losers - unplaced.count(Run(round_, RunEnd.OUT)))

    @cached_property
    def _earliest_open_round(self) -> float:
        """The earliest round with an open match, the one for third place aside; 0 once the final is over."""
        unsettled = (slot for slot, match in self._filled_slots if not match.result)
        return max((self._round_of(s) for s in unsettled if s.stage is not MatchKind.BRONZE), default=0)

    @cached_property
    def _has_playoff_result(self) -> bool:
        results = (match.result for _, match in self._filled_slots if match.result)
        return any(result.entered or result.outcome.absent for result in results)

    @cached_property
    def _are_tables_decided(self) -> bool:
        return all(group.is_played_out for group in self.groups)

    @property
    def _bracket(self) -> Bracket:
        return self.playoff.bracket if self.playoff else Bracket(0, ())

    @cached_property
    def _filled_slots(self) -> Sequence[tuple[Slot, Match]]:
        return list(zip(self._bracket.slots, self.playoff.matches if self.playoff else (), strict=True))
