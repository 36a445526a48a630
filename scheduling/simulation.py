"""Whole evenings, played through the real rules and dispatcher with made-up match lengths and winners."""

import heapq
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from math import exp
from random import Random

from scheduling.clock_cut import keep_to_the_clock
from scheduling.cuts import outlooks
from scheduling.dispatcher import dispatch
from scheduling.overrun import after_replanning, foresee_overrun
from scheduling.pace import MINUTE, USUAL_SPREAD
from tournament import events
from tournament.change import Change
from tournament.entry import Entry, Player
from tournament.formats.plan import Format
from tournament.match import Match, MatchId, MatchKind, Outcome
from tournament.rules import draw, results, tables
from tournament.rules.shortening import shorten
from tournament.seeds import Seeds
from tournament.sets import Length
from tournament.settings import Sets, Settings
from tournament.stages.bracket import Seat
from tournament.state import Tournament

FIRST_CALL = datetime(2020, 3, 26, 14, 30, tzinfo=UTC)

APART = "Apart"  # the category that plays apart
SET_MINUTES = 7.4  # on average, from call to result; an assumption, as no novuss evening has been timed


@dataclass(frozen=True, slots=True)
class Scenario:
    players: int
    tables: int
    format: Format
    slowness: float = 1  # how many times longer the matches take than the organisers assume
    sets: int = 1  # of a match in the first stage; in a knock-out, of every match
    minutes: int | None = None  # from the first call until the hall closes
    spread: float = USUAL_SPREAD  # a set's length is lognormal, with this log-sigma
    timed_sets: Sequence[float] = ()  # real lengths to draw from instead, scaled to a mean of 1
    skill: float = 0  # the deviation of the players' strengths, in log-odds of winning a set
    accepts_cuts: bool = False  # the organiser takes the first offer of each overrun warning
    apart: int = 0  # how many of the players have a field of their own
    format_apart: Format | None = None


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
    division: str | None = None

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
        match_minutes=SET_MINUTES,
        sets=Sets(first_stage=scenario.sets) if scenario.format.groups else Sets(playoff=scenario.sets),
        categories=(APART,) if scenario.apart else (),
        play_apart={APART: scenario.apart} if scenario.apart else {},
    )
    players = map(Player, range(1, scenario.players + 1))
    entries = {
        player: Entry(
            f"Player {player}",
            category=APART if player <= scenario.apart else "",
            number=player,
            applied_at=FIRST_CALL,
        )
        for player in players
    }
    return Tournament(0, settings, Seeds(f"draw-{seed}", f"lots-{seed}"), entries)


def play(scenario: Scenario, seed: int) -> Iterator[tuple[datetime, Change]]:
    """Yields the first calls, then every result with the calls and warnings that it led to."""
    now = FIRST_CALL
    apart = {APART: scenario.format_apart} if scenario.format_apart else {}
    drawn = draw.make_draw(before_draw(scenario, seed), scenario.format, now, apart=apart)
    started = drawn.then(tables.start_play)
    change = started.then(partial(_go_on, now=now, scenario=scenario))
    endings: list[tuple[datetime, MatchId, Outcome]] = []
    while True:
        yield now, change
        for event in change.events:
            if isinstance(event, events.Called):
                minutes, outcome = _fate(
                    scenario, seed, event.match, change.tournament.length_of(event.match)
                )
                heapq.heappush(endings, (now + minutes * MINUTE, event.match.id, outcome))
        if not endings:
            return
        now, match_id, outcome = heapq.heappop(endings)
        match = change.tournament.find_match(match_id)
        assert match
        change = results.enter(change.tournament, match, outcome, None, now)
        change = change.then(partial(_go_on, now=now, scenario=scenario))


def _go_on(tournament: Tournament, now: datetime, scenario: Scenario) -> Change:
    change = _accept_first_offer(tournament, now) if scenario.accepts_cuts else Change(tournament)
    return change.then(partial(keep_to_the_clock, now=now)).then(partial(dispatch, now=now))


def _accept_first_offer(tournament: Tournament, now: datetime) -> Change:
    """Answers a warning of an overrun, if one is due, by taking its first button."""
    warned = foresee_overrun(tournament, now)
    is_warning = any(isinstance(event, events.OverrunForeseen) for event in warned.events)
    offers = outlooks(warned.tournament, now) if is_warning else []
    if not offers:
        return warned
    cut = warned.then(partial(shorten, cut=offers[0].cut, now=now))
    return cut.then(lambda _: after_replanning(cut, now))


def simulate_evening(scenario: Scenario, seed: int) -> list[Played]:
    _, last = deque(play(scenario, seed), maxlen=1).pop()
    return schedule_of(last.tournament)


def schedule_of(tournament: Tournament) -> list[Played]:
    """The matches of a simulated evening, in the order of their calls."""
    schedule = [played for own in tournament.divisions for played in _played_in(own)]
    return sorted(schedule, key=lambda played: (played.start, played.table))


def _played_in(division: Tournament) -> Iterator[Played]:
    playoff = division.playoff
    by_slot = playoff.by_slot if playoff else {}
    for match in division.matches():
        if match.call and match.entered:
            feeds = playoff.slot_of(match).sources if playoff and not match.group else ()
            yield Played(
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
                after_matches=tuple(by_slot[feed.match].id for feed in feeds if not isinstance(feed, Seat)),
                division=match.division or None,
            )


def length(schedule: list[Played]) -> float:
    """Minutes from the first call to the last result."""
    return max(played.end for played in schedule)


def gap_between_fields(schedule: list[Played]) -> float:
    """Minutes from the end of the first field to finish until the end of the last."""
    ends = {played.division: played.end for played in sorted(schedule, key=lambda played: played.end)}
    return max(ends.values()) - min(ends.values())


def waits(schedule: list[Played]) -> Iterator[tuple[Played, float]]:
    """Yields each player's wait before each match, in minutes since their last result or the first call."""
    free_since: dict[Player, float] = {}
    for played in sorted(schedule, key=lambda played: played.start):
        for player in played.players:
            yield played, played.start - free_since.get(player, 0)
            free_since[player] = played.end


def longest_wait(schedule: list[Played]) -> float:
    return max(minutes for _, minutes in waits(schedule))


def strength(scenario: Scenario, seed: int, player: Player) -> float:
    return Random(f"{seed}:strength:{player}").gauss(0, scenario.skill) if scenario.skill else 0


def _fate(scenario: Scenario, seed: int, match: Match, length: Length) -> tuple[float, Outcome]:
    """Makes up a match's minutes and its outcome, which do not depend on when it is called."""
    chance = Random(f"{seed}:{match.id}")
    first, second = (strength(scenario, seed, player) for player in match.known_players)
    sets, won = 0.0, [0, 0]
    while not length.is_over_at((won[0], won[1])):
        sets += _set_length(scenario, chance)
        won[chance.random() > 1 / (1 + exp(second - first))] += 1
    winner = None if won[0] == won[1] else match.players[won.index(max(won))]
    outcome = Outcome(winner, sets=(max(won), min(won)) if length.sets > 1 else None)
    return sets * SET_MINUTES * scenario.slowness, outcome


def _set_length(scenario: Scenario, chance: Random) -> float:
    """Draws one set's length, as a multiple of the mean."""
    if scenario.timed_sets:
        return chance.choice(scenario.timed_sets)
    return chance.lognormvariate(-(scenario.spread**2) / 2, scenario.spread)
