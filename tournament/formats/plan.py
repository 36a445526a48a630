"""What the draw fixes: the format, and the order in which chance and any seeding put the players."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from tournament.entry import Player
from tournament.match import MAIN_FIELD
from tournament.seeding import Seeding
from tournament.seeds import deal, group_name
from tournament.swiss.pairing import Pairing


class FormatKind(StrEnum):
    GROUPS = auto()
    ROUND_ROBIN = auto()
    KNOCKOUT = auto()
    SWISS = auto()
    DOUBLE_ELIMINATION = auto()


@dataclass(frozen=True, slots=True)
class Format:
    groups: int  # the tables of the first stage; a knock-out has none
    advance: int  # from each table to the playoff; 0 for no playoff
    kind: FormatKind = FormatKind.GROUPS
    rounds: int = 0  # of a Swiss
    second_final: bool = False  # in a double elimination, the unbeaten finalist must be beaten twice


@dataclass(frozen=True, slots=True)
class Draw:
    """The draw of one division. The main field's also holds those of the fields apart."""

    number: int
    at: datetime
    order: tuple[Player, ...]
    format: Format
    latecomers: tuple[tuple[Player, str], ...] = ()  # each with their group, or their seat in a knock-out
    standbys: tuple[Player, ...] = ()  # from the waiting list, in the seats of those who stayed away
    rounds: tuple[Pairing, ...] = ()  # a Swiss's; stored, so that no correction re-pairs one that was played
    parts_group_mates: bool = False  # in their first playoff match; false only in a draw of stored format 1
    seeding: Seeding | None = None  # `order` already follows it
    division: str = MAIN_FIELD
    first_group: int = 0  # its groups' letters go on from those of the divisions before it
    apart: tuple["Draw", ...] = ()

    @property
    def parts(self) -> tuple["Draw", ...]:
        """Each division's own draw, the main field's first."""
        return (replace(self, apart=()), *self.apart) if self.apart else (self,)

    def with_part(self, part: "Draw") -> "Draw":
        """The whole draw, with this one in place of its division's."""
        main, *apart = (part if old.division == part.division else old for old in self.parts)
        return replace(main, apart=tuple(apart)) if apart else main

    @property
    def letter(self) -> str:
        """The name of its first table. No other division has it, and a knock-out has one too."""
        return group_name(self.first_group)

    @property
    def everyone(self) -> tuple[Player, ...]:
        """The players of all divisions."""
        return sum((part.players for part in self.apart), self.players)

    @property
    def players(self) -> tuple[Player, ...]:
        """The players of this division, with its latecomers."""
        return (*self.order, *(player for player, _ in self.latecomers))

    def dealt(self) -> dict[str, tuple[Player, ...]]:
        """The groups as they were drawn, before any latecomer."""
        return deal(self.order, self.format.groups, self.first_group)

    def members(self) -> dict[str, tuple[Player, ...]]:
        groups = self.dealt()
        for player, group in self.latecomers:
            groups[group] += (player,)
        return groups
