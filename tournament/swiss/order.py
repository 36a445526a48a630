"""The tie-breaks of a Swiss field, which part players who are level on points.

Every value is a multiple of a quarter, so floats hold them exactly, and can be compared for equality.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from tournament.entry import Player


@dataclass(frozen=True, slots=True)
class Game:
    """What one round brought one player."""

    opponent: Player | None
    points: int
    share: float  # of the match: 1 for a win, 1/2 for a draw, 0 for a loss
    was_played: bool  # false for a bye, a no-show by either player, and a round missed
    credit: float | None = None  # in place of points, if the match or the bye was dropped

    @property
    def worth(self) -> float:
        return self.points if self.credit is None else self.credit


@dataclass(frozen=True, slots=True)
class TieBreaks:
    """One player's tie-breaks, in the order in which they apply. More is better."""

    buchholz: float  # the sum of the opponents' points
    berger: float  # the same, with each opponent weighed by the share of the match that one took
    progressive: float  # the sum of one's own points after each round


def tie_breaks(
    games: Mapping[Player, Sequence[Game]], left_after: Mapping[Player, int], clean_win: int
) -> Mapping[Player, TieBreaks]:
    """Works out every player's tie-breaks.

    `games` has one game for each player and round so far, whether or not they were in it.
    `left_after` gives each leaver's last round, and `clean_win` the points for winning every set.
    """
    strengths = {
        player: _strength(own, left_after.get(player, len(own)), clean_win) for player, own in games.items()
    }
    return {player: _tie_breaks_of(own, strengths) for player, own in games.items()}


def _strength(games: Sequence[Game], last_round: int, clean_win: int) -> float:
    """Returns a player's points as their opponents' tie-breaks count them.

    Rounds after leaving count as draws, so that nobody falls behind because an opponent went home.
    """
    before_leaving, after_leaving = games[:last_round], games[last_round:]
    return _points(before_leaving) + len(after_leaving) * clean_win / 2


def _tie_breaks_of(games: Sequence[Game], strengths: Mapping[Player, float]) -> TieBreaks:
    own_points = _points(games)

    def opposition(game: Game) -> float:
        """Returns the opponent's strength. In a round that was not played, one's own points stand in."""
        return strengths[game.opponent] if game.was_played and game.opponent is not None else own_points

    return TieBreaks(
        buchholz=sum(opposition(game) for game in games),
        berger=sum(opposition(game) * game.share for game in games),
        progressive=sum(accumulate(game.worth for game in games)),
    )


def _points(games: Sequence[Game]) -> float:
    return sum(game.worth for game in games)
