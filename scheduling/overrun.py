"""The organisers' warning that play will run past closing time, and the all-clear that follows it."""

from dataclasses import replace
from datetime import datetime, timedelta

from scheduling.finish import expected_finish
from tournament import events
from tournament.change import Change
from tournament.rules.organising import changed_keys
from tournament.rules.shortening import fair_cuts
from tournament.state import Tournament

PACE_SHOWS_AFTER = 8  # results; a warning is for the plan or for a trend, not for a slow first wave
CLEAR_BY = timedelta(minutes=10)  # or a forecast that hovers at closing time would warn and clear by turns
RISK = 0.9  # standard deviations: with less to spare, about one evening in five would overrun
WARN_AGAIN_AFTER = timedelta(minutes=15)  # of further delay

_REPLANNING = (
    events.SettingsChanged,
    events.TableOpened,
    events.TableClosed,
    events.Shortened,
    events.ClockTakenBack,
    events.RoundAdded,
    events.Drawn,
    events.JoinedGroup,
    events.EndCalledOff,
    events.EndTakenBack,
)


def foresee_overrun(tournament: Tournament, now: datetime) -> Change:
    """Warns of an overrun, or gives the all-clear, as time passes and the pace shows."""
    if 0 < sum(match.was_played for match in tournament.matches()) < PACE_SHOWS_AFTER:
        return Change(tournament)
    return _review(tournament, now)


def after_replanning(change: Change, now: datetime) -> Change:
    """Reviews the finish at once, if the plan, the field, the tables or the closing time have changed."""
    if not any(isinstance(event, _REPLANNING) for event in change.events):
        return Change(change.tournament)
    repeats = any(map(_calls_for_a_fresh_warning, change.events))
    reviewed = _review(change.tournament, now, is_replanned=True, repeats=repeats)
    if any(isinstance(event, events.Shortened) for event in change.events):
        return Change(reviewed.tournament)  # the cut's preview has just said how the finish stands
    return reviewed


def _calls_for_a_fresh_warning(event: events.Event) -> bool:
    if isinstance(event, events.SettingsChanged):
        return not {"hall_closes", "tables"}.isdisjoint(changed_keys(event.old, event.new))
    return isinstance(
        event, events.TableOpened | events.TableClosed | events.EndCalledOff | events.EndTakenBack
    )


def _review(
    tournament: Tournament, now: datetime, *, is_replanned: bool = False, repeats: bool = False
) -> Change:
    """Warns or gives the all-clear if the outlook has changed. With `repeats`, it also warns again."""
    closes, expected = tournament.settings.hall_closes, expected_finish(tournament, now)
    was_late = tournament.progress.warned_of_overrun
    if expected is None or tournament.is_ending:
        return Change(tournament)
    finish = expected.likely
    # A mere risk is worth a warning only while something can be done about it.
    with_bad_luck = finish + RISK * expected.deviation if closes and fair_cuts(tournament) else finish
    is_late = closes is not None and with_bad_luck > (
        closes - CLEAR_BY if was_late and not is_replanned else closes
    )
    slipped = finish - (tournament.progress.foreseen_finish or finish)
    # A delay counts from the last warning, however the forecast has swung since; a new plan starts afresh.
    has_moved = (abs(slipped) if is_replanned else slipped) >= WARN_AGAIN_AFTER
    if is_late == was_late and not (is_late and (repeats or has_moved)):
        return Change(tournament)
    progress = replace(
        tournament.progress, warned_of_overrun=is_late, foreseen_finish=finish if is_late else None
    )
    noted = replace(tournament, progress=progress)
    if is_late and was_late and slipped < timedelta(0) and not repeats:
        return Change(noted)  # better, yet not good enough for an all-clear
    return Change(noted, (events.OverrunForeseen(finish) if is_late else events.OverrunOver(finish),))
