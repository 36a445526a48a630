"""A club at one moment. Immutable, as a tournament is."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property

from tournament.club.history import ClubStage, StageId
from tournament.club.regular import Regular, RegularId
from tournament.details import Details
from tournament.identity import is_same_person, name_words
from tournament.refusal import Refusal
from tournament.text import fold

_NUMBER = re.compile(r"#([0-9]{1,6})\b")


class ClubReason(StrEnum):
    NO_REGULARS = auto()
    REGULAR_GONE = auto()
    REGULARS_MET = auto()
    REGULARS_BOTH_ENTERED = auto()
    REGULAR_IS_ENTERED = auto()
    NO_SEASON = auto()
    STAGE_GONE = auto()
    STAGE_IS_CURRENT = auto()
    STAGE_TITLE_SHARED = auto()
    LAST_PLACING = auto()
    PLACED_TWICE = auto()
    PLACES_BEGIN_AGAIN = auto()
    WINNERS_UNCLEAR = auto()
    MARKS_UNCLEAR = auto()
    APART_WITHOUT_CATEGORY = auto()
    REGULARS_SHARE_NAME = auto()


@dataclass(frozen=True)
class Club:
    regulars: Mapping[RegularId, Regular] = field(default_factory=dict)
    stages: Mapping[StageId, ClubStage] = field(default_factory=dict)

    @cached_property
    def known(self) -> list[Regular]:
        """The regulars who are not erased, by name."""
        return sorted((r for r in self.regulars.values() if not r.is_erased), key=lambda r: fold(r.name))

    @property
    def listed(self) -> list[Regular]:
        """The known regulars who are offered for the next tournament."""
        return [regular for regular in self.known if regular.is_listed]

    @cached_property
    def shared_names(self) -> frozenset[str]:
        counts = Counter(regular.name for regular in self.regulars.values())
        return frozenset(name for name, count in counts.items() if count > 1)

    @cached_property
    def in_order(self) -> list[ClubStage]:
        return sorted(self.stages.values(), key=lambda stage: (stage.day, stage.id))

    @cached_property
    def by_season(self) -> Mapping[str, list[ClubStage]]:
        """Each season's stages in their order, under its folded name."""
        seasons = defaultdict(list)
        for stage in self.in_order:
            if stage.season:
                seasons[fold(stage.season.name)].append(stage)
        return dict(seasons)

    @property
    def next_regular_id(self) -> RegularId:
        return RegularId(len(self.regulars) + 1)

    @property
    def next_stage_id(self) -> StageId:
        return StageId(len(self.stages) + 1)

    def regular(self, regular_id: int) -> Regular:
        regular = self.regulars.get(RegularId(regular_id))
        if regular is None or regular.is_erased:
            raise Refusal(ClubReason.REGULAR_GONE)
        return regular

    def stage(self, stage_id: int) -> ClubStage:
        if stage_id not in self.stages:
            raise Refusal(ClubReason.STAGE_GONE)
        return self.stages[StageId(stage_id)]

    def stage_of(self, tournament_id: int) -> ClubStage | None:
        return next((s for s in reversed(self.in_order) if s.tournament_id == tournament_id), None)

    def regular_of_account(self, telegram_id: int) -> Regular | None:
        return next((r for r in self.regulars.values() if r.telegram_id == telegram_id), None)

    def called(self, details: Details, taken: Collection[RegularId] = ()) -> list[Regular]:
        """Finds whom these details could mean, by the rule of identity. Only namesakes give several."""
        free = [r for r in self.regulars.values() if r.id not in taken and not r.is_erased]
        found = [r for r in free if is_same_person(details, r.details)]
        found = found or [r for r in free if r.was_called(details)]
        return [r for r in found if r.is_listed] or found

    def numbered(self, text: str) -> Regular | None:
        """Finds a regular by the number that tells namesakes apart, as in "Anna Egle (#7)" or just "#7"."""
        found = _NUMBER.search(text)
        regular = self.regulars.get(RegularId(int(found[1]))) if found else None
        if regular is None or regular.is_erased:
            return None
        return regular if name_words(_NUMBER.sub("", text)) in ((), name_words(regular.name)) else None

    def where_both_placed(self, one: RegularId, other: RegularId) -> ClubStage | None:
        """Finds a stage in which both have a place, which proves that they are two people."""
        return next((s for s in self.in_order if s.placing_of(one) and s.placing_of(other)), None)

    def with_regulars(self, *regulars: Regular) -> "Club":
        changed = {r.id: r for r in regulars if r != self.regulars.get(r.id)}
        return replace(self, regulars={**self.regulars, **changed}) if changed else self

    def with_stages(self, *stages: ClubStage) -> "Club":
        changed = {s.id: s for s in stages if s != self.stages.get(s.id)}
        return replace(self, stages={**self.stages, **changed}) if changed else self

    def without_strays(self, suspects: Collection[RegularId]) -> "Club":
        """Erases those of the suspects whom no stage names, such as a mistyped name that was put right."""
        strays = set(suspects)
        for stage in self.stages.values() if strays else ():
            strays -= stage.regulars
        return self.with_regulars(*map(Regular.erased, strays))
