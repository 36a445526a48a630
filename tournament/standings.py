"""The order of a group: points (7.9), then the house rules' tie-breaks."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import groupby

from tournament.entry import Entry, Player
from tournament.match import Match, Outcome
from tournament.scoring import Scoring, difference
from tournament.swiss.order import TieBreaks


class Criterion(StrEnum):
    POINTS = auto()
    HEAD_TO_HEAD = auto()
    DISCS_BETWEEN = auto()
    DISCS_OVERALL = auto()
    BUCHHOLZ = auto()
    BERGER = auto()
    PROGRESSIVE = auto()
    DECIDER = auto()
    LOT = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    place: int | None  # None for someone who is disqualified, or whose results are struck
    played: int  # matches with a result, no-shows included
    wins: int
    points: int
    discs: int  # the difference; of sets, where a match has several
    decided_by: Criterion | None  # None while the place is shared
    swiss: TieBreaks | None = None
    credit: float = 0  # for dropped matches

    @property
    def total(self) -> float:
        """What the table is ordered by."""
        return self.points + self.credit


Scores = Mapping[Player, float]
Tier = tuple[Sequence[Player], Criterion | None]
LastResort = Callable[[Sequence[Player], Sequence[Player]], tuple[Criterion, Scores] | None]
"""Given the level players and those ahead of them, scores that part them; None if that must wait."""


def _totals(
    players: Sequence[Player], matches: Sequence[Match], score: Callable[[Player, Outcome], int]
) -> Mapping[Player, int]:
    return {
        player: sum(score(player, m.result.outcome) for m in matches if m.result and player in m.players)
        for player in players
    }


def _among(players: Sequence[Player], matches: Sequence[Match]) -> list[Match]:
    return [match for match in matches if all(player in players for player in match.players)]


def _discs(players: Sequence[Player], matches: Sequence[Match]) -> Scores:
    played = (match.result.outcome for match in matches if match.result and match.was_played)
    uncounted = any(outcome.discs is None and outcome.sets is None for outcome in played)
    return dict.fromkeys(players, 0) if uncounted else _totals(players, matches, difference)


def _head_to_head(level: Sequence[Player], matches: Sequence[Match], scoring: Scoring) -> Scores:
    between = _among(level, matches)
    points, credit = _totals(level, between, scoring.points), _credits(level, between, scoring)
    return {player: points[player] + credit[player] for player in level}


def _credits(players: Sequence[Player], matches: Sequence[Match], scoring: Scoring) -> Scores:
    """Each player's credit for the matches with no result, which a final table counts as level."""
    dropped = [match for match in matches if match.result is None]
    return {player: scoring.level * sum(player in match.players for match in dropped) for player in players}


def _discs_between(level: Sequence[Player], matches: Sequence[Match]) -> Scores:
    return _discs(level, _among(level, matches))


def _discs_overall(level: Sequence[Player], matches: Sequence[Match]) -> Scores:
    return _discs(level, [match for match in matches if any(player in level for player in match.players)])


def _tie_breaks(
    level: Sequence[Player], matches: Sequence[Match], scoring: Scoring
) -> Iterator[tuple[Criterion, Scores]]:
    """The level players' scores under each tie-break, in the order in which they apply."""
    yield Criterion.HEAD_TO_HEAD, _head_to_head(level, matches, scoring)
    yield Criterion.DISCS_BETWEEN, _discs_between(level, matches)
    yield Criterion.DISCS_OVERALL, _discs_overall(level, matches)


def rank(
    members: Sequence[Player],
    matches: Sequence[Match],
    scoring: Scoring,
    last_resort: LastResort,
    *,
    is_final: bool,
    unplaced: Collection[Player] = (),
) -> tuple[Standing, ...]:
    """Orders a table, best first. Until it is final, players level on points share a place.

    A tie with only the `unplaced` decides no place, so its tie-break is not named.
    """
    ahead: list[Player] = []

    def separate(level: Sequence[Player]) -> tuple[Criterion, Scores] | None:
        for criterion, scores in _tie_breaks(level, matches, scoring):
            if len(set(scores.values())) > 1:
                return criterion, scores
        return last_resort(level, ahead)

    def tiers(players: Sequence[Player], criterion: Criterion, scores: Scores) -> Iterator[Tier]:
        for _, run in groupby(sorted(players, key=lambda player: -scores[player]), key=scores.get):
            level = list(run)
            if len(level) == 1:
                yield level, criterion
            elif is_final and (step := separate(level)):
                is_contested = sum(player not in unplaced for player in level) > 1
                for tier, by in tiers(level, *step):  # those still level start again from the first step
                    yield tier, by if is_contested or by is None else criterion
            else:
                yield level, None

    points = _totals(members, matches, scoring.points)
    played = _totals(members, matches, lambda _player, _outcome: 1)
    wins = _totals(members, matches, lambda player, outcome: player == outcome.winner)
    discs = _totals(members, matches, difference)
    credit = _credits(members, [match for match in matches if is_final or match.is_dropped], scoring)
    standings: list[Standing] = []
    for level, criterion in tiers(members, Criterion.POINTS, {p: points[p] + credit[p] for p in members}):
        place = len(ahead) + 1
        shown = sorted(level, key=lambda player: (-wins[player], -discs[player]))  # within a shared place
        standings += [
            Standing(p, place, played[p], wins[p], points[p], discs[p], criterion, credit=credit[p])
            for p in shown
        ]
        ahead += level
    return tuple(standings)


def with_unplaced_last(
    standings: Sequence[Standing], entries: Mapping[Player, Entry]
) -> tuple[Standing, ...]:
    """Takes the places from those who may have none. The others keep their order, and move up."""
    unplaced = [row for row in standings if entries[row.player].is_unplaced]
    if not unplaced:
        return tuple(standings)
    vacated = [row.place for row in unplaced if row.place]
    moved_up = (
        replace(row, place=row.place - sum(place < row.place for place in vacated))
        for row in standings
        if row.place and row not in unplaced
    )
    return (*moved_up, *(replace(row, place=None, decided_by=None) for row in unplaced))
