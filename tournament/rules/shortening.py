"""Changing the plan during play: cuts when time runs short, and one more Swiss round when it does not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from tournament import events
from tournament.change import Change, with_consequences
from tournament.formats.plan import Format
from tournament.match import MAIN_FIELD, MatchKind
from tournament.refusal import Reason, Refusal
from tournament.rules import dropping
from tournament.settings import Sets
from tournament.state import Tournament


class PlanNumbers(NamedTuple):
    """All that a cut can change."""

    advance: int
    rounds: int
    first_stage_sets: int
    playoff_sets: int
    final_sets: int
    second_final: bool = False
    by_clock: bool = False
    apart: tuple[int, ...] = ()  # `advance`, `rounds` and `second_final` of each field apart in turn

    @property
    def flat(self) -> tuple[int, ...]:
        return (*self[:-1], *self.apart)


@dataclass(frozen=True, slots=True)
class Plan:
    """What is to be played. A cut is given as the plan that it would leave."""

    format: Format
    sets: Sets
    by_clock: bool = False  # the first stage ends by the clock
    apart: tuple[Format, ...] = ()  # each field has a format of its own, and all share the rest

    @property
    def formats(self) -> tuple[Format, ...]:
        return (self.format, *self.apart)

    def with_format(self, position: int, format_: Format) -> "Plan":
        main, *apart = (format_ if index == position else old for index, old in enumerate(self.formats))
        return replace(self, format=main, apart=tuple(apart))

    @property
    def numbers(self) -> PlanNumbers:
        sets = (self.sets.first_stage, self.sets.playoff, self.sets.final or self.sets.playoff)
        apart = tuple(n for own in self.apart for n in (own.advance, own.rounds, own.second_final))
        return PlanNumbers(
            self.format.advance, self.format.rounds, *sets, self.format.second_final, self.by_clock, apart
        )


def plan_of(tournament: Tournament) -> Plan:
    draw = tournament.require_draw()
    apart = tuple(part.format for part in draw.apart)
    return Plan(draw.format, tournament.settings.sets, tournament.progress.ends_by_clock, apart)


def fair_cuts(tournament: Tournament) -> list[Plan]:
    """The single cuts that change only what nobody has begun to play, the mildest of each kind first."""
    tournament.refuse_if_over()
    plan = plan_of(tournament)
    shorter = (
        plan.with_format(position, format_)
        for position, own in enumerate(tournament.divisions)
        for format_ in own.format_rules.shorter(own.require_draw(), own.sections)
        if not own.is_over
    )
    has_clock = tournament.settings.hall_closes and not plan.by_clock and dropping.has_spare_play(tournament)
    return [
        *([replace(plan, by_clock=True)] if has_clock else []),
        *shorter,
        *(replace(plan, sets=fewer) for fewer in _fewer_sets(tournament)),
    ]


def _fewer_sets(tournament: Tournament) -> Iterator[Sets]:
    """Shortens the matches of each stage that has not begun, two sets at a time so that odd stays odd."""
    sets = tournament.settings.sets
    begun = {match.stage for match in tournament.matches() if match.has_begun}

    def is_open(*kinds: MatchKind) -> bool:
        return begun.isdisjoint(kinds) and any(m.stage in kinds and m.is_open for m in tournament.matches())

    def fewer_than(count: int) -> range:
        return range(count - 2, 0, -2)

    final = sets.final or sets.playoff
    if is_open(MatchKind.GROUP, MatchKind.SWISS):
        yield from (sets.model_copy(update={"first_stage": n}) for n in fewer_than(sets.first_stage))
    if is_open(MatchKind.PLAYOFF, MatchKind.LOSERS, MatchKind.BRONZE):
        yield from (sets.model_copy(update={"playoff": n, "final": final}) for n in fewer_than(sets.playoff))
    if is_open(MatchKind.FINAL):
        yield from (sets.model_copy(update={"final": n}) for n in fewer_than(final))


def cut_to(tournament: Tournament, numbers: PlanNumbers) -> Plan:
    """Gives the plan with these numbers, and refuses unless fair cuts alone lead to it."""
    plan = plan_of(tournament)
    allowed = zip(plan.numbers.flat, *(cut.numbers.flat for cut in fair_cuts(tournament)), strict=True)
    is_another = numbers != plan.numbers and len(numbers.apart) == len(plan.numbers.apart)
    if not is_another or any(n not in fair for n, fair in zip(numbers.flat, allowed, strict=True)):
        raise Refusal(Reason.CUT_NOT_FAIR)
    has_own_final = plan.sets.final or numbers.final_sets != numbers.playoff_sets
    sets = Sets(
        first_stage=numbers.first_stage_sets,
        playoff=numbers.playoff_sets,
        final=numbers.final_sets if has_own_final else None,
    )
    own = (numbers.advance, numbers.rounds, numbers.second_final, *numbers.apart)
    main, *apart = (
        replace(old, advance=advance, rounds=rounds, second_final=bool(second_final))
        for old, advance, rounds, second_final in zip(
            plan.formats, own[::3], own[1::3], own[2::3], strict=True
        )
    )
    return Plan(main, sets, numbers.by_clock, tuple(apart))


def shorten(tournament: Tournament, cut: Plan, now: datetime) -> Change:
    """Takes one fair cut, or several at once."""
    old, new = plan_of(tournament), cut_to(tournament, cut.numbers)
    progress = replace(
        tournament.progress, sets_before_cuts=tournament.planned_settings.sets, ends_by_clock=new.by_clock
    )
    after = replace(tournament, settings=tournament.settings.changed(sets=new.sets), progress=progress)
    for own, format_ in zip(after.divisions, new.formats, strict=True):
        after = after.with_division(dropping.in_format(own, format_))
    starts_clock = new.by_clock and not old.by_clock
    event = events.Shortened(old.format, new.format, old.sets, new.sets, starts_clock, old.apart, new.apart)
    return with_consequences(tournament, after, now, event)


def take_clock_back(tournament: Tournament) -> Change:
    """Lets the first stage be played in full after all."""
    tournament.refuse_if_over()
    if tournament.progress.clock_has_cut:
        raise Refusal(Reason.CLOCK_HAS_CUT)
    if not tournament.progress.ends_by_clock:
        return Change(tournament)
    progress = replace(tournament.progress, ends_by_clock=False)
    return Change(replace(tournament, progress=progress), (events.ClockTakenBack(),))


def with_another_round(tournament: Tournament) -> Format | None:
    """The format after `add_round`. None if there is no round to add, or if the clock would drop it."""
    if tournament.draw is None or tournament.is_over:
        return None
    if tournament.progress.ends_by_clock and not tournament.progress.clock_has_cut:
        return None
    return tournament.format_rules.longer(tournament.draw, tournament.sections)


def add_round(tournament: Tournament, rounds: int, now: datetime, division: str = MAIN_FIELD) -> Change:
    """Makes a Swiss one round longer, so that it has this many."""
    own = tournament.division(division)
    longer = with_another_round(own)
    if longer is None or longer.rounds != rounds:
        raise Refusal(Reason.NO_ROUND_TO_ADD)
    progress = replace(tournament.progress, ends_by_clock=False, clock_has_cut=False)
    after = replace(tournament, progress=progress).with_division(dropping.in_format(own, longer))
    return with_consequences(tournament, after, now, events.RoundAdded(rounds, division=division))
