"""Whole evenings, played through the real rules and dispatcher with made-up match lengths and winners."""

import heapq
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from math import log
from random import Random
from typing import Protocol

from scheduling.dispatcher import dispatch
from scheduling.pace import MINUTE
from tournament import events
from tournament.change import Change
from tournament.entry import Entry, Player
from tournament.formats.plan import Format
from tournament.match import Match, MatchId, MatchKind, Outcome
from tournament.rules import draw, results, tables
from tournament.seeds import Seeds
from tournament.sets import Length
from tournament.settings import Sets, Settings
from tournament.stages.bracket import Seat
from tournament.state import Tournament

FIRST_CALL = datetime(2020, 3, 26, 14, 30, tzinfo=UTC)

# A set takes a lognormal time. These are assumptions: no real evening has been timed.
_CHANGEOVER_MINUTES = 1
_MEDIAN_SET_MINUTES = 6
_SIGMA = 0.35


class Organiser(Protocol):
    def __call__(self, tournament: Tournament, now: datetime) -> Change: ...


@dataclass(frozen=True, slots=True)
class Scenario:
    players: int
    tables: int
    format: Format
    slowness: float = 1  # how many times longer the matches take than the organisers assume
    sets: int = 1  # of a match in the first stage; in a knock-out, of every match
    minutes: int | None = None  # from the first call until the hall closes


@dataclass(frozen=True, slots=True)
class Played:
    id: MatchId
    stage: MatchKind
    group: str | None
    players: tuple[Player, ...]
    table: int
    start: float  # minutes from the first call
    end: float
    after_groups: tuple[str, ...]  # what feeds it directly
    after_matches: tuple[MatchId, ...]

    @property
    def minutes(self) -> float:
        return self.end - self.start


def before_draw(scenario: Scenario, seed: int) -> Tournament:
    settings = Settings(
        name="Simulation",
        venue="Nowhere",
        applications_close=FIRST_CALL,
        draw_at=FIRST_CALL,
        starts_at=FIRST_CALL,
        hall_closes=FIRST_CALL + scenario.minutes * MINUTE if scenario.minutes else None,
        tables=scenario.tables,
        sets=Sets(first_stage=scenario.sets) if scenario.format.groups else Sets(playoff=scenario.sets),
    )
    players = map(Player, range(1, scenario.players + 1))
    entries = {player: Entry(f"Player {player}", number=player, applied_at=FIRST_CALL) for player in players}
    return Tournament(0, settings, Seeds(f"draw-{seed}", f"lots-{seed}"), entries)


def play(
    scenario: Scenario, seed: int, organiser: Organiser | None = None
) -> Iterator[tuple[datetime, Change]]:
    """The first calls, then every result with the calls and warnings that it led to.

    An `organiser` may step in after each result.
    """
    now = FIRST_CALL
    drawn = draw.make_draw(before_draw(scenario, seed), scenario.format, now)
    change = drawn.then(tables.start_play).then(partial(dispatch, now=now))
    endings: list[tuple[datetime, MatchId, Outcome]] = []
    while True:
        yield now, change
        for event in change.events:
            if isinstance(event, events.Called):
                minutes, outcome = _fate(event.match, change.tournament.length_of(event.match), seed)
                heapq.heappush(endings, (now + minutes * scenario.slowness * MINUTE, event.match.id, outcome))
        if not endings:
            return
        now, match_id, outcome = heapq.heappop(endings)
        match = change.tournament.find_match(match_id)
        assert match
        change = results.enter(change.tournament, match, outcome, None, now)
        if organiser:
            change = change.then(partial(organiser, now=now))
        change = change.then(partial(dispatch, now=now))


def simulate_evening(scenario: Scenario, seed: int) -> list[Played]:
    _, last = deque(play(scenario, seed), maxlen=1).pop()
    return schedule_of(last.tournament)


def schedule_of(tournament: Tournament) -> list[Played]:
    """The matches of a simulated evening, in the order of their calls."""
    sources = (
        {slot.id: slot.sources for slot in tournament.playoff.bracket.slots} if tournament.playoff else {}
    )
    schedule = []
    for match in tournament.matches():
        if match.call and match.entered:
            feeds = sources.get(match.id, ())
            played = Played(
                id=match.id,
                stage=match.stage,
                group=match.group,
                players=match.known_players,
                table=match.call.table,
                start=(match.call.at - FIRST_CALL) / MINUTE,
                end=(match.entered.at - FIRST_CALL) / MINUTE,
                after_groups=tuple(
                    sorted({feed.group for feed in feeds if isinstance(feed, Seat) and feed.group})
                ),
                after_matches=tuple(feed.match for feed in feeds if not isinstance(feed, Seat)),
            )
            schedule.append(played)
    return sorted(schedule, key=lambda played: (played.start, played.table))


def length(schedule: list[Played]) -> float:
    """Minutes from the first call to the last result."""
    return max(played.end for played in schedule)


def waits(schedule: list[Played]) -> Iterator[tuple[Played, float]]:
    """For each player of each match, the minutes since their last result or the evening's first call."""
    free_since: dict[Player, float] = {}
    for played in sorted(schedule, key=lambda played: played.start):
        for player in played.players:
            yield played, played.start - free_since.get(player, 0)
            free_since[player] = played.end


def longest_wait(schedule: list[Played]) -> float:
    return max(minutes for _, minutes in waits(schedule))


def _fate(match: Match, length: Length, seed: int) -> tuple[float, Outcome]:
    # Seeded by the match, so that its length and winner do not depend on when it is called.
    chance = Random(f"{seed}:{match.id}")
    minutes, won = 0.0, [0, 0]
    while not length.is_over_at((won[0], won[1])):
        minutes += _CHANGEOVER_MINUTES + chance.lognormvariate(log(_MEDIAN_SET_MINUTES), _SIGMA)
        won[chance.choice((0, 1))] += 1
    winner = None if won[0] == won[1] else match.players[won.index(max(won))]
    return minutes, Outcome(winner, sets=(max(won), min(won)) if length.sets > 1 else None)
