"""When the evening will end, and when a player will be called."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from math import ceil, floor

from scheduling.pace import MINUTE, minutes_per_match, share_left
from scheduling.workload import Work, rounds_after, rounds_after_groups, time_needed
from tournament.entry import Player
from tournament.state import Phase, Tournament


@dataclass(frozen=True, slots=True)
class Wait:
    place: int  # of the player's next match in the queue; 1 is next
    earliest: int  # minutes from now
    latest: int


def finish_forecast(tournament: Tournament, now: datetime) -> datetime | None:
    """During a pause, as if play went on now."""
    if tournament.draw is None or tournament.is_over or not tournament.open_tables:
        return None
    pace = minutes_per_match(tournament, now)
    lengths = time_needed(_work_left(tournament, pace, now), len(tournament.open_tables))
    return _play_goes_on(tournament, now) + lengths * pace * MINUTE


def next_call(tournament: Tournament, player: Player, now: datetime) -> Wait | None:
    if tournament.is_over or player in tournament.busy_players:
        return None
    line = [*tournament.up_next, *(m for m in tournament.waiting if m.id not in tournament.progress.up_next)]
    place = next((i + 1 for i, match in enumerate(line) if player in match.players), None)
    if place is None:
        return None
    minutes = place * minutes_per_match(tournament, now) / max(1, len(tournament.open_tables))
    return Wait(place, floor(minutes * 0.5), ceil(minutes * 1.5))


def _play_goes_on(tournament: Tournament, now: datetime) -> datetime:
    return max(now, tournament.settings.starts_at) if tournament.phase is Phase.DRAWN else now


def _work_left(tournament: Tournament, pace: float, now: datetime) -> Iterator[Work]:
    assert tournament.draw
    assert tournament.playoff
    rounds = rounds_after_groups(tournament.draw.format)
    for name, group in tournament.groups.items():
        if not group.qualification:
            total = len(group.waiting) + sum(share_left(match, pace, now) for match in group.running)
            yield Work(total, total / (len(group.members) // 2), rounds[name])
    for match in tournament.playoff.matches.values():
        if not match.result:
            left = share_left(match, pace, now)
            yield Work(left, left, rounds_after(match.round))
