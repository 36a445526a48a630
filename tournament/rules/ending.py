"""Ending the tournament before its last match, and taking that back."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from tournament import events
from tournament.change import Change, with_consequences
from tournament.consequences import points_news
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, tables
from tournament.state import Tournament


def finish_now(tournament: Tournament, now: datetime) -> Change:
    """Ends the tournament and drops its unplayed matches. Their tables are noted, for taking it back."""
    tournament.refuse_if_over()
    if not _has_results(tournament):
        raise Refusal(Reason.NOTHING_PLAYED)
    after, stopped = tournament, list(tournament.running.values())
    for match in stopped:
        after = after.with_match(replace(match, call=None, goes_first=True))
    after = replace(
        after,
        progress=replace(
            after.progress,
            ended_early=True,
            ends_after_running=False,
            stopped=tuple((m.id, m.table or 0) for m in stopped),
            ended_at=None,
            up_next=(),
        ),
    ).rederived()
    return with_consequences(tournament, after, now, events.EndedEarly(), *map(events.Dropped, stopped))


def finish_after_running(tournament: Tournament, now: datetime) -> Change:
    """Stops the calls, so that the tournament ends with the last running match."""
    tournament.refuse_if_over()
    if tournament.is_ending:
        return Change(tournament)
    paused = tournament if tournament.is_paused else tables.pause(tournament, now).tournament
    progress = replace(paused.progress, ends_after_running=True)
    return Change(replace(paused, progress=progress), (events.EndAwaited(),))


def call_end_off(tournament: Tournament, now: datetime) -> Change:
    """Takes back `finish_after_running`, and pairs a round that was held back."""
    resumed = tables.resume(tournament, now).tournament
    after = replace(resumed, progress=replace(resumed.progress, ends_after_running=False))
    return with_consequences(tournament, after, now, events.EndCalledOff())


def finish_if_awaited(tournament: Tournament, now: datetime) -> Change:
    is_due = tournament.is_ending and not (tournament.running or tournament.is_over)
    return finish_now(tournament, now) if is_due and _has_results(tournament) else Change(tournament)


def _has_results(tournament: Tournament) -> bool:
    return any(match.was_played for match in tournament.matches())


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
