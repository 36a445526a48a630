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
        """Every score that a winner can have, the shortest first."""
        return [
            (won, lost)
            for won in range(self._needed, self.sets + 1)
            for lost in range(self.sets - won + 1)
            if won + lost == self.sets or not self.plays_all
        ]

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
