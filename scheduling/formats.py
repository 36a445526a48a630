"""Which format to play (8.3), when each choice would end, and how many players fit the evening."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import datetime

from scheduling.pace import MINUTE, Pace
from scheduling.workload import time_needed
from tournament.formats import RULES, planned_formats
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.rules.draw import MIN_PLAYERS
from tournament.settings import MAX_PLAYERS
from tournament.state import Tournament

SMALL_TURNOUT = 10  # up to this many players are offered "everyone plays everyone"

_MOST_OPTIONS = 3
_QUICKEST_FEW = 3  # of the planned formats, which come roughly from the longest to the quickest
_SAFETY = 1.9  # standard deviations after the estimate, by when nineteen evenings in twenty have ended


@dataclass(frozen=True, slots=True)
class FormatOption:
    format: Format
    matches_each: tuple[int, int]  # the fewest and the most that one player has in the first stage
    sets: float  # in the whole evening
    finish: datetime  # on an average evening
    is_in_time: bool  # on nineteen evenings in twenty; always, with no closing time


def default_format(tournament: Tournament, now: datetime) -> Format:
    """The usual format if it ends in time; else the fullest that does; else the quickest.

    Where a closing time leaves room for more than the usual, such as more Swiss rounds, it is used.
    """
    players = max(MIN_PLAYERS, len(tournament.present))
    usual, *quicker = planned_formats(tournament.settings.format, players)
    first = option_for(tournament, usual, players, now)
    if first.is_in_time:
        settings = tournament.settings
        fuller = RULES[usual.kind].fuller(settings.format, players) if settings.hall_closes else []
        return next((f for f in fuller if option_for(tournament, f, players, now).is_in_time), usual)
    options = [first, *(option_for(tournament, format_, players, now) for format_ in quicker)]
    if in_time := [option for option in options if option.is_in_time]:
        return max(in_time, key=lambda option: (option.sets, option.format.advance)).format
    return min(options, key=lambda option: option.finish).format


def format_options(tournament: Tournament, now: datetime) -> list[FormatOption]:
    """The default first, then a few others: the quickest, if it is late. None if too few came to play."""
    players, asked = len(tournament.present), tournament.settings.format
    if players < MIN_PLAYERS:
        return []

    def weighed(formats: list[Format]) -> list[FormatOption]:
        return [option_for(tournament, format_, players, now) for format_ in dict.fromkeys(formats)]

    chosen = default_format(tournament, now)
    (default,) = weighed([chosen])
    others = RULES[chosen.kind].alternatives(chosen, asked, players)
    if not default.is_in_time:
        unbound = planned_formats(asked.model_copy(update={"groups": None, "rounds": None}), players)
        by_finish = sorted(weighed([*unbound, *others]), key=lambda option: option.finish)
        fullest = sorted((o for o in by_finish if o.is_in_time), key=lambda option: -option.sets)[:1]
        quicker = [option.format for option in (*fullest, *by_finish) if option.finish < default.finish]
        return weighed([chosen, *quicker[: _MOST_OPTIONS - 1], KNOCKOUT])
    usual = (
        planned_formats(asked.model_copy(update={"kind": "groups"}), players)[:1]
        if chosen == ROUND_ROBIN
        else []
    )
    small = [ROUND_ROBIN] if MIN_PLAYERS < players <= SMALL_TURNOUT else []
    return weighed([*list(dict.fromkeys([chosen, *others, *usual]))[:_MOST_OPTIONS], *small])


def players_that_fit(tournament: Tournament, now: datetime) -> int | None:
    """About the most for whom the settings allow a format that ends in time. None if time sets no limit."""

    def is_too_many(players: int) -> bool:
        quickest = planned_formats(tournament.settings.format, players)[-_QUICKEST_FEW:]
        return not any(option_for(tournament, format_, players, now).is_in_time for format_ in quickest)

    most = RULES[planned_formats(tournament.settings.format, MAX_PLAYERS)[0].kind].most_players
    if tournament.settings.hall_closes is None or not is_too_many(most):
        return None
    return bisect_left(range(most + 1), True, lo=MIN_PLAYERS, key=is_too_many) - 1


def option_for(tournament: Tournament, format_: Format, players: int, now: datetime) -> FormatOption:
    settings, rules, tables = tournament.settings, RULES[format_.kind], max(1, len(tournament.open_tables))
    work = list(rules.work(format_, players, settings, tables))
    needed, a_set = time_needed(work, tables, settings), settings.match_minutes * MINUTE
    finish = max(now, settings.starts_at) + needed.sets * a_set
    at_worst = finish + _SAFETY * needed.deviation(Pace(settings.match_minutes)) * a_set
    is_in_time = settings.hall_closes is None or at_worst <= settings.hall_closes
    return FormatOption(
        format_, rules.matches_each(format_, players), sum(w.total for w in work), finish, is_in_time
    )
