"""What a format must say about itself. Nothing outside this package asks which format it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from tournament.entry import Entry, Player
from tournament.formats.plan import Draw, Format
from tournament.match import MatchKind
from tournament.seeding import Seeding
from tournament.seeds import Seeds, draw_order
from tournament.settings import MAX_PLAYERS, FormatSettings, Settings
from tournament.stages.section import Section, Stage
from tournament.stages.workload import Workload

Entries = Mapping[Player, Entry]


class FormatRules(ABC):
    most_players: ClassVar[int] = MAX_PLAYERS  # `fit` refuses more
    scores_by_round: ClassVar[bool] = False  # faculty points go by the playoff round, or else by final place
    may_strike_leavers: ClassVar[bool] = False  # an early leaver's results can be struck from the table

    @abstractmethod
    def fit(self, wanted: Format, players: int) -> Format:
        """Returns the format nearest to the wanted one that this many players can play."""

    @abstractmethod
    def planned(self, asked: FormatSettings, players: int) -> list[Format]:
        """Lists what the settings allow: the usual format, then quicker ones for when time is short."""

    def fuller(self, asked: FormatSettings, players: int) -> list[Format]:
        """Returns formats beyond the usual one, for when a closing time leaves room: the longest first."""
        return []

    def alternatives(self, chosen: Format, asked: FormatSettings, players: int) -> list[Format]:
        """Lists other formats of this kind to offer beside the chosen one, the most liked first."""
        return []

    def numbers(self, format_: Format) -> dict[str, int]:
        """Returns the format's own parameters, under the keys that the settings and the export use."""
        return {}

    @abstractmethod
    def matches_each(self, format_: Format, players: int) -> tuple[int, int]:
        """Returns the fewest and the most matches that one player has in the first stage."""

    @abstractmethod
    def work(self, format_: Format, players: int, settings: Settings, tables: int) -> Iterator[Workload]:
        """Estimates all the play that a draw would give, so that formats can be compared before it."""

    def order(
        self, format_: Format, players: Iterable[Player], seeding: Seeding | None, seed: str, draw_number: int
    ) -> tuple[Player, ...]:
        """Makes the draw's order: the seeded first, and then the others by chance."""
        drawn = draw_order(seed, draw_number, players)
        return seeding.ranked(drawn) if seeding else drawn

    @abstractmethod
    def stages(self, draw: Draw, settings: Settings, seeds: Seeds) -> list[Stage]: ...

    @abstractmethod
    def left_to_chance(self, draw: Draw) -> dict[str, tuple[Player, ...]]:
        """Says whom the draw put into each group or opening match, by the group's name or the match's id."""

    @abstractmethod
    def place_for_latecomer(self, draw: Draw, sections: Sequence[Section], entries: Entries) -> str:
        """Returns the group or seat that a latecomer would take, or raises a Refusal if there is none."""

    def with_pairings(self, draw: Draw, sections: Sequence[Section], entries: Entries) -> Draw:
        """Adds the pairings that are due now to the draw, in a format that pairs as it goes."""
        return draw

    def paired_again(
        self, draw: Draw, sections: Sequence[Section], entries: Entries, *, keeps_calls: bool
    ) -> Draw:
        """Pairs the draw's last round afresh, in a format that pairs as it goes.

        With `keeps_calls`, as many as possible of the pairs that are at a table stay together.
        """
        return draw

    def shorter(self, draw: Draw, sections: Sequence[Section]) -> Iterator[Format]:
        """Yields the shorter formats that it is still fair to change to."""
        yield from ()

    def longer(self, draw: Draw, sections: Sequence[Section]) -> Format | None:
        """Returns the format with one more round, if it is still fair to add one."""
        return None


def playoff_work(qualifiers: int, settings: Settings, *, has_bronze: bool) -> Iterator[Workload]:
    sets = settings.length_of(MatchKind.PLAYOFF).expected
    for rounds_after in range(max(0, qualifiers - 1).bit_length()):
        winners = 1 << rounds_after
        each = sets if rounds_after else settings.length_of(MatchKind.FINAL).expected
        yield Workload(min(winners, qualifiers - winners) * each, each, rounds_after)
    if has_bronze:
        yield Workload(sets, sets, 0)
