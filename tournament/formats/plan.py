"""What the draw fixes: the format, and the order in which chance put the players."""

from dataclasses import dataclass
from datetime import datetime

from tournament.entry import Player
from tournament.seeds import deal


@dataclass(frozen=True, slots=True)
class Format:
    groups: int
    advance: int


@dataclass(frozen=True, slots=True)
class Draw:
    number: int
    at: datetime
    order: tuple[Player, ...]
    format: Format
    latecomers: tuple[tuple[Player, str], ...] = ()  # each with the group that they joined
    standbys: tuple[Player, ...] = ()  # from the waiting list, in the seats of those who stayed away

    @property
    def players(self) -> tuple[Player, ...]:
        return (*self.order, *(player for player, _ in self.latecomers))

    def members(self) -> dict[str, tuple[Player, ...]]:
        groups = deal(self.order, self.format.groups)
        for player, group in self.latecomers:
            groups[group] += (player,)
        return groups
