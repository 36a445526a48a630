"""How many groups to play (8.3), and when each choice would end."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from math import ceil, comb

from scheduling.pace import MINUTE
from scheduling.workload import time_needed
from tournament.formats.groups import rounds_ahead_of
from tournament.formats.plan import Format
from tournament.rules.draw import MIN_GROUP_SIZE, MIN_PLAYERS, fit_format
from tournament.stages.workload import Workload
from tournament.state import Tournament

USUAL_GROUP_SIZE = 5

_OFFERED_GROUP_SIZES = (USUAL_GROUP_SIZE, 4, 3, 6)  # the most liked first
_MOST_OPTIONS = 3


@dataclass(frozen=True, slots=True)
class Option:
    format: Format
    group_matches: tuple[int, int]  # the fewest and the most that one player has in the groups
    finish: datetime


def default_format(tournament: Tournament, now: datetime) -> Format:
    """A set format; else groups of five, or the fewest more that end in time; else the quickest."""
    players, wanted = len(tournament.present), tournament.settings.format
    first = fit_format(Format(wanted.groups or ceil(players / USUAL_GROUP_SIZE), wanted.advance), players)
    closes = tournament.settings.hall_closes
    if wanted.groups or closes is None or players < 2 * MIN_GROUP_SIZE:
        return first
    too_late = []
    for groups in range(first.groups, players // MIN_GROUP_SIZE + 1):
        option = _option(tournament, fit_format(Format(groups, wanted.advance), players), players, now)
        if option.finish <= closes:
            return option.format
        too_late.append(option)
    return min(too_late, key=lambda option: option.finish).format


def format_options(tournament: Tournament, now: datetime) -> list[Option]:
    """The default first, then one with smaller groups and one with larger; none if too few came to play."""
    players = len(tournament.present)
    if players < MIN_PLAYERS:
        return []
    default = default_format(tournament, now)
    advance = tournament.settings.format.advance
    others = [*usual_formats(players, advance), fit_format(Format(default.groups - 1, advance), players)]
    smaller = [other for other in others if other.groups > default.groups]
    larger = [other for other in others if other.groups < default.groups]
    chosen = list(dict.fromkeys([default, *smaller[:1], *larger[:1], *others]))[:_MOST_OPTIONS]
    return [_option(tournament, format_, players, now) for format_ in chosen]


def usual_formats(players: int, advance: int) -> list[Format]:
    """The distinct formats with groups of three to six."""
    wanted = (Format(ceil(players / size), advance) for size in _OFFERED_GROUP_SIZES)
    return list(dict.fromkeys(fit_format(format_, players) for format_ in wanted))


def group_matches(format_: Format, players: int) -> tuple[int, int]:
    """The fewest and the most that one player has."""
    return players // format_.groups - 1, ceil(players / format_.groups) - 1


def _option(tournament: Tournament, format_: Format, players: int, now: datetime) -> Option:
    settings = tournament.settings
    lengths = time_needed(_work(format_, players), max(1, len(tournament.open_tables)))
    finish = max(now, settings.starts_at) + lengths * settings.match_minutes * MINUTE
    return Option(format_, group_matches(format_, players), finish)


def _work(format_: Format, players: int) -> Iterator[Workload]:
    for index in range(format_.groups):
        rounds = rounds_ahead_of(format_, index)
        size = len(range(index, players, format_.groups))
        yield Workload(comb(size, 2), comb(size, 2) / (size // 2), max(rounds))
    qualifiers = format_.groups * format_.advance
    for rounds_after in range((qualifiers - 1).bit_length()):
        winners = 2**rounds_after
        yield Workload(min(winners, qualifiers - winners), 1, rounds_after)
    if qualifiers > 3 or format_.groups == 2:
        yield Workload(1, 1, 0)  # otherwise the third place needs no match
