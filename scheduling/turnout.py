"""How many players fit the evening, and the organisers' warning that more have applied."""

from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from scheduling.formats import format_options, players_that_fit
from tournament import events
from tournament.change import Change
from tournament.playing_apart import fields_to_draw
from tournament.progress import Progress, Step
from tournament.rules.draw import MIN_PLAYERS
from tournament.seeds import Seeds
from tournament.settings import FormatSettings, Settings
from tournament.stages.group import MAX_GROUP_SIZE
from tournament.state import Tournament


def before_anyone_applies(settings: Settings) -> Tournament:
    """Makes an empty tournament, for weighing settings. It is never stored or drawn."""
    return Tournament(0, settings, Seeds("", ""))


def capacity(tournament: Tournament, now: datetime) -> int | None:
    """Estimates how many fit the evening in one field. It is None with no time limit, or after the draw."""
    settings = tournament.settings
    if settings.hall_closes is None or tournament.draw or tournament.is_over:
        return None
    if outgrows_round_robin(tournament):
        settings = settings.model_copy(update={"format": FormatSettings()})
    start = max(now, settings.starts_at)
    return _capacity(settings.model_dump_json(), tournament.progress.closed_tables, start)


def outgrows_round_robin(tournament: Tournament) -> bool:
    """Whether a round robin is set, but a field would play in groups if all came."""
    if tournament.settings.format.kind != "round_robin":
        return False
    return any(len(field) > MAX_GROUP_SIZE for field in fields_to_draw(if_all_come(tournament)).values())


def if_all_come(tournament: Tournament) -> Tournament:
    """Gives the tournament without its check-in, so that everyone who is accepted counts as present."""
    return replace(tournament, settings=tournament.settings.model_copy(update={"check_in_opens": None}))


def _fit_by_playing_apart(tournament: Tournament, now: datetime) -> bool:
    """Whether all would end in time in separate fields, which can be much less play than one."""
    all_come = if_all_come(tournament)
    return len(fields_to_draw(all_come)) > 1 and format_options(all_come, now)[0].is_in_time


@lru_cache(maxsize=8)
def _capacity(settings: str, closed_tables: frozenset[int], start: datetime) -> int | None:
    """Searches for the capacity. It is cached, since every application asks the same."""
    empty = before_anyone_applies(Settings.model_validate_json(settings))
    return players_that_fit(replace(empty, progress=Progress(closed_tables=closed_tables)), start)


def cap_to_offer(tournament: Tournament, now: datetime) -> int | None:
    """Proposes a cap that fits the evening, but never below those who are in: a cap takes nobody's seat."""
    fits, present_cap = capacity(tournament, now), tournament.settings.max_players
    if fits is None or fits < MIN_PLAYERS:
        return None
    cap = max(fits, len(tournament.accepted))
    return cap if present_cap is None or cap < present_cap else None


def watch_turnout(tournament: Tournament, before: Tournament | None, now: datetime) -> Change:
    """Warns once for each number that fits. From the draw's preview on, that says what fits."""
    progress = tournament.progress
    if tournament.draw or Step.PREVIEW_DRAW in progress.steps_done:
        return Change(tournament)
    fits = capacity(tournament, now)
    is_known = progress.warned_of_turnout and before is not None and capacity(before, now) == fits
    is_passed = fits is not None and len(tournament.accepted) > fits
    is_news = not is_known and is_passed and not _fit_by_playing_apart(tournament, now)
    if progress.warned_of_turnout != (is_known or is_news):
        tournament = replace(tournament, progress=replace(progress, warned_of_turnout=is_news))
    return Change(tournament, (events.TurnoutTooHigh(fits),) if is_news and fits is not None else ())
