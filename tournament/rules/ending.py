"""What organisers can do when time runs short: cut the plan, or end the tournament now."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from tournament import events
from tournament.change import Change, with_consequences
from tournament.consequences import points_news
from tournament.formats.plan import Format
from tournament.match import MatchKind
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, tables
from tournament.settings import Sets
from tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Cut:
    """The plan as it would be after one change."""

    format: Format
    sets: Sets


def fair_cuts(tournament: Tournament) -> list[Cut]:
    """The cuts that change only what nobody has begun to play, the mildest of each kind first."""
    tournament.refuse_if_over()
    rules, draw, sets = tournament.format_rules, tournament.draw, tournament.settings.sets
    assert draw
    return [
        *(Cut(shorter, sets) for shorter in rules.shorter(draw, tournament.sections)),
        *(Cut(draw.format, fewer) for fewer in _fewer_sets(tournament)),
    ]


def _fewer_sets(tournament: Tournament) -> Iterator[Sets]:
    """Shorter matches for each stage that has not begun: two sets fewer at a time, so that odd stays odd."""
    sets = tournament.settings.sets
    begun = {match.stage for match in tournament.matches() if match.has_begun}

    def is_open(*kinds: MatchKind) -> bool:
        return begun.isdisjoint(kinds) and any(
            m.stage in kinds and not m.result for m in tournament.matches()
        )

    def fewer_than(count: int) -> range:
        return range(count - 2, 0, -2)

    final = sets.final or sets.playoff
    if is_open(MatchKind.GROUP, MatchKind.SWISS):
        yield from (sets.model_copy(update={"first_stage": n}) for n in fewer_than(sets.first_stage))
    if is_open(MatchKind.PLAYOFF, MatchKind.BRONZE):
        yield from (sets.model_copy(update={"playoff": n, "final": final}) for n in fewer_than(sets.playoff))
    if is_open(MatchKind.FINAL):
        yield from (sets.model_copy(update={"final": n}) for n in fewer_than(final))


def shorten(tournament: Tournament, cut: Cut, now: datetime) -> Change:
    if cut not in fair_cuts(tournament):
        raise Refusal(Reason.CUT_NOT_FAIR)
    draw, old = tournament.draw, tournament.settings
    assert draw
    progress = replace(tournament.progress, sets_before_cuts=tournament.planned_settings.sets)
    shorter = replace(draw, format=cut.format, rounds=draw.rounds[: cut.format.rounds])
    after = replace(
        tournament, settings=old.changed(sets=cut.sets), draw=shorter, progress=progress
    ).rederived()
    return with_consequences(
        tournament, after, now, events.Shortened(draw.format, cut.format, old.sets, cut.sets)
    )


def finish_now(tournament: Tournament, now: datetime) -> Change:
    """Ends the tournament and drops its unplayed matches. Their tables are noted, for taking it back."""
    tournament.refuse_if_over()
    if not any(match.was_played for match in tournament.matches()):
        raise Refusal(Reason.NOTHING_PLAYED)
    after, stopped = tournament, list(tournament.running.values())
    for match in stopped:
        after = after.with_match(replace(match, call=None, goes_first=True))
    after = replace(
        after,
        progress=replace(
            after.progress,
            ended_early=True,
            stopped=tuple((m.id, m.table or 0) for m in stopped),
            ended_at=None,
            up_next=(),
        ),
    ).rederived()
    return with_consequences(tournament, after, now, events.EndedEarly(), *map(events.Dropped, stopped))


def take_finish_back(tournament: Tournament, now: datetime) -> Change:
    tournament.refuse_if_cancelled()
    if not tournament.progress.ended_early:
        raise Refusal(Reason.NOT_ENDED_EARLY)
    after = replace(
        tournament, progress=replace(tournament.progress, ended_early=False, stopped=(), ended_at=None)
    ).rederived()
    change = with_consequences(after, after, now, events.EndTakenBack(), *points_news(tournament, after, ()))
    if after.is_paused and not change.tournament.is_over:
        change = change.then(partial(tables.resume, now=now))
    for match_id, table in tournament.progress.stopped:
        match = change.tournament.find_match(match_id)
        if match and match.is_waiting and table in change.tournament.free_tables:
            change = change.then(partial(calls.call, match=match, table=table, now=now))
    return change
