"""The order of a group: points (7.9), then the house rules' tie-breaks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from tournament.entry import Player
from tournament.match import Match, Outcome
from tournament.scoring import disc_difference, points_for


class Criterion(StrEnum):
    POINTS = auto()
    HEAD_TO_HEAD = auto()
    DISCS_BETWEEN = auto()
    DISCS_OVERALL = auto()
    DECIDER = auto()
    LOT = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    place: int
    played: int  # matches with a result, no-shows included
    wins: int
    points: int
    discs: int
    decided_by: Criterion | None  # None while the place is shared


Scores = Mapping[Player, int]
Tier = tuple[Sequence[Player], Criterion | None]
LastResort = Callable[[Sequence[Player], Sequence[Player]], tuple[Criterion, Scores] | None]
"""Given the level players and those ahead of them, scores that part them; None if that must wait."""


def _totals(
    players: Sequence[Player], matches: Sequence[Match], score: Callable[[Player, Outcome], int]
) -> Scores:
    return {
        player: sum(score(player, m.result.outcome) for m in matches if m.result and player in m.players)
        for player in players
    }


def _among(players: Sequence[Player], matches: Sequence[Match]) -> list[Match]:
    return [match for match in matches if all(player in players for player in match.players)]


def _discs(players: Sequence[Player], matches: Sequence[Match]) -> Scores:
    uncounted = any(m.result and m.was_played and m.result.outcome.discs is None for m in matches)
    return dict.fromkeys(players, 0) if uncounted else _totals(players, matches, disc_difference)


def _head_to_head(level: Sequence[Player], matches: Sequence[Match]) -> Scores:
    return _totals(level, _among(level, matches), points_for)


def _discs_between(level: Sequence[Player], matches: Sequence[Match]) -> Scores:
    return _discs(level, _among(level, matches))


def _discs_overall(level: Sequence[Player], matches: Sequence[Match]) -> Scores:
    return _discs(level, [match for match in matches if any(player in level for player in match.players)])


TIE_BREAKS = (
    (Criterion.HEAD_TO_HEAD, _head_to_head),
    (Criterion.DISCS_BETWEEN, _discs_between),
    (Criterion.DISCS_OVERALL, _discs_overall),
)


def rank(
    members: Sequence[Player], matches: Sequence[Match], last_resort: LastResort
) -> tuple[Standing, ...]:
    """Best first. Until every match has a result, players level on points share a place."""
    is_complete = all(match.result for match in matches)
    ahead: list[Player] = []

    def separate(level: Sequence[Player]) -> tuple[Criterion, Scores] | None:
        for criterion, tie_break in TIE_BREAKS:
            scores = tie_break(level, matches)
            if len(set(scores.values())) > 1:
                return criterion, scores
        return last_resort(level, ahead)

    def tiers(players: Sequence[Player], criterion: Criterion, scores: Scores) -> Iterator[Tier]:
        for _, run in groupby(sorted(players, key=lambda player: -scores[player]), key=scores.get):
            level = list(run)
            if len(level) == 1:
                yield level, criterion
            elif is_complete and (step := separate(level)):
                yield from tiers(level, *step)  # those still level start again from the first step
            else:
                yield level, None

    points = _totals(members, matches, points_for)
    played = _totals(members, matches, lambda _player, _outcome: 1)
    wins = _totals(members, matches, lambda player, outcome: player == outcome.winner)
    discs = _totals(members, matches, disc_difference)
    standings: list[Standing] = []
    for level, criterion in tiers(members, Criterion.POINTS, points):
        place = len(ahead) + 1
        shown = sorted(level, key=lambda player: (-wins[player], -discs[player]))  # within a shared place
        standings += [Standing(p, place, played[p], wins[p], points[p], discs[p], criterion) for p in shown]
        ahead += level
    return tuple(standings)
