"""What the draw fixes: the format, and the order in which chance and any seeding put the players."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from tournament.entry import Player
from tournament.seeding import Seeding
from tournament.seeds import deal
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
    division: int = 0  # 0 is the main field, and the fields apart count from 1
    category: str | None = None  # whose field apart this is
    apart: tuple["Draw", ...] = ()

    @property
    def parts(self) -> tuple["Draw", ...]:
        """Each division's own draw, the main field's first."""
        return (replace(self, apart=()), *self.apart) if self.apart else (self,)

    def with_part(self, part: "Draw") -> "Draw":
        """The whole draw, with this one in place of its division's."""
        main, *apart = (part if old.division == part.division else old for old in self.parts)
        return replace(main, apart=tuple(apart))

    @property
    def everyone(self) -> tuple[Player, ...]:
        """The players of all divisions."""
        return sum((part.players for part in self.apart), self.players)

    @property
    def players(self) -> tuple[Player, ...]:
        """The players of this division, with its latecomers."""
        return (*self.order, *(player for player, _ in self.latecomers))

    def members(self) -> dict[str, tuple[Player, ...]]:
        groups = deal(self.order, self.format.groups)
        for player, group in self.latecomers:
            groups[group] += (player,)
        return groups
