"""A Swiss field: its table, derived from the stored rounds and the record, and the round that comes next."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from typing import ClassVar

from tournament.entry import Player
from tournament.match import Match, MatchId, MatchKind
from tournament.record import Record
from tournament.scoring import Scoring, difference
from tournament.seeds import Seeds
from tournament.stages.bracket import Source
from tournament.stages.group import Group
from tournament.stages.qualification import qualify
from tournament.stages.section import Known, SetsLeft
from tournament.stages.workload import Workload, round_time
from tournament.standings import Criterion, Standing, with_unplaced_last
from tournament.swiss.order import Game, tie_breaks
from tournament.swiss.pairing import Contender, Pairing, pair_round

NO_ROUND = Pairing((), None)  # stored when those who are left cannot be paired, which ends the Swiss

_CRITERIA = (Criterion.POINTS, Criterion.BUCHHOLZ, Criterion.BERGER, Criterion.PROGRESSIVE, Criterion.LOT)
_MISSED = Game(None, 0, 0, was_played=False)


@dataclass(frozen=True)
class Field(Group):
    """A table like a group's, whose matches come a round at a time."""

    keeps_playing_order: ClassVar[bool] = False

    stage: "SwissStage"
    still_playing: int

    @property
    def rounds(self) -> Sequence[Pairing]:
        return [round_ for round_ in self.stage.rounds if round_ != NO_ROUND]

    @property
    def matches_to_come(self) -> int:
        return self.stage.rounds_to_come * (self.still_playing // 2)

    def matches_left(self, player: Player) -> int:
        return super().matches_left(player) + self.stage.rounds_to_come

    def work_left(self, sets_left: SetsLeft, tables: int) -> Iterator[Workload]:
        now = [sets_left(match) for match in (*self.running, *self.waiting)]
        rounds, matches, sets = self.stage.rounds_to_come, self.still_playing // 2, self.stage.sets_a_match
        this_round = round_time(len(now), tables, sum(now) / len(now)) if now else 0
        if now or rounds:
            shortest = max([this_round, *now]) + rounds * round_time(matches, tables, sets)
            yield Workload(sum(now) + rounds * matches * sets, shortest, max(self.rounds_ahead, default=0))


@dataclass(frozen=True, slots=True)
class SwissStage:
    """Those with equal points meet, and no pair meets twice."""

    name: str
    members: tuple[Player, ...]  # in the draw's order, and then the latecomers
    line_up: tuple[Player, ...]  # for round one, in which neighbours meet
    rounds: tuple[Pairing, ...]
    planned_rounds: int
    rounds_ahead: tuple[int, ...]
    scoring: Scoring
    sets_a_match: float
    seeds: Seeds
    is_seeded: bool = False  # then the members stand strongest first, and are paired by halves
    needs: frozenset[Source] = frozenset()

    @property
    def rounds_to_come(self) -> int:
        return 0 if NO_ROUND in self.rounds else self.planned_rounds - len(self.rounds)

    def derive(self, record: Record, known: Known) -> Field:
        rounds = self._matches(record)
        matches = tuple(match for round_ in rounds for match in round_)
        is_decided = self.rounds_to_come == 0 and all(match.result for match in matches)
        standings = self._standings(rounds, record, is_final=is_decided or record.ended_early)
        qualified = qualify(standings, len(self.rounds_ahead), record) if is_decided else None
        settles = qualified.as_seats(self.name, is_only_table=True) if qualified else {}
        here = sum(record.entries[player].is_active for player in self.members)
        shown = with_unplaced_last(standings, record.entries)
        return Field(
            self, matches, settles, self.name, self.members, shown, qualified, self.rounds_ahead, here
        )

    def rounds_now_due(self, record: Record) -> tuple[Pairing, ...]:
        """Returns the rounds, with the next one added once the last is complete.

        A last round that has not begun is paired afresh, since results or players may have changed.
        """
        latest = self._matches(record)[len(self.rounds) - 1 :]
        stage = self
        if not any(match.has_begun for round_ in latest for match in round_):
            stage = replace(self, rounds=self.with_last_round_paired_again(record, keeps_calls=False))
        return stage._with_next_round(record)

    def with_last_round_paired_again(self, record: Record, *, keeps_calls: bool) -> tuple[Pairing, ...]:
        """Pairs the last round afresh, or leaves it out while a match of an earlier round is open."""
        if len(self.rounds) == 1:
            left = {player for player in self.line_up if not record.entries[player].is_active}
            return (first_round(self.line_up, left),)
        latest = self._matches(record)[-1] if keeps_calls else ()
        called = [match.known_players for match in latest if match.is_running]
        return replace(self, rounds=self.rounds[:-1])._with_next_round(record, called)

    def _with_next_round(
        self, record: Record, called: Sequence[Sequence[Player]] = ()
    ) -> tuple[Pairing, ...]:
        rounds = self._matches(record)
        if self.rounds_to_come <= 0 or not all(match.result for round_ in rounds for match in round_):
            return self.rounds
        field = list(self._contenders(rounds, record, called))
        return (*self.rounds, pair_round(field, self.rounds_to_come - 1) or NO_ROUND)

    def _contenders(
        self, rounds: Sequence[Sequence[Match]], record: Record, called: Sequence[Sequence[Player]]
    ) -> Iterator[Contender]:
        """Describes for the pairing each player who is still here, the best-placed first."""
        met: dict[Player, set[Player]] = {player: set() for player in self.members}
        strokes = dict.fromkeys(self.members, 0)
        for first, second in (pair for round_ in self.rounds for pair in round_.pairs):
            met[first].add(second)
            met[second].add(first)
            strokes[first] += 1
            strokes[second] -= 1
        free_wins = Counter(round_.bye for round_ in self.rounds)
        free_wins.update(match.winner for round_ in rounds for match in round_ if not match.was_played)
        played_last = {player for match in rounds[-1] if match.was_played for player in match.players}
        called_with = {one: other for pair in called for one, other in permutations(pair)}
        seed_numbers = {player: number for number, player in enumerate(self.members, start=1)}
        for row in self._standings(rounds, record, is_final=True):
            if record.entries[player := row.player].is_active:
                yield Contender(
                    player,
                    row.points,
                    frozenset(met[player]),
                    free_wins[player],
                    strokes[player],
                    played_last_round=player in played_last,
                    called_with=called_with.get(player),
                    seed=seed_numbers[player] if self.is_seeded else None,
                )

    def _matches(self, record: Record) -> list[list[Match]]:
        return [
            [self._match(record, number, pair) for pair in round_.pairs]
            for number, round_ in enumerate(self.rounds, start=1)
            if round_ != NO_ROUND
        ]

    def _match(self, record: Record, number: int, pair: tuple[Player, Player]) -> Match:
        """Gives a pair's match. Its id names the pair, so one with a result needs no second look."""
        stored = record.matches.get(id_ := match_id(number, pair))
        if stored and stored.result:
            return stored
        return record.fill_in(Match(id_, MatchKind.SWISS, pair, self.name, swiss_round=number))

    def _standings(
        self, rounds: Sequence[Sequence[Match]], record: Record, *, is_final: bool
    ) -> tuple[Standing, ...]:
        """Ranks the field. Until the table is final, players who are level on points share a place."""
        games, last_round = self._games(rounds, record)
        leavers = {
            player: last_round.get(player, 0) for player in self.members if record.entries[player].withdrawal
        }
        breaks = tie_breaks(games, leavers, self.scoring.clean_win)
        points = {player: sum(game.points for game in own) for player, own in games.items()}
        totals = {player: sum(game.worth for game in own) for player, own in games.items()}
        merit = {
            player: (-totals[player], -tie.buchholz, -tie.berger, -tie.progressive, self.seeds.lot_of(player))
            for player, tie in breaks.items()
        }
        order = sorted(self.members, key=merit.__getitem__)
        # A tie with someone who gets no place decides nothing, so its tie-break is not named.
        rivals = [player for player in order if not (is_final and record.entries[player].is_unplaced)]
        shared = dict.fromkeys(order, 0)
        for pair in pairwise(rivals):
            steps = _steps_shared(merit[pair[0]], merit[pair[1]])
            shared |= {player: max(shared[player], steps) for player in pair}
        differences = _differences(rounds)
        standings: list[Standing] = []
        for index, player in enumerate(order):
            criterion = _CRITERIA[shared[player]] if is_final or shared[player] == 0 else None
            shares = criterion is None and standings and standings[-1].points == points[player]
            standings.append(
                Standing(
                    player,
                    place=standings[-1].place if shares else index + 1,
                    played=sum(game is not _MISSED and game.credit is None for game in games[player]),
                    wins=sum(game.share == 1 for game in games[player]),
                    points=points[player],
                    discs=differences.get(player, 0),
                    decided_by=criterion,
                    swiss=breaks[player],
                    credit=float(totals[player] - points[player]),
                )
            )
        return tuple(standings)

    def _games(
        self, rounds: Sequence[Sequence[Match]], record: Record
    ) -> tuple[dict[Player, list[Game]], dict[Player, int]]:
        """Returns each player's games so far, and the number of the last round that they were in."""
        games: dict[Player, list[Game]] = {player: [] for player in self.members}
        last_round: dict[Player, int] = {}
        for number, (pairing, matches) in enumerate(zip(self.rounds, rounds, strict=False), start=1):
            own = {p: self._game(p, match, record) for match in matches for p in match.known_players}
            if pairing.bye and any(map(record.is_dropped, matches)):
                own[pairing.bye] = self._dropped_game(None)
            elif pairing.bye:
                own[pairing.bye] = Game(None, self.scoring.clean_win, 1, was_played=False)
            last_round |= dict.fromkeys(own, number)
            for player in self.members:
                if game := own.get(player, _MISSED):
                    games[player].append(game)
        return games, last_round

    def _dropped_game(self, opponent: Player | None) -> Game:
        return Game(opponent, 0, 0.5, was_played=False, credit=self.scoring.level)

    def _game(self, player: Player, match: Match, record: Record) -> Game | None:
        if match.result is None:
            return self._dropped_game(match.opponent_of(player)) if record.is_dropped(match) else None
        outcome = match.result.outcome
        share = 0.5 if outcome.is_draw else float(player == outcome.winner)
        return Game(match.opponent_of(player), self.scoring.points(player, outcome), share, match.was_played)


def first_round(order: Sequence[Player], left: Collection[Player] = ()) -> Pairing:
    """Pairs neighbours in this order, and gives the last of an odd field the bye.

    Where leavers would give two players a free win, those two meet instead, in the same order.
    """
    drawn = list(zip(order[::2], order[1::2], strict=False))
    whole = {player for pair in drawn if not any(p in left for p in pair) for player in pair}
    unopposed = [player for player in order if player not in whole and player not in left]
    added = list(zip(unopposed[::2], unopposed[1::2], strict=False))
    moved = {player for pair in added for player in pair}
    has_bye = len(order) % 2 and order[-1] in unopposed and order[-1] not in moved
    return Pairing(
        (*(pair for pair in drawn if moved.isdisjoint(pair)), *added), order[-1] if has_bye else None
    )


def match_id(round_: int, pair: tuple[Player, Player]) -> MatchId:
    return MatchId(f"s{round_}-{min(pair)}-{max(pair)}")


def _differences(rounds: Sequence[Sequence[Match]]) -> Mapping[Player, int]:
    totals: dict[Player, int] = {}
    for match in (match for round_ in rounds for match in round_):
        for player in match.known_players:
            totals[player] = totals.get(player, 0) + (
                difference(player, match.result.outcome) if match.result else 0
            )
    return totals


def _steps_shared(one: Sequence[object], other: Sequence[object]) -> int:
    return next(step for step, (mine, theirs) in enumerate(zip(one, other, strict=True)) if mine != theirs)
