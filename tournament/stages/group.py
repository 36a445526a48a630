"""A group (8.3): its matches, its order and who goes through, all derived from the record."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from tournament.entry import Player
from tournament.match import Match, MatchId, MatchKind
from tournament.record import Record
from tournament.scoring import Scoring
from tournament.seeds import Seeds
from tournament.stages.bracket import Source
from tournament.stages.fixtures import fixtures
from tournament.stages.qualification import Qualification, can_qualify, qualify
from tournament.stages.section import Known, Section, SetsLeft
from tournament.stages.workload import Workload, round_robin_time
from tournament.standings import Criterion, Scores, Standing, rank, with_unplaced_last
from tournament.swiss.pairing import Pairing

MAX_GROUP_SIZE = 20
_PRIZES = 3  # 9.1


@dataclass(frozen=True)
class Group(Section):
    """A table of players. Its matches are the round robin in playing order, then any deciders."""

    keeps_playing_order: ClassVar[bool] = True

    name: str
    members: tuple[Player, ...]
    standings: tuple[Standing, ...]
    qualification: Qualification | None  # None until every place is decided
    rounds_ahead: tuple[int, ...]  # for each who goes through, the playoff rounds that await them

    @property
    def advance(self) -> int:
        return len(self.rounds_ahead)

    @property
    def rounds(self) -> Sequence[Pairing]:
        """The rounds that are paired so far. There are none where all matches are known from the start."""
        return ()

    @property
    def is_played_out(self) -> bool:
        return self.qualification is not None

    @property
    def credits_dropped_matches(self) -> bool:
        return any(row.credit for row in self.standings)

    def matches_left(self, player: Player) -> int:
        """Counts the matches that can still give this player points."""
        return sum(match.is_open for match in self.by_player.get(player, ()))

    def standing_of(self, player: Player) -> Standing:
        return self._standings[player]

    @cached_property
    def _standings(self) -> Mapping[Player, Standing]:
        return {standing.player: standing for standing in self.standings}

    def seat_of(self, player: Player) -> int | None:
        """Returns the group place with which this player enters the playoff, if they do."""
        seats = self.qualification.seats if self.qualification else ()
        return seats.index(player) + 1 if player in seats else None

    def work_left(self, sets_left: SetsLeft, tables: int) -> Iterator[Workload]:
        loads: dict[Player | None, float] = defaultdict(float)
        for match in (*self.running, *self.waiting):
            for player in match.players:
                loads[player] += sets_left(match)
        if loads:
            total = sum(loads.values()) / 2
            shortest = max(round_robin_time(total, len(self.members)), *loads.values())
            yield Workload(total, shortest, max(self.rounds_ahead, default=0))


@dataclass(frozen=True, slots=True)
class GroupStage:
    """Everyone meets everyone once, and the best go through."""

    name: str
    members: tuple[Player, ...]
    rounds_ahead: tuple[int, ...]
    is_only_group: bool
    plays_deciders: bool
    scoring: Scoring
    seeds: Seeds
    needs: frozenset[Source] = frozenset()

    def derive(self, record: Record, known: Known) -> Group:
        matches, standings = self._table(record)
        is_decided = not any(match.is_open for match in matches)
        qualified = qualify(standings, len(self.rounds_ahead), record) if is_decided else None
        settles = qualified.as_seats(self.name, is_only_table=self.is_only_group) if qualified else {}
        shown = with_unplaced_last(standings, record.entries)
        return Group(self, matches, settles, self.name, self.members, shown, qualified, self.rounds_ahead)

    def _table(self, record: Record) -> tuple[tuple[Match, ...], tuple[Standing, ...]]:
        pairs = [(self.members[first], self.members[second]) for first, second in fixtures(len(self.members))]
        matches = [record.fill_in(_fixture(self.name, MatchKind.GROUP, pair)) for pair in pairs]
        deciders: list[Match] = []
        at_stake = len(self.rounds_ahead) or _PRIZES

        def last_resort(level: Sequence[Player], ahead: Sequence[Player]) -> tuple[Criterion, Scores] | None:
            by_lot = sorted(level, key=self.seeds.lot_of)
            seats_taken = sum(can_qualify(player, record) for player in ahead)
            if self.plays_deciders and seats_taken < at_stake and _is_contested(level, record):
                played, rounds_won = _knock_out(self.name, by_lot, record)
                deciders.extend(played)
                if rounds_won is None:
                    return None
                if any(match.result for match in played) and len(set(rounds_won.values())) > 1:
                    return Criterion.DECIDER, rounds_won
            return Criterion.LOT, {player: -position for position, player in enumerate(by_lot)}

        struck = [player for player in self.members if record.entries[player].has_results_struck]
        counted = [match for match in matches if not any(player in match.players for player in struck)]
        standings = rank(
            [player for player in self.members if player not in struck],
            counted,
            self.scoring,
            last_resort,
            is_final=all(match.result or record.is_dropped(match) for match in counted),
            unplaced=[player for player in self.members if record.entries[player].is_unplaced],
        )
        empty_rows = (Standing(player, None, 0, 0, 0, 0, None) for player in struck)
        return (*matches, *deciders), (*standings, *empty_rows)


def _is_contested(level: Sequence[Player], record: Record) -> bool:
    """Says whether these level players need deciders.

    They do if two of them can still qualify. Deciders with a result stand, even if their players have left.
    """
    return sum(can_qualify(player, record) for player in level) > 1 or any(
        match.stage is MatchKind.DECIDER and match.entered and set(match.players) <= set(level)
        for match in record.matches.values()
    )


def _fixture(group: str, stage: MatchKind, pair: tuple[Player, Player]) -> Match:
    mark = "d" if stage is MatchKind.DECIDER else ""
    return Match(MatchId(f"{group}-{mark}{min(pair)}-{max(pair)}"), stage, pair, group)


def _knock_out(group: str, by_lot: list[Player], record: Record) -> tuple[list[Match], Scores | None]:
    """Returns the deciders known so far and, once all are played, the rounds that each player survived.

    A dropped decider counts as half a round for each of its players.
    """
    matches: list[Match] = []
    survived = dict.fromkeys(by_lot, 0.0)
    alive = by_lot
    while len(alive) > 1:
        byes = (1 << (len(alive) - 1).bit_length()) - len(alive)
        pairs = zip(alive[byes::2], alive[byes + 1 :: 2], strict=True)
        this_round = [record.fill_in(_fixture(group, MatchKind.DECIDER, pair)) for pair in pairs]
        matches += this_round
        if not all(match.result or record.is_dropped(match) for match in this_round):
            return matches, None
        alive = alive[:byes] + [match.winner for match in this_round if match.winner]
        for player in alive:
            survived[player] += 1
        if undecided := [p for match in this_round if not match.result for p in match.known_players]:
            return matches, survived | {player: survived[player] + 0.5 for player in undecided}
    return matches, survived
