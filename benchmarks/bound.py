"""A length that no schedule of an evening's matches can beat, even one that knows how long each will take."""

from collections import defaultdict

from scheduling.simulation import Played
from tournament.entry import Player

_AT_ONCE = 2  # matches of one group; so the bound holds for groups of up to five


def lower_bound(schedule: list[Played], tables: int) -> float:
    """For any t, all that cannot be played in the last t minutes must fit on the tables before them."""
    playoff = [played for played in schedule if played.group is None]
    tails = _tails(playoff)
    totals: dict[str, float] = defaultdict(float)
    loads: dict[tuple[str, Player], float] = defaultdict(float)
    for played in schedule:
        if played.group:
            totals[played.group] += played.minutes
            for player in played.players:
                loads[played.group, player] += played.minutes
    critical_path = max(tails[g] + max(totals[g] / _AT_ONCE, load) for (g, _), load in loads.items())

    def work_before_last(t: float) -> float:
        in_playoff = sum(min(p.minutes, max(0, p.minutes + tails[p.id] - t)) for p in playoff)
        in_groups = sum(max(0, total - _AT_ONCE * max(0, t - tails[g])) for g, total in totals.items())
        return in_playoff + in_groups

    return max(t + work_before_last(t) / tables for t in {0, critical_path, *tails.values()})


def _tails(playoff: list[Played]) -> dict[str, float]:
    """For each group and playoff match, the longest chain of playoff time that must follow it."""
    tails: dict[str, float] = defaultdict(float)
    for played in sorted(playoff, key=lambda played: -played.start):
        for feed in (*played.after_groups, *played.after_matches):
            tails[feed] = max(tails[feed], played.minutes + tails[played.id])
    return tails
