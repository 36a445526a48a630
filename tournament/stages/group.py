"""A group (8.3): its matches, its order and who goes through, all derived from the record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tournament.entry import Left, Player
from tournament.match import Match, MatchId, MatchKind
from tournament.record import Record
from tournament.seeds import Seeds
from tournament.stages.fixtures import fixtures
from tournament.standings import Criterion, Scores, Standing, rank

MAX_GROUP_SIZE = 20


@dataclass(frozen=True, slots=True)
class GroupRules:
    advance: int
    plays_deciders: bool
    seeds: Seeds


@dataclass(frozen=True, slots=True)
class Qualification:
    seats: tuple[Player | None, ...]  # by group place; None when nobody is left to take one
    best_of_rest: Player | None
    best_of_rest_present: Player | None


@dataclass(frozen=True)
class Group:
    name: str
    members: tuple[Player, ...]
    matches: tuple[Match, ...]  # the round robin in playing order, then any deciders
    standings: tuple[Standing, ...]
    qualification: Qualification | None  # None until every place is decided

    @cached_property
    def waiting(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches if match.is_waiting)

    @cached_property
    def running(self) -> tuple[Match, ...]:
        return tuple(match for match in self.matches if match.is_running)

    @cached_property
    def latest_results(self) -> Mapping[Player, int]:
        """The serial of each player's latest result here."""
        signed = sorted((m.entered.serial, m.known_players) for m in self.matches if m.entered)
        return {player: serial for serial, players in signed for player in players}

    def standing_of(self, player: Player) -> Standing:
        return next(standing for standing in self.standings if standing.player == player)

    def seat_of(self, player: Player) -> int | None:
        """The group place with which this player enters the playoff."""
        seats = self.qualification.seats if self.qualification else ()
        return seats.index(player) + 1 if player in seats else None


def derive_group(name: str, members: tuple[Player, ...], record: Record, rules: GroupRules) -> Group:
    pairs = [(members[first], members[second]) for first, second in fixtures(len(members))]
    matches = [record.fill_in(_fixture(name, MatchKind.GROUP, pair)) for pair in pairs]
    deciders: list[Match] = []

    def can_qualify(player: Player) -> bool:
        withdrawal = record.entries[player].withdrawal
        return withdrawal is None or withdrawal.when is not Left.DURING_GROUP

    def is_contested(level: Sequence[Player]) -> bool:
        """A knock-out that has begun stands, even if its players have left since."""
        return sum(map(can_qualify, level)) > 1 or any(
            m.stage is MatchKind.DECIDER and m.entered and set(m.players) <= set(level)
            for m in record.matches.values()
        )

    def last_resort(level: Sequence[Player], ahead: Sequence[Player]) -> tuple[Criterion, Scores] | None:
        by_lot = sorted(level, key=rules.seeds.lot_of)
        seats_taken = sum(map(can_qualify, ahead))
        if rules.plays_deciders and seats_taken < rules.advance and is_contested(level):
            played, rounds_won = _knock_out(name, by_lot, record)
            deciders.extend(played)
            if rounds_won is None:
                return None
            if len(set(rounds_won.values())) > 1:
                return Criterion.DECIDER, rounds_won
        return Criterion.LOT, {player: -position for position, player in enumerate(by_lot)}

    standings = rank(members, matches, last_resort)
    matches += deciders
    contenders = [standing.player for standing in standings if can_qualify(standing.player)]
    is_decided = all(match.result for match in matches)
    qualification = _qualify(contenders, rules.advance, record) if is_decided else None
    return Group(name, members, tuple(matches), standings, qualification)


def _fixture(group: str, stage: MatchKind, pair: tuple[Player, Player]) -> Match:
    mark = "d" if stage is MatchKind.DECIDER else ""
    return Match(MatchId(f"{group}-{mark}{min(pair)}-{max(pair)}"), stage, pair, group)


def _knock_out(group: str, by_lot: list[Player], record: Record) -> tuple[list[Match], Scores | None]:
    """The deciders known so far and, once all are played, how many rounds each player survived."""
    matches: list[Match] = []
    survived = dict.fromkeys(by_lot, 0)
    alive = by_lot
    while len(alive) > 1:
        byes = (1 << (len(alive) - 1).bit_length()) - len(alive)
        pairs = zip(alive[byes::2], alive[byes + 1 :: 2], strict=True)
        this_round = [record.fill_in(_fixture(group, MatchKind.DECIDER, pair)) for pair in pairs]
        matches += this_round
        if not all(match.result for match in this_round):
            return matches, None
        alive = alive[:byes] + [match.winner for match in this_round if match.winner]
        for player in alive:
            survived[player] += 1
    return matches, survived


def _qualify(contenders: list[Player], advance: int, record: Record) -> Qualification:
    seats: list[Player | None] = [*contenders, *[None] * advance][:advance]
    rest = contenders[advance:]
    leavers = sorted(
        (withdrawal.serial, player)
        for player in contenders
        if (withdrawal := record.entries[player].withdrawal) and withdrawal.when is Left.BEFORE_PLAYOFF
    )
    present = list(rest)
    for serial, leaver in leavers:
        if leaver in present:
            present.remove(leaver)
        elif leaver in seats:
            here = (
                p for p in present if (gone := record.entries[p].withdrawal) is None or gone.serial > serial
            )
            substitute = next(here, None)
            present = [player for player in present if player != substitute]
            seats[seats.index(leaver)] = substitute
            rest = [player for player in rest if player != substitute]
    return Qualification(tuple(seats), next(iter(rest), None), next(iter(present), None))
