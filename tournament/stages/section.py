"""What every stage of a tournament has in common."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Protocol

from tournament.entry import Player
from tournament.match import Match, MatchId
from tournament.record import Record
from tournament.stages.bracket import Source
from tournament.stages.workload import Workload

Known = Mapping[Source, Player | None]
"""Who each settled source is, such as the winner of group A. None when it gives nobody."""

SetsLeft = Callable[[Match], float]
"""How many sets a match without a result has still to go."""


class Stage(Protocol):
    """The rules of one part of a tournament. A format is a short list of these."""

    @property
    def needs(self) -> frozenset[Source]:
        """The seats that it takes from earlier stages. It is derived again when they settle one."""

    def derive(self, record: Record, known: Known) -> "Section": ...


@dataclass(frozen=True)
class Section(ABC):
    """A stage as it stands now: one group, one bracket or one Swiss field. It is derived, never stored."""

    keeps_playing_order: ClassVar[bool] = False  # or else its waiting matches may go in any order

    stage: Stage
    matches: tuple[Match, ...]
    settles: Known

    @property
    def division(self) -> str:
        return self.matches[0].division

    @cached_property
    def by_id(self) -> Mapping[MatchId, Match]:
        return {match.id: match for match in self.matches}

    @cached_property
    def by_player(self) -> Mapping[Player, list[Match]]:
        found = defaultdict(list)
        for match in self.matches:
            for player in match.known_players:
                found[player].append(match)
        return dict(found)

    @cached_property
    def waiting(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches if match.is_waiting)

    @cached_property
    def running(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches if match.is_running)

    @cached_property
    def latest_results(self) -> Mapping[Player, int]:
        """The serial of each player's latest result here."""
        signed = sorted((m.entered.serial, m.known_players) for m in self.matches if m.entered)
        return {player: serial for serial, players in signed for player in players}

    @property
    def has_begun(self) -> bool:
        return any(match.has_begun for match in self.matches)

    @property
    def matches_to_come(self) -> int:
        """How many matches will be paired only later, and so are not among `matches` yet."""
        return 0

    def rounds_after(self, match: Match) -> int:
        """Counts the rounds of this section's bracket that must wait for this match. A table has none."""
        return 0

    @property
    @abstractmethod
    def is_played_out(self) -> bool:
        """Whether play has settled all that this section decides."""

    @abstractmethod
    def work_left(self, sets_left: SetsLeft, tables: int) -> Iterator[Workload]: ...


def derive_sections(stages: Iterable[Stage], record: Record) -> tuple[Section, ...]:
    sections = []
    known: dict[Source, Player | None] = {}
    for stage in stages:
        sections.append(stage.derive(record, known))
        known |= sections[-1].settles
    return tuple(sections)


def with_match(sections: Sequence[Section], match: Match, record: Record) -> tuple[Section, ...]:
    """Records one match, and derives again only what depends on it. Other sections keep their identity."""
    index, old = next((i, section) for i, section in enumerate(sections) if match.id in section.by_id)
    matches = {**old.by_id, match.id: match}
    if old.by_id[match.id].result is match.result:
        new = replace(old, matches=tuple(matches.values()))
    else:
        new = old.stage.derive(replace(record, matches=matches), _settled_by(sections[:index]))
    updated = [*sections[:index], new]
    for later in sections[index + 1 :]:
        if new.settles != old.settles and later.stage.needs:
            updated.append(later.stage.derive(replace(record, matches=later.by_id), _settled_by(updated)))
        else:
            updated.append(later)
    return tuple(updated)


def _settled_by(sections: Iterable[Section]) -> Known:
    return {source: player for section in sections for source, player in section.settles.items()}
