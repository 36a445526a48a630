"""What the bot does by itself, and when. Each step happens once, however late it runs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from scheduling.formats import default_format, formats_apart
from tournament import events
from tournament.change import Change
from tournament.club.state import Club
from tournament.events import Event
from tournament.progress import Step
from tournament.rules import draw, organising, tables
from tournament.settings import Settings
from tournament.state import Tournament

LAST_CALL_BEFORE = timedelta(hours=6)
REMINDER_BEFORE = timedelta(hours=4)
PREVIEW_BEFORE = timedelta(minutes=5)
EXTRA_CHECK_IN = timedelta(minutes=5)
DRAW_AGAIN_AFTER = timedelta(minutes=10)
OVERSLEPT = timedelta(minutes=1)  # a laptop with its lid closed is away, though no call fails


@dataclass(frozen=True, slots=True)
class Contact:
    """How far we can trust that nobody's message is still waiting at Telegram."""

    asked_at: datetime  # all that was sent before this has been handled
    back_since: datetime  # the end of the last time that the bot was away


def due_times(settings: Settings) -> dict[Step, datetime]:
    opens = settings.check_in_opens
    times = {
        Step.LAST_CALL: settings.applications_close - LAST_CALL_BEFORE,
        Step.CLOSE_APPLICATIONS: settings.applications_close,
        Step.REMINDER: (opens or settings.draw_at) - REMINDER_BEFORE,
        Step.OPEN_CHECK_IN: opens,
        Step.NUDGE_MISSING: opens and opens + (settings.draw_at - opens) / 2,
        Step.PREVIEW_DRAW: settings.draw_at - PREVIEW_BEFORE,
        Step.DRAW: settings.draw_at,
        Step.START: settings.starts_at,
    }
    return {step: at for step, at in times.items() if at}


def next_step(tournament: Tournament) -> tuple[Step, datetime] | None:
    if tournament.is_over or Step.START in tournament.progress.steps_done:
        return None
    pending = [
        (step, at)
        for step, at in due_times(tournament.settings).items()
        if step not in tournament.progress.steps_done and (tournament.draw or step is not Step.START)
    ]
    return min(pending, key=lambda pair: pair[1], default=None)


def take_due_steps(tournament: Tournament, club: Club, contact: Contact, now: datetime) -> Change:
    change = Change(tournament)
    while (upcoming := next_step(change.tournament)) and upcoming[1] <= contact.asked_at:
        step = upcoming[0]
        taken = _take(change.tournament.with_steps_done(step), club, step, contact, now, change.events)
        change = Change(taken.tournament, change.events + taken.events)
    return change


def rearm(old: Settings, now: datetime) -> Callable[[Tournament], Change]:
    """Makes the rule by which the steps whose times have moved into the future happen again."""

    def rule(tournament: Tournament) -> Change:
        before, after = due_times(old), due_times(tournament.settings)
        moved = {step for step, at in after.items() if at > now and at != before.get(step)}
        progress = replace(tournament.progress, steps_done=tournament.progress.steps_done - moved)
        return Change(replace(tournament, progress=progress))

    return rule


def apply_settings(tournament: Tournament, new: Settings, now: datetime) -> Change:
    """Changes the settings, and has the steps whose times moved into the future happen again."""
    return organising.change_settings(tournament, new, now).then(rearm(tournament.settings, now))


def take_draw_back(tournament: Tournament, new_seed: str, now: datetime) -> Change:
    """Takes the draw back, and makes the steps that it skipped due again.

    If the draw's own time has passed, it gets a new one.
    """
    change = draw.take_back(tournament, new_seed)
    past = frozenset(step for step, at in due_times(tournament.settings).items() if at <= now)
    progress = replace(change.tournament.progress, steps_done=past - {Step.DRAW, Step.START})
    reopened = replace(change.tournament, progress=progress)
    if Step.DRAW in past:
        extended = draw.extend_check_in(reopened, DRAW_AGAIN_AFTER, now, bot_was_away=False)
        reopened = extended.then(rearm(tournament.settings, now)).tournament
    return Change(reopened, change.events)


def _take(
    tournament: Tournament,
    club: Club,
    step: Step,
    contact: Contact,
    now: datetime,
    just_now: tuple[Event, ...],
) -> Change:
    if step is Step.START:
        return tables.start_play(tournament)
    if step is Step.DRAW:
        return _open(tournament, club, contact, now)
    settings = tournament.settings
    check_in_will_run = now < settings.draw_at or _missed_end_of_check_in(settings, contact)
    # A notice is dropped once its point is gone.
    event, has_point = {
        Step.LAST_CALL: (events.LastCallDue(), now < settings.applications_close),
        Step.CLOSE_APPLICATIONS: (events.ApplicationsClosed(), now < settings.draw_at),
        Step.REMINDER: (events.ReminderDue(), now < (settings.check_in_opens or settings.draw_at)),
        Step.OPEN_CHECK_IN: (events.CheckInOpened(), check_in_will_run),
        Step.NUDGE_MISSING: (
            events.MissingNudged(),
            now < settings.draw_at and events.CheckInOpened() not in just_now,
        ),
        Step.PREVIEW_DRAW: (events.DrawPreviewed(), now < settings.draw_at),
    }[step]
    return Change(tournament, (event,) if has_point else ())


def _missed_end_of_check_in(settings: Settings, contact: Contact) -> bool:
    was_asleep = contact.asked_at > settings.draw_at + OVERSLEPT
    return settings.check_in_opens is not None and (contact.back_since > settings.draw_at or was_asleep)


def _open(tournament: Tournament, club: Club, contact: Contact, now: datetime) -> Change:
    """Makes the draw at the opening (8.2), or puts it off if the bot was away or the turnout does not fit."""
    if _missed_end_of_check_in(tournament.settings, contact):
        return draw.extend_check_in(tournament, EXTRA_CHECK_IN, now, bot_was_away=True)
    if len(tournament.present) < draw.MIN_PLAYERS or draw.too_many(tournament):
        return Change(tournament, (events.DrawPostponed(),))
    return draw_as_planned(tournament, club, now)


def draw_as_planned(tournament: Tournament, club: Club, now: datetime) -> Change:
    """Makes the draw that its preview shows, whether its time has come or an organiser calls for it."""
    wanted, apart = default_format(tournament, now), formats_apart(tournament, now)
    return draw.make_draw(tournament, wanted, now, club=club, apart=apart)
