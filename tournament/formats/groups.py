"""The regulation's format (8.3): groups, and then a playoff."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil, comb

from tournament.entry import Player
from tournament.formats.plan import Draw, Format
from tournament.formats.rules import Entries, FormatRules, playoff_work
from tournament.match import MatchKind
from tournament.refusal import Reason, Refusal
from tournament.seeding import Seeding, from_pots
from tournament.seeds import Seeds
from tournament.settings import FormatSettings, Settings
from tournament.stages.group import MAX_GROUP_SIZE, Group, GroupStage
from tournament.stages.group_bracket import bracket_for
from tournament.stages.playoff import PlayoffStage
from tournament.stages.section import Section, Stage
from tournament.stages.workload import Workload, round_robin_time, rounds_ahead

MIN_GROUP_SIZE = 3
USUAL_GROUP_SIZE = 5
_OFFERED_GROUP_SIZES = (USUAL_GROUP_SIZE, 4, 3, 6)  # the most liked first


class Groups(FormatRules):
    scores_by_round = True

    def fit(self, wanted: Format, players: int) -> Format:
        groups = max(min(wanted.groups, players // MIN_GROUP_SIZE), ceil(players / MAX_GROUP_SIZE), 1)
        advance = min(wanted.advance, players // groups)
        return Format(groups, max(advance, 2 if groups == 1 else 1))

    def planned(self, asked: FormatSettings, players: int) -> list[Format]:
        usual = self.fit(Format(asked.groups or ceil(players / USUAL_GROUP_SIZE), asked.advance), players)
        if asked.groups:
            return [usual]
        quicker = (
            self.fit(Format(groups, advance), players)
            for groups in range(usual.groups, players // MIN_GROUP_SIZE + 1)
            for advance in range(asked.advance, 0, -1)
        )
        return list(dict.fromkeys([usual, *quicker]))

    def alternatives(self, chosen: Format, asked: FormatSettings, players: int) -> list[Format]:
        """Offers smaller groups first, then larger ones, then every other size from three to six."""
        counts = [*(ceil(players / size) for size in _OFFERED_GROUP_SIZES), chosen.groups - 1]
        others = [self.fit(Format(groups, asked.advance), players) for groups in counts]
        smaller = [other for other in others if other.groups > chosen.groups]
        larger = [other for other in others if other.groups < chosen.groups]
        return [*smaller[:1], *larger[:1], *others]

    def numbers(self, format_: Format) -> dict[str, int]:
        return {"groups": format_.groups, "advance": format_.advance}

    def matches_each(self, format_: Format, players: int) -> tuple[int, int]:
        return players // format_.groups - 1, ceil(players / format_.groups) - 1

    def work(self, format_: Format, players: int, settings: Settings, tables: int) -> Iterator[Workload]:
        qualifiers = format_.groups * format_.advance
        alike = Counter(
            (len(range(index, players, format_.groups)), max(rounds_ahead_of(format_, index), default=0))
            for index in range(format_.groups)
        )
        sets = settings.length_of(MatchKind.GROUP).expected
        for (size, rounds), count in alike.items():
            yield Workload(count * comb(size, 2) * sets, round_robin_time(comb(size, 2) * sets, size), rounds)
        yield from playoff_work(qualifiers, settings, has_bronze=qualifiers > 3 or format_.groups == 2)

    def order(
        self, format_: Format, players: Iterable[Player], seeding: Seeding | None, seed: str, draw_number: int
    ) -> tuple[Player, ...]:
        """Orders the players for the deal, so that with a seeding each group gets one from each pot."""
        order = super().order(format_, players, seeding, seed, draw_number)
        return from_pots(order, format_.groups, seed, draw_number) if seeding else order

    def stages(self, draw: Draw, settings: Settings, seeds: Seeds) -> list[Stage]:
        bracket = bracket_for(
            draw.format.groups,
            draw.format.advance,
            draw.first_group,
            parts_group_mates=draw.parts_group_mates,
        )
        return [*group_stages(draw, settings, seeds), PlayoffStage(bracket, draw.order)]

    def left_to_chance(self, draw: Draw) -> dict[str, tuple[Player, ...]]:
        return draw.dealt()

    def place_for_latecomer(self, draw: Draw, sections: Sequence[Section], entries: Entries) -> str:
        """Picks the smallest group that is still playing."""
        if any(section.has_begun for section in sections if not isinstance(section, Group)):
            raise Refusal(Reason.PLAYOFF_HAS_BEGUN)
        unfinished = [
            group
            for group in sections
            if isinstance(group, Group)
            and len(group.members) < MAX_GROUP_SIZE
            and any(match.stage is MatchKind.GROUP and match.is_open for match in group.matches)
            and not any(match.is_dropped for match in group.matches)
        ]
        if not unfinished:
            raise Refusal(Reason.NO_GROUP_OPEN)
        return min(unfinished, key=lambda group: len(group.members)).name

    def shorter(self, draw: Draw, sections: Sequence[Section]) -> Iterator[Format]:
        if not sections[-1].has_begun:
            fewest = 2 if draw.format.groups == 1 else 1
            for advance in reversed(range(fewest, draw.format.advance)):
                yield replace(draw.format, advance=advance)


def group_stages(draw: Draw, settings: Settings, seeds: Seeds) -> Iterator[GroupStage]:
    for index, (name, members) in enumerate(draw.members().items()):
        yield GroupStage(
            name,
            members,
            rounds_ahead_of(draw.format, index),
            is_only_group=draw.format.groups == 1,
            plays_deciders=settings.tie_break == "deciders",
            scoring=settings.points,
            seeds=seeds,
        )


def rounds_ahead_of(format_: Format, group_index: int) -> tuple[int, ...]:
    """Counts the playoff rounds that await each qualifier of one group.

    It builds no bracket, so that dozens of formats can be weighed at once.
    """
    qualifiers = format_.groups * format_.advance
    return tuple(rounds_ahead(qualifiers, seed) for seed in range(group_index, qualifiers, format_.groups))
