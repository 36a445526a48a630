"""When the evening will end, and when a player will be called. During a pause, as if play went on now."""

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from math import ceil, floor, hypot, sqrt

from scheduling.dispatcher import promised
from scheduling.finish import can_go_on, expected_finish, finish_of, goes_on_at
from scheduling.pace import MINUTE, Pace, pace_of, sets_left
from scheduling.sharing import SharedPriority
from tournament.entry import Player
from tournament.match import Match, MatchId
from tournament.rules.dropping import spare_matches
from tournament.state import Tournament

_MARGIN = 1.05  # standard deviations of the wait, fitted so that the range holds four calls in five
_DRIFT = 0.03  # of the whole wait, since the order is an estimate too


@dataclass(frozen=True, slots=True)
class Wait:
    place: int  # of the player's next match in the queue; 1 is next
    earliest: int  # minutes from now
    latest: int
    match: Match


def finish_forecast(tournament: Tournament, now: datetime) -> datetime | None:
    """Gives the likely finish. There is none before the draw, after the end, or while no table is open."""
    finish = expected_finish(tournament, now)
    return finish.likely if finish else None


def likely_dropped(tournament: Tournament, now: datetime) -> list[Match]:
    """The matches for which the cut by the clock will leave no time, if the pace stays as it is."""
    if not (tournament.progress.ends_by_clock and can_go_on(tournament)):
        return []
    spare = {match.id for match in spare_matches(tournament, keeps_queue=False)}
    starts = _expected_starts(tournament, pace_of(tournament, now), now)
    in_turn = [match for match, _ in starts if match.id in spare]

    def is_too_late(turn: int) -> bool:
        finish = finish_of(tournament, now, without=in_turn[turn + 1 :])
        return not finish.is_safely_by(tournament.settings.hall_closes)

    return in_turn[bisect_left(range(len(in_turn)), True, key=is_too_late) :]


def next_call(tournament: Tournament, player: Player, now: datetime) -> Wait | None:
    """Forecasts a player's wait for their next call.

    Returns None if they are at a table or have no paired match that will fit, and while no table is open.
    """
    if not can_go_on(tournament) or player in tournament.busy_players:
        return None
    dropped = {match.id for match in likely_dropped(tournament, now)}
    if not any(match.is_waiting and match.id not in dropped for match in tournament.matches_of(player)):
        return None
    pace = pace_of(tournament, now)
    line = enumerate(_expected_starts(tournament, pace, now, dropped), 1)
    place, match, lengths = next((i, match, start) for i, (match, start) in line if player in match.players)
    # Luck evens out over the tables, but never below that of the one match which this one follows.
    matches_of_luck = max(min(lengths, 1), lengths / len(tournament.open_tables))
    deviation = hypot(pace.variation * sqrt(matches_of_luck), pace.doubt * lengths)
    margin = _MARGIN * deviation + _DRIFT * lengths
    delay = (goes_on_at(tournament, now) - now) / MINUTE
    hold = (match.held_until - now) / MINUTE if match.held_until else 0
    earliest, latest = (max(delay + max(0, lengths + off) * pace.minutes, hold) for off in (-margin, margin))
    return Wait(place, floor(earliest), ceil(latest), match)


def _expected_starts(
    tournament: Tournament, pace: Pace, now: datetime, without: Collection[MatchId] = ()
) -> Iterator[tuple[Match, float]]:
    """Yields the paired matches in the dispatcher's order, each with its start in sets from now."""
    priority = SharedPriority(tournament)
    tables = [0.0] * len(tournament.free_tables)
    free_at: dict[Player | None, float] = defaultdict(float)
    for player, entry in tournament.entries.items():
        if entry.away_until and entry.is_away(now):
            free_at[player] = (entry.away_until - now) / MINUTE / pace.minutes
    for match in tournament.running.values():
        left = sets_left(tournament, match, pace, now)
        tables.append(left)
        free_at.update(dict.fromkeys(match.players, left))
        priority.expect_result(
            match, ceil(left / tournament.length_of(match).expected * len(tournament.running))
        )
    heapq.heapify(tables)
    queue = [match for match in promised(tournament) if match.id not in without]
    for turn, match in enumerate(queue, len(tournament.running) + 1):
        priority.expect_result(match, turn)
    line = chain(queue, priority.best_first(queue, lambda match: match.id not in without))
    for turn, match in enumerate(line, len(tournament.running) + 1):
        start = max(tables[0], *(free_at[player] for player in match.players))
        end = start + tournament.length_of(match).expected
        heapq.heapreplace(tables, end)
        free_at.update(dict.fromkeys(match.players, end))
        priority.expect_result(match, turn)
        yield match, start
