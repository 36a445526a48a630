"""The organisers' right to change time, place and rules (10.1), up to calling it all off."""

from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change, with_consequences
from tournament.match import MatchKind
from tournament.progress import Progress
from tournament.refusal import Reason, Refusal
from tournament.rules import applications, tables
from tournament.settings import TIMES, Settings
from tournament.state import Tournament

_FIXED_BY_DRAW = (
    "applications_close",
    "check_in_opens",
    "draw_at",
    "format",
    "seeding",
    "max_players",
    "play_apart",
)


def changed_keys(old: Settings, new: Settings) -> list[str]:
    return [key for key in Settings.model_fields if getattr(old, key) != getattr(new, key)]


def change_settings(tournament: Tournament, new: Settings, now: datetime) -> Change:
    tournament.refuse_if_cancelled()
    keys = changed_keys(tournament.settings, new)
    if not keys:
        return Change(tournament)
    check_is_not_fixed(tournament, keys)
    if "tie_break" in keys:
        _check_ties_stand(tournament, new)
    check_sets_stand(tournament, new)
    _check_entries_stand(tournament, new, keys)
    closed = frozenset(table for table in tournament.progress.closed_tables if table <= new.tables)
    progress = replace(_with_new_plan(tournament, new, keys), closed_tables=closed)
    if "play_apart" in keys:
        progress = replace(progress, apart_rulings=())
    after = replace(tournament, settings=new, progress=progress).rederived()
    if "categories" in keys:  # a leaver who returns must not bring back a removed category
        gone = (e for e in after.entries.values() if e.category not in ("", *new.categories))
        after = after.with_entries(*(replace(entry, category="") for entry in gone))
    if "check_in_opens" in keys and new.check_in_opens and new.check_in_opens > now:
        # Check-in starts afresh: having come at the old time says nothing about the new one.
        after = after.with_entries(
            *(replace(e, checked_in=False) for e in after.entries.values() if e.checked_in)
        )
    change = with_consequences(tournament, after, now, events.SettingsChanged(tournament.settings, new))
    return change.then(applications.move_waiting_list_up).then(tables.clear_closed_tables)


def _with_new_plan(tournament: Tournament, new: Settings, keys: list[str]) -> Progress:
    """Makes what the organisers change the plan from now on, in place of what was noted before a cut."""
    progress = tournament.progress
    if progress.sets_before_cuts:
        chosen = {
            stage: count for stage, count in new.sets if getattr(tournament.settings.sets, stage) != count
        }
        progress = replace(progress, sets_before_cuts=progress.sets_before_cuts.model_copy(update=chosen))
    if "format" in keys:
        progress = replace(progress, format_before_pick=None)
    if any(key in TIMES and key != "hall_closes" for key in keys):
        progress = replace(progress, times_before_delay=None)
    return progress


def follow_group_chat(tournament: Tournament, new_chat: int) -> Change:
    """Stores the new id that Telegram gave the group. Nobody chose it, so no change is announced."""
    moved = replace(tournament, settings=tournament.settings.changed(chat=new_chat))
    return Change(moved, (events.GroupChatMoved(),))


def cancel(tournament: Tournament, now: datetime) -> Change:
    tournament.refuse_if_over()
    for match in tournament.running.values():
        tournament = tournament.with_match(replace(match, call=None))
    progress = replace(tournament.progress, is_cancelled=True, ended_at=now, up_next=())
    return Change(replace(tournament, progress=progress), (events.Cancelled(),))


def check_is_not_fixed(tournament: Tournament, keys: list[str]) -> None:
    if tournament.draw and (fixed := [key for key in keys if key in _FIXED_BY_DRAW]):
        raise Refusal(Reason.FIXED_BY_DRAW, setting=fixed[0])
    if "starts_at" in keys and any(match.has_begun for match in tournament.matches()):
        raise Refusal(Reason.FIXED_BY_START, setting="starts_at")


def check_sets_stand(tournament: Tournament, new: Settings) -> None:
    """Refuses a new match length or scoring for a stage that has begun: all in it must play alike."""
    old = tournament.settings
    for kind in {match.stage for match in tournament.matches() if match.has_begun}:
        if kind in (MatchKind.GROUP, MatchKind.SWISS) and old.points.kind != new.points.kind:
            raise Refusal(Reason.FIXED_BY_START, setting="scoring")
        if old.length_of(kind) != new.length_of(kind):
            raise Refusal(Reason.FIXED_BY_START, setting="sets")


def _check_ties_stand(tournament: Tournament, new: Settings) -> None:
    other_way = replace(tournament, settings=new).rederived()
    for name, group in tournament.groups.items():
        deciders_begun = any(m.has_begun and not other_way.find_match(m.id) for m in group.matches)
        reordered = group.qualification and group.standings != other_way.groups[name].standings
        if deciders_begun or reordered:
            raise Refusal(Reason.FIXED_BY_RESULTS, setting="tie_break")


def _check_entries_stand(tournament: Tournament, new: Settings, keys: list[str]) -> None:
    for entry in tournament.entries.values():
        if entry.faculty not in ("", *new.faculties) and (
            entry.is_active or tournament.is_drawn(entry.number)
        ):
            raise Refusal(Reason.FACULTY_IN_USE, faculty=entry.faculty)
        if entry.category not in ("", *new.categories) and (
            entry.is_active or tournament.is_drawn(entry.number)
        ):
            raise Refusal(Reason.CATEGORY_IN_USE, category=entry.category)
    if "max_players" in keys and new.max_players and new.max_players < len(tournament.accepted):
        raise Refusal(Reason.CAP_BELOW_ACCEPTED, count=len(tournament.accepted))
