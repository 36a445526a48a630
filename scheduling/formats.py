"""How many groups to play."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from tournament.rules.draw import fit_format
from tournament.state import Format, Tournament

USUAL_GROUP_SIZE = 5


@dataclass(frozen=True, slots=True)
class Option:
    format: Format
    group_matches: tuple[int, int]  # the fewest and the most that one player has in the groups
    finish: datetime


def default_format(tournament: Tournament, now: datetime) -> Format:
    players, wanted = len(tournament.present), tournament.settings.format
    return fit_format(Format(wanted.groups or ceil(players / USUAL_GROUP_SIZE), wanted.advance), players)


def format_options(tournament: Tournament, now: datetime) -> list[Option]:
    players, chosen = len(tournament.present), default_format(tournament, now)
    sizes = (players // chosen.groups - 1, ceil(players / chosen.groups) - 1)
    minutes = (players * sizes[1] / 2 + chosen.groups * chosen.advance) * tournament.settings.match_minutes
    start = max(now, tournament.settings.starts_at)
    return [Option(chosen, sizes, start + timedelta(minutes=minutes / max(1, len(tournament.open_tables))))]
