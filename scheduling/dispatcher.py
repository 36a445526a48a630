"""Which match goes to which table, and who is told that they are next.

A match joins the queue only while both players are free, and keeps its turn. So a warning comes true, and the
time in the queue is a rest between two matches.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from scheduling.forewarning import forewarn
from scheduling.sharing import SharedPriority
from tournament.change import Change
from tournament.match import Match, MatchKind
from tournament.progress import Phase
from tournament.rules import calls
from tournament.state import Tournament


def dispatch(tournament: Tournament, now: datetime) -> Change:
    """Fills every free table, then renews the queue. Running it again at once changes nothing."""
    change = Change(tournament)
    if tournament.phase is not Phase.PLAYING or tournament.is_paused or not tournament.open_tables:
        return change
    tables = tournament.free_tables
    line = _line_up(tournament, now)
    for table, match in zip(tables, line, strict=False):
        change = change.then(partial(calls.call, match=match, table=table, now=now))
    queue = [match for match in line[len(tables) :] if _may_queue(tournament, match, now)]
    for match in queue:
        change = change.then(partial(calls.warn, match=match))
    return change.then(partial(_publish, queue=queue)).then(partial(forewarn, now=now))


def promised(tournament: Tournament) -> list[Match]:
    """Lists the matches that already have their turn: those sent to the head of the queue, then the rest."""
    queue = tournament.up_next
    firsts = [match for match in tournament.waiting if match.goes_first]
    in_turn = sorted([*queue, *firsts], key=lambda match: not match.goes_first)
    return list({match.id: match for match in in_turn}.values())


def _line_up(tournament: Tournament, now: datetime) -> list[Match]:
    """Picks matches for the free tables and then for the queue, with no player in two of them."""
    line: list[Match] = []
    taken = tournament.busy_players
    away = {player for player, entry in tournament.entries.items() if entry.away_until and entry.is_away(now)}
    # Someone was missing from a match that is put back, and we do not know who.
    taken |= {p for p in away if any(calls.is_held(match, now) for match in tournament.open_matches_of(p))}
    priority = SharedPriority(tournament)

    def is_callable(match: Match) -> bool:
        return calls.is_callable(match, taken, now)

    def is_ready(match: Match) -> bool:
        return away.isdisjoint(match.players) and is_callable(match)

    def take(match: Match) -> None:
        line.append(match)
        taken.update(match.known_players)

    def fill(length: int, may_go: Callable[[Match], bool]) -> None:
        best = priority.best_first(line, may_go)
        while len(line) < length and (match := next(best, None)):
            take(match)

    for match in filter(is_ready, promised(tournament)):
        take(match)
    free = len(tournament.free_tables)
    # With one match queued for each table, a warning comes about a match length before the call.
    fill(free + len(tournament.open_tables), is_ready)
    fill(free, is_callable)  # a table does not stand idle for a player who stepped out
    for division in tournament.divisions:
        line = _third_place_first(division, line, now)
    return line


def _third_place_first(division: Tournament, line: list[Match], now: datetime) -> list[Match]:
    """Moves the third-place match ahead of the final, unless it was put back or cannot be called."""
    own = (match for match in line if match.division == division.division_name)
    final = next((match for match in own if match.stage is MatchKind.FINAL), None)
    bronze = next((m for m in division.waiting if m.stage is MatchKind.BRONZE), None) if final else None
    if final is None or bronze is None or bronze.was_called:
        return line
    if not calls.is_callable(bronze, division.busy_players, now):
        return line
    turn = min(index for index, match in enumerate(line) if match in (bronze, final))
    return [*line[:turn], bronze, final, *(match for match in line[turn:] if match not in (bronze, final))]


def _may_queue(tournament: Tournament, match: Match, now: datetime) -> bool:
    if calls.has_player_away(tournament, match, now):
        return False
    if match.group or match.goes_first or match.id in tournament.progress.up_next:
        return True
    # A turn is never taken back, so it would hold up an earlier round, which has more rounds still to follow.
    playoff = next(section for section in tournament.sections if match.id in section.by_id)
    rounds = playoff.rounds_after(match)
    return all(other.is_paired or playoff.rounds_after(other) <= rounds for other in playoff.matches)


def _publish(tournament: Tournament, queue: list[Match]) -> Change:
    up_next = tuple(match.id for match in queue)
    if up_next == tournament.progress.up_next:
        return Change(tournament)
    return Change(replace(tournament, progress=replace(tournament.progress, up_next=up_next)))
