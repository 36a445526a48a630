"""Who took part in each of a club's tournaments, and their final places.

These are stored, and not derived, so that no later change of the rules rewrites a season.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NewType

from tournament.club.regular import RegularId
from tournament.entry import Player
from tournament.progress import Phase
from tournament.settings import SeasonSettings
from tournament.state import Tournament

StageId = NewType("StageId", int)


@dataclass(frozen=True, slots=True)
class Placing:
    """One player's final place. A shared place is given as the first of those that it spans."""

    regular: RegularId
    place: int  # within the division
    category: str = ""
    category_place: int = 0  # 0 without a category
    division: str | None = None  # the category that played apart; None for the main field


@dataclass(frozen=True, slots=True)
class ClubStage:
    """One tournament as the club remembers it, whether the bot ran it or it was played on paper."""

    id: StageId
    title: str
    day: date  # for a stage that was played on paper, the day on which it was added
    season: SeasonSettings | None = None
    placings: tuple[Placing, ...] = ()  # best first; none until it is finished
    tournament_id: int | None = None
    entrants: Mapping[Player, RegularId] = field(default_factory=dict)
    is_left_out: bool = False
    is_amended: bool = False  # then its places may differ from those in the tournament's own documents

    @property
    def counts(self) -> bool:
        """Whether it gives points in a season."""
        return bool(self.season and self.placings) and not self.is_left_out

    @property
    def is_on_paper(self) -> bool:
        return self.tournament_id is None

    @property
    def regulars(self) -> set[RegularId]:
        return {*self.entrants.values(), *(placing.regular for placing in self.placings)}

    def placing_of(self, regular: RegularId) -> Placing | None:
        return next((placing for placing in self.placings if placing.regular == regular), None)


def placings_of(tournament: Tournament, entrants: Mapping[Player, RegularId]) -> tuple[Placing, ...]:
    """Gives the places of a finished tournament. Someone who played no match has none."""
    if tournament.phase is not Phase.FINISHED:
        return ()
    played = (p for p in tournament.places if any(match.was_played for match in tournament.matches_of(p)))
    return ranked(_placing(tournament, player, entrants[player]) for player in played)


def _placing(tournament: Tournament, player: Player, regular: RegularId) -> Placing:
    """Gives a player's placing, with a `category_place` that only serves `ranked` to part those who share."""
    division = tournament.division_of(player).division_name or None
    category = division or tournament.entries[player].category
    order = tournament.category_orders.get(category)
    for_prizes = order.places.get(player) if order else None
    among = for_prizes.first if for_prizes else len(tournament.places)
    return Placing(regular, tournament.places[player].first, category, among, division)


def ranked(placings: Iterable[Placing]) -> tuple[Placing, ...]:
    """Sorts the placings, and counts each one's place within its category afresh.

    Those who share a place keep the order of their `category_place`, since a prize may have parted them.
    """

    def merit(placing: Placing) -> tuple[bool, int, int]:
        return placing.division is None, placing.place, placing.category_place

    in_order = sorted(placings, key=merit)
    merits = defaultdict(list)
    for placing in in_order:
        merits[placing.category].append(merit(placing))
    counted = (
        replace(p, category_place=bisect_left(merits[p.category], merit(p)) + 1 if p.category else 0)
        for p in in_order
    )
    return tuple(sorted(counted, key=lambda placing: placing.division or ""))
