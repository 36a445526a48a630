"""When the evening would end after each cut that is still fair."""

from dataclasses import dataclass
from datetime import datetime

from scheduling.forecast import finish_forecast
from tournament.rules.ending import Cut, fair_cuts, shorten
from tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Outlook:
    cut: Cut
    finish: datetime | None  # None while no table is open
    is_in_time: bool


def outlooks(tournament: Tournament, now: datetime) -> list[Outlook]:
    """The mildest cut that is enough comes first. Those that are not enough follow, the deepest first."""
    closes, found = tournament.settings.hall_closes, []
    for cut in fair_cuts(tournament):
        after = shorten(tournament, cut, now).tournament
        finish = now if after.is_over else finish_forecast(after, now)
        found.append(Outlook(cut, finish, closes is None or finish is None or finish <= closes))
    by_finish = sorted(found, key=lambda outlook: outlook.finish or now)
    return [o for o in reversed(by_finish) if o.is_in_time] + [o for o in by_finish if not o.is_in_time]
