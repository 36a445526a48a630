"""Which cuts to offer when time is short, and when the evening would end after each."""

from dataclasses import dataclass, replace
from datetime import datetime

from scheduling.finish import Finish, expected_finish
from tournament.rules.shortening import Plan, fair_cuts, plan_of, shorten
from tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Outlook:
    cut: Plan
    after: Tournament
    finish: Finish | None  # None while no table is open

    @property
    def is_in_time(self) -> bool:
        return self.finish is None or self.finish.is_safely_by(self.after.settings.hall_closes)


def outlooks(tournament: Tournament, now: datetime) -> list[Outlook]:
    """Lists the cuts to offer: the mildest set that ends in time, and then each single cut.

    Of those, the ones that are enough come first, the mildest leading; then the rest, the deepest leading.
    """
    singles = _single_cuts(tournament, now)
    if not singles or tournament.settings.hall_closes is None:
        return singles
    best = next((outlook for outlook in singles if outlook.cut.by_clock), None)
    if best is None or tournament.progress.ends_by_clock:
        best = singles[0]
    while not best.is_in_time and (further := _single_cuts(best.after, now)) and _gains(best, further[0]):
        best = further[0]
    return [best, *(outlook for outlook in singles if outlook.cut.numbers != best.cut.numbers)]


def outlook_for(tournament: Tournament, cut: Plan, now: datetime) -> Outlook:
    after = shorten(tournament, cut, now).tournament
    return Outlook(plan_of(after), after, Finish(now) if after.is_over else expected_finish(after, now))


def _single_cuts(tournament: Tournament, now: datetime) -> list[Outlook]:
    found = [outlook_for(tournament, cut, now) for cut in fair_cuts(tournament)]
    enough = sorted((o for o in found if o.is_in_time), key=lambda o: _full_finish(o, now), reverse=True)
    late = sorted((o for o in found if not o.is_in_time), key=lambda o: o.finish.likely if o.finish else now)
    return enough + late


def _full_finish(outlook: Outlook, now: datetime) -> datetime:
    """Forecasts the finish if the clock dropped nothing. The later it is, the more play the cut leaves."""
    after = outlook.after
    finish = expected_finish(replace(after, progress=replace(after.progress, ends_by_clock=False)), now)
    return finish.likely if finish else now


def _gains(before: Outlook, after: Outlook) -> bool:
    return (
        before.finish is not None and after.finish is not None and after.finish.likely < before.finish.likely
    )
