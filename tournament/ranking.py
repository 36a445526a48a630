"""Everyone's final place: 1, plus the number of players who did better.

Players are sorted by how far they got. Those who got equally far share a place.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from itertools import groupby
from math import inf
from typing import NamedTuple

from tournament.entry import Entry, Player
from tournament.match import Match, MatchKind
from tournament.scoring import difference
from tournament.seeds import Seeds
from tournament.stages.group import Group
from tournament.stages.playoff import Playoff
from tournament.stages.section import Podium
from tournament.standings import Standing

_THIRD_PLACE_MATCH = 3  # as a round, it lies between the final's 2 places and the semi-finals' 4

_Merit = tuple[object, ...]  # less is better


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """From `first` to `last`, which differ when it is shared."""

    first: int
    last: int


class _Fate(IntEnum):
    WON = auto()
    STILL_IN = auto()
    OUT = auto()
    ABSENT = auto()


class _Presence(IntEnum):
    """While the tables are undecided, this counts before the place in them."""

    HAS_RECORD = auto()
    YET_TO_PLAY = auto()
    MISSED_ALL = auto()
    LEFT = auto()


class _Run(NamedTuple):
    """How far a player got. Less is better."""

    round: float  # the places in their last playoff round; infinite for someone who was in none
    fate: _Fate


@dataclass(frozen=True)
class Ranking:
    groups: Sequence[Group]
    playoff: Playoff | None
    entries: Mapping[Player, Entry]
    seeds: Seeds

    def settled_places(self) -> dict[Player, Place]:
        """Those that play has settled so far, best first."""
        runs = self._playoff_runs()
        table_places = self._table_places()
        merit = {player: (inf, place) for player, place in table_places.items()} | runs
        places = {}
        for player, place in _shared(merit).items():
            run = runs.get(player)
            if run is None:
                if self._are_tables_decided:
                    places[player] = place
            elif run.fate is not _Fate.STILL_IN and run.round > self._earliest_open_round:
                places[player] = place
            elif run.fate is _Fate.OUT:
                places[player] = self._place_of_losers(int(run.round))
        return dict(sorted(places.items(), key=lambda item: item[1]))

    def places_if_ended_now(self) -> dict[Player, Place]:
        """Those who are still in are told apart by what they have done so far, and at last by the lot."""
        return _shared(self._merit_in_tables() | self._merit_in_playoff())

    def podium_if_ended_now(self) -> Podium:
        """No prize goes with a shared place, a missed playoff match, or never having come."""
        missed_table = {p for group in self.groups for p in group.members if group.missed_all(p)}
        came_later = {p for match in self._playoff_matches if match.was_played for p in match.known_players}
        absent = self._absent_from_playoff | (missed_table - came_later)
        holders = {
            place: player for player, place in self.places_if_ended_now().items() if player not in absent
        }
        return holders.get(Place(1, 1)), holders.get(Place(2, 2)), holders.get(Place(3, 3))

    def _merit_in_playoff(self) -> dict[Player, _Merit]:
        # Being in a group that happened to finish early is no merit, until the playoff has a result.
        if not (self._are_tables_decided or any(match.entered for match in self._playoff_matches)):
            return {}
        merit: dict[Player, _Merit] = {}
        for player, run in self._playoff_runs(awaiting_bronze=False).items():
            if run.fate is _Fate.STILL_IN:
                merit[player] = (*run, *self._form(player))
            elif player not in self._absent_from_playoff or run.round >= self._earliest_open_round:
                merit[player] = run
            elif self._are_tables_decided:  # has left, so stands behind the last of those still in
                merit[player] = (self._earliest_open_round, _Fate.STILL_IN, inf, run.round)
        return merit

    def _merit_in_tables(self) -> dict[Player, _Merit]:
        seated = self._playoff_runs()
        merit: dict[Player, _Merit] = {}
        for group in self.groups:
            for row in group.standings:
                presence = self._presence(group, row)
                is_in = presence is not _Presence.LEFT and (
                    group.qualification is None or row.player in seated
                )
                form = self._form(row.player) if is_in else ()
                tier = 0 if self._are_tables_decided else presence
                merit[row.player] = (inf, tier, row.place, not is_in, *form)
        return merit

    def _presence(self, group: Group, row: Standing) -> _Presence:
        if self.entries[row.player].withdrawal:
            return _Presence.LEFT
        if group.missed_all(row.player):
            return _Presence.MISSED_ALL
        return _Presence.HAS_RECORD if row.played else _Presence.YET_TO_PLAY

    @cached_property
    def _absent_from_playoff(self) -> set[Player]:
        return {player for player, run in self._playoff_runs().items() if run.fate is _Fate.ABSENT}

    @cached_property
    def _earliest_open_round(self) -> int:
        """On the way to the title; 0 once the final is settled."""
        unsettled = (m for m in self._playoff_matches if not m.result and m.stage is not MatchKind.BRONZE)
        return max((match.round for match in unsettled), default=0)

    @property
    def _playoff_matches(self) -> Sequence[Match]:
        return self.playoff.matches if self.playoff else ()

    @property
    def _are_tables_decided(self) -> bool:
        return all(group.qualification for group in self.groups)

    def _table_places(self) -> dict[Player, int]:
        return {row.player: row.place for group in self.groups for row in group.standings}

    def _playoff_runs(self, *, awaiting_bronze: bool = True) -> dict[Player, _Run]:
        """Without `awaiting_bronze`, a beaten semi-finalist stands behind those still in the other one."""
        runs = {
            player: _Run(
                _THIRD_PLACE_MATCH if match.stage is MatchKind.BRONZE else match.round,
                self._fate(player, match),
            )
            for match in self._playoff_matches  # a later match overwrites an earlier one
            if awaiting_bronze or match.is_paired or match.stage is not MatchKind.BRONZE
            for player in match.known_players
        }
        if self.playoff and (third := self.playoff.settles.get(self.playoff.bracket.third)):
            runs[third] = _Run(_THIRD_PLACE_MATCH, _Fate.WON)
        return runs

    def _fate(self, player: Player, match: Match) -> _Fate:
        if match.result is None:
            return _Fate.ABSENT if self.entries[player].withdrawal else _Fate.STILL_IN
        if player in match.result.outcome.absent:
            return _Fate.ABSENT
        return _Fate.WON if player == match.winner else _Fate.OUT

    def _place_of_losers(self, round_: int) -> Place:
        """While a round is being played, its losers stand behind the half that will go on."""
        losers = sum(m.round == round_ and (m.result is None or m.was_played) for m in self._playoff_matches)
        return Place(round_ // 2 + 1, round_ // 2 + losers)

    def _form(self, player: Player) -> tuple[int, float, float, str]:
        """The place in the group, the points and the difference for each match played, and the lot."""
        lot = self.seeds.lot_of(player)
        for group in self.groups:
            if player in group.members:
                row = group.standing_of(player)
                return row.place, -row.points / max(1, row.played), -row.discs / max(1, row.played), lot
        own = self.playoff.by_player[player] if self.playoff else []
        differences = [difference(player, match.result.outcome) for match in own if match.result]
        return 0, 0, -sum(differences) / max(1, len(differences)), lot


def _shared(merit: Mapping[Player, _Merit]) -> dict[Player, Place]:
    places: dict[Player, Place] = {}
    for _, run in groupby(sorted(merit, key=merit.__getitem__), key=merit.__getitem__):
        level = list(run)
        places |= dict.fromkeys(level, Place(len(places) + 1, len(places) + len(level)))
    return places
