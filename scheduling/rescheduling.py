"""What else moves when an organiser changes one time, so that moving the event is one change."""

from datetime import datetime
from typing import Any

from tournament.settings import END_OF_DAY, TIMES, Settings
from tournament.state import Tournament

LocalTimes = dict[str, datetime]  # as the clock on the wall shows them


def with_dependent_times(tournament: Tournament, key: str, value: Any, now: datetime) -> dict[str, Any]:
    """Gives the new value of `key`, with the new values of the times that follow it."""
    old = tournament.settings
    local = local_times(old)
    if key == "timezone":  # 16:30 stays 16:30, unless the draw has fixed the times
        return {key: value} if tournament.draw else {key: value, **local}
    if key not in ("applications_close", "draw_at", "starts_at") or value is None:
        return {key: value}
    moment = datetime.fromisoformat(value)
    if key == "applications_close":
        return {key: deadline_for(moment, local["draw_at"])}
    moved = _evening_moved(local, key, moment, _on_the_wall(now, old))
    if tournament.draw and moment >= local["draw_at"]:
        return {name: at for name, at in moved.items() if name in ("starts_at", "hall_closes")}
    return moved


def local_times(settings: Settings) -> LocalTimes:
    return {name: _on_the_wall(at, settings) for name in TIMES if (at := getattr(settings, name))}


def deadline_for(typed: datetime, draw_at: datetime) -> datetime:
    """Gives the deadline that was meant: one on the event's own day, with no time, lasts until the draw."""
    return draw_at if typed == datetime.combine(draw_at.date(), END_OF_DAY) else typed


def _evening_moved(local: LocalTimes, key: str, moment: datetime, now: datetime) -> LocalTimes:
    days = moment.date() - local[key].date()
    moved = {name: at + days for name, at in local.items()}
    if key == "draw_at":
        moved |= {"draw_at": moment, "starts_at": max(moment, moved["starts_at"])}
    else:
        later = moment - moved["starts_at"]
        has_opened = not days and "check_in_opens" in local and local["check_in_opens"] <= now
        carried = ("draw_at", "starts_at") if has_opened else ("check_in_opens", "draw_at", "starts_at")
        moved |= {name: moved[name] + later for name in carried if name in moved}
    deadline = moved["applications_close"]
    if deadline < now <= local["applications_close"]:  # moving the event must not close applications
        deadline = moved["draw_at"]
    return moved | {"applications_close": min(deadline, moved["draw_at"])}


def _on_the_wall(moment: datetime, settings: Settings) -> datetime:
    return moment.astimezone(settings.zone).replace(tzinfo=None)
