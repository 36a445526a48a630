"""The hall: tables that break or are carried in, and breaks for everyone."""

from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change
from tournament.progress import Pause, Step
from tournament.refusal import Reason, Refusal
from tournament.rules import calls
from tournament.settings import MAX_TABLES
from tournament.state import Tournament


def open_table(tournament: Tournament, table: int) -> Change:
    """Reopens a table, or adds the one after the last. A higher number is refused as a likely slip."""
    tournament.refuse_if_cancelled()
    highest = min(tournament.settings.tables + 1, MAX_TABLES)
    if not 1 <= table <= highest:
        raise Refusal(Reason.UNKNOWN_TABLE, limit=highest)
    if table in tournament.open_tables:
        raise Refusal(Reason.TABLE_ALREADY_OPEN, table=table)
    closed = tournament.progress.closed_tables - {table}
    settings = tournament.settings.changed(tables=max(tournament.settings.tables, table))
    opened = replace(
        tournament, settings=settings, progress=replace(tournament.progress, closed_tables=closed)
    )
    return Change(opened, (events.TableOpened(table),))


def close_table(tournament: Tournament, table: int) -> Change:
    tournament.refuse_if_cancelled()
    if not 1 <= table <= tournament.settings.tables:
        raise Refusal(Reason.UNKNOWN_TABLE, limit=tournament.settings.tables)
    if table not in tournament.open_tables:
        raise Refusal(Reason.TABLE_ALREADY_CLOSED, table=table)
    progress = replace(tournament.progress, closed_tables=tournament.progress.closed_tables | {table})
    closed = Change(replace(tournament, progress=progress), (events.TableClosed(table),))
    return closed.then(clear_closed_tables)


def clear_closed_tables(tournament: Tournament) -> Change:
    """Moves each match on a closed table to a free one, or else to the head of the queue."""
    stranded = next(
        (m for table, m in tournament.running.items() if table not in tournament.open_tables), None
    )
    if stranded is None:
        return Change(tournament)
    if tournament.free_tables:
        change = calls.move(tournament, stranded, tournament.free_tables[0])
    else:
        tournament.refuse_if_ending()
        queued = replace(stranded, call=None, goes_first=True)
        change = Change(tournament.with_match(queued), (events.PutBack(stranded),))
    return change.then(clear_closed_tables)


def pause(tournament: Tournament, now: datetime) -> Change:
    """Stops new calls. Running matches may finish."""
    tournament.refuse_if_over()
    if tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    tournament.refuse_if_ending()
    if tournament.is_paused:
        raise Refusal(Reason.ALREADY_PAUSED)
    progress = replace(tournament.progress, pauses=(*tournament.progress.pauses, Pause(now)))
    return Change(replace(tournament, progress=progress), (events.Paused(),))


def resume(tournament: Tournament, now: datetime) -> Change:
    tournament.refuse_if_over()
    if not tournament.is_paused:
        raise Refusal(Reason.NOT_PAUSED)
    *earlier, current = tournament.progress.pauses
    pauses = (*earlier, replace(current, until=now))
    progress = replace(tournament.progress, pauses=pauses)
    return Change(replace(tournament, progress=progress), (events.Resumed(),))


def start_play(tournament: Tournament) -> Change:
    return Change(tournament.with_steps_done(Step.START), (events.PlayStarted(),))
