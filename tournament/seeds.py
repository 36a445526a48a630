"""Randomness that anyone can check afterwards with SHA-256 alone (8.4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from tournament.entry import Player


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Seeds:
    """The secrets behind the draw and the lots. Until each is revealed, only its digest is published."""

    draw: str  # revealed by the draw
    lots: str  # revealed at the end, so that nobody can play toward a known lot

    def lot_of(self, player: Player) -> str:
        return digest(f"{self.lots}:lot:{player}")

    @property
    def check_in_code(self) -> str:
        return digest(f"{self.lots}:check-in")[:12]


def draw_order(seed: str, draw_number: int, players: Iterable[Player]) -> tuple[Player, ...]:
    return tuple(sorted(players, key=lambda player: digest(f"{seed}:draw:{draw_number}:{player}")))


def deal(order: tuple[Player, ...], groups: int, first: int = 0) -> dict[str, tuple[Player, ...]]:
    """Deals the players into groups like cards: one to A, one to B, and round again."""
    return {group_name(first + index): order[index::groups] for index in range(groups)}


def group_name(index: int) -> str:
    """Names the groups A to Z, then AA, AB and so on."""
    before, letter = divmod(index, 26)
    return (group_name(before - 1) if before else "") + chr(ord("A") + letter)
