"""How long a match is, and the scores that it can have."""

from dataclasses import dataclass
from math import comb

from tournament.match import Score

MAX_SETS = 9


@dataclass(frozen=True, slots=True)
class Length:
    sets: int = 1
    plays_all: bool = False  # or else play may stop once the match is decided

    @property
    def can_be_drawn(self) -> bool:
        return self.sets % 2 == 0

    @property
    def wins(self) -> list[Score]:
        """Every score that a winner can have, the shortest first.

        A best-of match ends once it is decided. An even number of sets may also be played to the last.
        """
        most = self.sets if self.plays_all or self.can_be_drawn else self._needed
        return [
            (won, lost)
            for won in range(self._needed, most + 1)
            for lost in range(self.sets - won + 1)
            if won + lost == self.sets or not self.plays_all
        ]

    @property
    def unfinished(self) -> list[Score]:
        """Every score at which the match still goes on, and so at which a player can give up."""
        scores = ((one, played - one) for played in range(self.sets) for one in reversed(range(played + 1)))
        return [score for score in scores if not self.is_over_at(score)]

    def forfeited_at(self, score: Score) -> int:
        """The sets that the first player is given when the second gives up at this score."""
        left = self.sets - sum(score)
        return left if self.plays_all else min(left, self._needed - score[0])

    @property
    def draw(self) -> Score | None:
        return (self.sets // 2, self.sets // 2) if self.can_be_drawn else None

    @property
    def expected(self) -> float:
        """The sets that equal players take on average. Each set counts by the chance that it is needed."""
        if self.plays_all or self.sets == 1:
            return self.sets
        return sum(
            comb(played, won) / (1 << played)
            for played in range(self.sets)
            for won in range(played + 1)
            if max(won, played - won) < self._needed
        )

    def is_over_at(self, score: Score) -> bool:
        return sum(score) == self.sets or (not self.plays_all and max(score) >= self._needed)

    @property
    def _needed(self) -> int:
        return self.sets // 2 + 1
