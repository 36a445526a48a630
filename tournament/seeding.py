"""Seeding: which players a draw keeps apart, because they are known to be the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, Self

from tournament.entry import Player
from tournament.seeds import draw_order

SeededBy = Literal["season", "rating"]


@dataclass(frozen=True, slots=True)
class Seeding:
    """The seeded players of one draw. It is stored, since ratings and the season's table change later."""

    by: SeededBy
    tiers: tuple[tuple[Player, ...], ...]  # the best first; the players of one tier are level

    @classmethod
    def of(cls, by: SeededBy, ranks: Mapping[Player, float]) -> Self | None:
        """Seeds these players, the lowest rank first. Returns None if there are none."""
        best_first = sorted(ranks, key=lambda player: (ranks[player], player))
        tiers = tuple(tuple(level) for _, level in groupby(best_first, key=ranks.__getitem__))
        return cls(by, tiers) if tiers else None

    @property
    def numbers(self) -> dict[Player, int]:
        """Each seeded player's number, from 1. Level players share one, as they would a place."""
        numbers: dict[Player, int] = {}
        for tier in self.tiers:
            numbers |= dict.fromkeys(tier, len(numbers) + 1)
        return numbers

    def ranked(self, drawn: Sequence[Player]) -> tuple[Player, ...]:
        """Puts the seeded first. Level players, and the unseeded, stay in the order of the draw."""
        numbers = self.numbers
        return tuple(sorted(drawn, key=lambda player: numbers.get(player, len(numbers) + 1)))


def from_pots(ranked: Sequence[Player], groups: int, seed: str, draw_number: int) -> tuple[Player, ...]:
    """Cuts the players into pots that hold one for each group, and shuffles each pot.

    The pots have a shuffle of their own. The draw's order has chosen the unseeded who fill a pot up, so
    using it again would send the seeded to the last groups.
    """
    pots = (ranked[start : start + groups] for start in range(0, len(ranked), groups))
    return tuple(player for pot in pots for player in draw_order(f"{seed}:pots", draw_number, pot))


def by_halves(ranked: Sequence[Player]) -> tuple[Player, ...]:
    """Lines players up so that neighbours are the top half against the bottom half: 1 and 5, 2 and 6 of 8.

    The halves take turns to stand first, which gives the first stroke. An odd one out stays last.
    """
    half = len(ranked) // 2
    pairs = enumerate(zip(ranked[:half], ranked[half : 2 * half], strict=True))
    line = (player for index, pair in pairs for player in (pair[::-1] if index % 2 else pair))
    return (*line, *ranked[2 * half :])
