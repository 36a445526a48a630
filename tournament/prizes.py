"""Who gets the prizes (9.1), overall and in each category. Each prize has at most one holder."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from tournament.entry import Player
from tournament.match import Match
from tournament.ranking import Place, Tier, places_of
from tournament.scoring import difference
from tournament.seeds import Seeds

PRIZES = 3

Podium = tuple[Player | None, Player | None, Player | None]


class Tally(NamedTuple):
    """One player's matches. Only those that were played count as won, drawn or lost."""

    won: int
    drawn: int
    lost: int
    difference: int | None  # None if the discs of a match were not counted
    missed_any: bool
    missed_playoff: bool  # and has not played in it since, as one can in a losers' bracket


class Bar(StrEnum):
    """Why a player can get no prize."""

    MISSED_PLAYOFF = auto()
    NEVER_PLAYED = auto()
    NOTHING_WON = auto()  # this bars only a medal, and only at an early end


class PartedBy(StrEnum):
    """The steps that part players who share a place, in their order."""

    WINS = auto()  # less losses
    DIFFERENCE = auto()
    LOT = auto()


class Parting(NamedTuple):
    """Two players shared a place, and a prize went to one of them."""

    ahead: Player
    behind: Player
    by: PartedBy


@dataclass(frozen=True, slots=True)
class FinalOrder:
    """The one list of places from which every table, message and document is read."""

    places: Mapping[Player, Place]  # best first
    podium: Podium
    partings: Sequence[Parting]


def tally_of(player: Player, matches: Iterable[Match]) -> Tally:
    done = [(match, match.result.outcome) for match in matches if match.result]
    played = [outcome for match, outcome in done if match.was_played]
    missed = [match for match, outcome in done if player in outcome.absent]
    owed = [match for match in missed if not match.is_second_final]  # a finalist may concede that one
    came_or_not = [match for match, _ in done if match.round and (match.was_played or match in owed)]
    won, drawn = sum(o.winner == player for o in played), sum(o.is_draw for o in played)
    is_counted = all(outcome.discs or outcome.sets for outcome in played)
    return Tally(
        won,
        drawn,
        lost=len(played) - won - drawn,
        difference=sum(difference(player, outcome) for outcome in played) if is_counted else None,
        missed_any=bool(missed),
        missed_playoff=bool(came_or_not) and not came_or_not[-1].was_played,
    )


@dataclass(frozen=True)
class Jury:
    """Turns an order in which places may be shared into one in which each prize has one holder."""

    tallies: Mapping[Player, Tally]
    seeds: Seeds
    ended_early: bool

    def bar_to_prize(self, player: Player) -> Bar | None:
        tally = self.tallies[player]
        if tally.missed_playoff:
            return Bar.MISSED_PLAYOFF
        return None if tally.won or tally.drawn or tally.lost else Bar.NEVER_PLAYED

    def bar_to_medal(self, player: Player) -> Bar | None:
        tally = self.tallies[player]
        has_won_nothing = self.ended_early and not (tally.won or tally.drawn)
        return self.bar_to_prize(player) or (Bar.NOTHING_WON if has_won_nothing else None)

    def overall(self, tiers: Iterable[Tier]) -> FinalOrder:
        """The final order of all players. A medal whose place is held by a barred player is not awarded."""
        return self._order(tiers, self.bar_to_medal)

    def among(self, places: Mapping[Player, Place]) -> FinalOrder:
        """The order within a category, from its players' final places.

        Those who stayed away are passed over. Those whom an early end gave no match keep their place, with
        no prize, so that losing never wins more than waiting.
        """

        def keeps_place(player: Player) -> bool:
            return not self.bar_to_prize(player) or (self.ended_early and not self.tallies[player].missed_any)

        kept = filter(keeps_place, places)
        return self._order((Tier(list(level)) for _, level in groupby(kept, places.get)), self.bar_to_prize)

    def _order(self, tiers: Iterable[Tier], bar: Callable[[Player], Bar | None]) -> FinalOrder:
        parted: list[Tier] = []
        partings: list[Parting] = []
        prizes_left = PRIZES
        for tier in tiers:
            steps = self._steps([player for player in tier.players if not bar(player)])
            in_order = sorted(steps, key=steps.__getitem__)
            partings += list(_partings(in_order, steps))[:prizes_left]
            alone = in_order if tier.was_still_in else in_order[:prizes_left]
            sharing = [player for player in tier.players if player not in alone]
            parted += [*(Tier([player]) for player in alone), Tier(sharing)]
            prizes_left = max(0, prizes_left - len(tier.players))
        places = places_of(parted)
        holders = {place.first: player for player, place in places.items() if not bar(player)}
        return FinalOrder(places, (holders.get(1), holders.get(2), holders.get(3)), partings)

    def _steps(self, level: Sequence[Player]) -> dict[Player, tuple[int, int, str]]:
        """Gives the players' merits at each step of `PartedBy`, less being better.

        Uncounted discs part nobody.
        """
        tallies = {player: self.tallies[player] for player in level}
        uncounted = {tally.lost - tally.won for tally in tallies.values() if tally.difference is None}
        return {
            player: (
                tally.lost - tally.won,
                0 if tally.lost - tally.won in uncounted else -(tally.difference or 0),
                self.seeds.lot_of(player),
            )
            for player, tally in tallies.items()
        }


def _partings(in_order: Sequence[Player], steps: Mapping[Player, Sequence[object]]) -> Iterator[Parting]:
    for ahead, behind in pairwise(in_order):
        compared = zip(PartedBy, steps[ahead], steps[behind], strict=True)
        yield Parting(ahead, behind, next(step for step, one, other in compared if one != other))
