"""The points that a match gives in a table."""

from dataclasses import dataclass
from typing import Literal

from tournament.entry import Player
from tournament.match import Outcome

ScoringKind = Literal["regulation", "match", "sets"]

NO_SHOW = 0
_WIN = 2
_DRAW = 1
_REGULATION_LOSS = 1  # 7.9


@dataclass(frozen=True, slots=True)
class Scoring:
    kind: ScoringKind = "regulation"
    sets: int = 1  # of one match

    @property
    def clean_win(self) -> int:
        """The most that a match gives. A bye and a walkover give it too."""
        return self.sets if self.kind == "sets" else _WIN

    @property
    def clean_loss(self) -> int:
        """The least that a match gives to someone who plays it."""
        return _REGULATION_LOSS if self.kind == "regulation" else 0

    @property
    def level(self) -> float:
        """Half of what two players share in a match. Each is credited with it when the match is dropped."""
        return (self.clean_win + self.clean_loss) / 2

    @property
    def is_win_or_lose(self) -> bool:
        """Whether every played match gives either a clean win's points or a clean loss's."""
        return self.sets == 1 or (self.kind != "sets" and self.sets % 2 == 1)

    def points(self, player: Player, outcome: Outcome) -> int:
        if player in outcome.absent:
            return NO_SHOW
        if self.kind == "sets" and (score := outcome.sets_of(player)):
            return score[0]
        if outcome.is_draw:
            return _DRAW
        return self.clean_win if player == outcome.winner else self.clean_loss


def difference(player: Player, outcome: Outcome) -> int:
    """The player's margin: in sets if the match has several, or else in the discs that the loser had left."""
    if score := outcome.sets_of(player):
        return score[0] - score[1]
    discs = outcome.discs or 0
    return discs if player == outcome.winner else -discs
