"""What a player still needs to get out of their group.

A certainty here survives any result, no-show and tie-break still to come. A no-show scores nothing (7.9), so
nobody is owed even the loser's point. Only a correction or a withdrawal can overturn it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from tournament.entry import Player
from tournament.match import MatchKind
from tournament.scoring import Scoring
from tournament.stages.group import Group
from tournament.state import Tournament


class Verdict(StrEnum):
    THROUGH = auto()
    OUT = auto()
    NEEDS_WINS = auto()
    NEEDS_HELP = auto()  # possible, but it depends on other results or on tie-breaks
    OPEN = auto()  # possible; with draws or set points, we do not work out what it takes


@dataclass(frozen=True, slots=True)
class Prospect:
    verdict: Verdict
    wins_needed: int | None = None  # against any opponents, if no match is missed; 0 if turning up will do


def prospect(tournament: Tournament, player: Player) -> Prospect | None:
    """The player's chances of reaching the playoff, or None if there is no table or no playoff."""
    group = tournament.group_of(player)
    if group is None or not group.advance:
        return None
    if group.qualification:
        return Prospect(Verdict.THROUGH if group.seat_of(player) else Verdict.OUT)
    if tournament.entries[player].withdrawal:
        return Prospect(Verdict.OUT)
    rivals = [p for p in group.members if p != player and not tournament.entries[p].withdrawal]
    seats = group.advance
    if not group.keeps_playing_order:
        return None  # a Swiss's matches are not known ahead, and its tie-breaks move with every result
    if not any(match.is_open for match in group.matches if match.stage is MatchKind.GROUP):
        return _during_deciders(group, player, rivals, seats)
    return _Race(group, player, rivals, tournament.settings.points).prospect()


def _during_deciders(group: Group, player: Player, rivals: Sequence[Player], seats: int) -> Prospect:
    places = {standing.player: standing.place for standing in group.standings if standing.place}
    ahead = sum(places[rival] < places[player] for rival in rivals)
    level = sum(places[rival] == places[player] for rival in rivals)
    if ahead >= seats:
        return Prospect(Verdict.OUT)
    if ahead + level < seats:
        return Prospect(Verdict.THROUGH)
    return Prospect(Verdict.NEEDS_WINS, 1) if level == 1 else Prospect(Verdict.NEEDS_HELP)


class _Race:
    """An unfinished round robin as one player sees it. Being level on points is never taken as safe."""

    def __init__(self, group: Group, player: Player, rivals: Sequence[Player], scoring: Scoring) -> None:
        self._player, self._rivals, self._seats = player, rivals, group.advance
        self._win, self._loss, self._is_win_or_lose = (
            scoring.clean_win,
            scoring.clean_loss,
            scoring.is_win_or_lose,
        )
        self._points = {standing.player: standing.total for standing in group.standings}
        self._to_meet: dict[Player, set[Player]] = {member: set() for member in group.members}
        for one, other in (match.known_players for match in group.matches if match.is_open):
            self._to_meet[one].add(other)
            self._to_meet[other].add(one)

    def prospect(self) -> Prospect:
        points, left = self._points[self._player], len(self._to_meet[self._player])
        if sum(self._points[rival] > points + left * self._win for rival in self._rivals) >= self._seats:
            return Prospect(Verdict.OUT)
        if not self._can_be_caught(points, defeats=left):
            return Prospect(Verdict.THROUGH)
        if not self._is_win_or_lose:
            return Prospect(Verdict.OPEN)
        for wins in range(left + 1):
            if not self._can_be_caught(
                points + wins * self._win + (left - wins) * self._loss, defeats=left - wins
            ):
                return Prospect(Verdict.NEEDS_WINS, wins)
        return Prospect(Verdict.NEEDS_HELP)

    def _can_be_caught(self, points: float, defeats: int, pack: tuple[Player, ...] = ()) -> bool:
        """Whether enough rivals to take every seat can all reach these points, given the player's defeats."""
        if len(pack) == self._seats:
            return True
        untried = self._rivals[self._rivals.index(pack[-1]) + 1 :] if pack else self._rivals
        return any(
            self._can_be_caught(points, defeats, (*pack, rival))
            for rival in untried
            if self._can_all_reach(points, defeats, (*pack, rival))
        )

    def _can_all_reach(self, points: float, defeats: int, pack: tuple[Player, ...]) -> bool:
        # Hall's condition: no part of the pack may need more wins than its matches can give.
        parts = (part for size in range(1, len(pack) + 1) for part in combinations(pack, size))
        return all(
            sum(self._shortfall(rival, points) for rival in part)
            <= self._most_wins(part, defeats) * (self._win - self._loss)
            for part in parts
        )

    def _shortfall(self, rival: Player, points: float) -> float:
        """The points that a rival would lack after losing every match left."""
        return points - self._points[rival] - len(self._to_meet[rival]) * self._loss

    def _most_wins(self, part: tuple[Player, ...], defeats: int) -> int:
        pairings = sum(len(self._to_meet[rival]) for rival in part)
        between_them = sum(other in self._to_meet[one] for one, other in combinations(part, 2))
        against_player = sum(self._player in self._to_meet[rival] for rival in part)
        return pairings - between_them - max(0, against_player - defeats)
