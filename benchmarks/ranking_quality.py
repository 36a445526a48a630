"""How well a Swiss's final table finds the players' true order, beside FIDE's Dutch system.

Run `python -m benchmarks.ranking_quality [TOURNAMENTS]`, after `pip install py4swiss`, which nothing else
needs. It prints a Markdown table of Kendall's τ: 1 for the true order, and 0 for one at random.

Only the pairing differs. Each system gets the same players, the same result for any given pair, and our
table with its tie-breaks.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import combinations
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import NamedTemporaryFile

from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

from tournament.entry import Entry, Player
from tournament.formats import RULES
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.match import Match, MatchId, Outcome, Result, Signature
from tournament.record import Record
from tournament.seeding import Seeding
from tournament.seeds import Seeds
from tournament.settings import Settings
from tournament.stages.swiss import SwissStage, first_round
from tournament.swiss.pairing import Pairing

SIZES = ((32, 7), (21, 5))  # players and rounds
TOURNAMENTS = 300
STRENGTH_SPREAD = 200  # the standard deviation, in Elo points
RATING_ERROR = 100  # the same, of a rating around the strength

_NOW = datetime(2027, 1, 1, tzinfo=UTC)
_SETTINGS = Settings(
    name="Cup", venue="Hall", tables=4, applications_close=_NOW, draw_at=_NOW, starts_at=_NOW
)


@dataclass(frozen=True)
class Club:
    """Made-up players, numbered from the best rating down, and who would win if two of them met."""

    strengths: Mapping[Player, float]
    winners: Mapping[frozenset[Player], Player]
    seeds: Seeds


NextRound = Callable[[Club, SwissStage, Record], Pairing]


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else TOURNAMENTS
    print("| Players | Rounds | Unseeded | Seeded | Dutch | Seeded less Dutch, with its 95% interval |")
    print("| ---: | ---: | ---: | ---: | ---: | ---: |")
    for players, rounds in SIZES:
        clubs = [made_up_club(players, seed) for seed in range(count)]
        unseeded = [quality(club, rounds, our_round, is_seeded=False) for club in clubs]
        seeded = [quality(club, rounds, our_round, is_seeded=True) for club in clubs]
        dutch = [quality(club, rounds, dutch_round, is_seeded=True) for club in clubs]
        leads = [ours - theirs for ours, theirs in zip(seeded, dutch, strict=True)]
        means = " | ".join(f"{fmean(taus):.3f}" for taus in (unseeded, seeded, dutch))
        margin = 1.96 * stdev(leads) / sqrt(count)
        print(f"| {players} | {rounds} | {means} | {fmean(leads):+.3f} ± {margin:.3f} |")


def made_up_club(players: int, seed: int) -> Club:
    chance = Random(seed)
    drawn = [chance.gauss(0, STRENGTH_SPREAD) for _ in range(players)]
    by_rating = sorted(drawn, key=lambda strength: -chance.gauss(strength, RATING_ERROR))
    strengths = {Player(number): strength for number, strength in enumerate(by_rating, start=1)}

    def winner(one: Player, other: Player) -> Player:
        odds_against = 10 ** ((strengths[other] - strengths[one]) / 400)
        return one if chance.random() < 1 / (1 + odds_against) else other

    winners = {frozenset(pair): winner(*pair) for pair in combinations(strengths, 2)}
    return Club(strengths, winners, Seeds(f"draw-{seed}", f"lots-{seed}"))


def quality(club: Club, rounds: int, next_round: NextRound, *, is_seeded: bool) -> float:
    """Plays one tournament, and compares its table with the true order."""
    stage = replace(_drawn(club, rounds, is_seeded=is_seeded), rounds=())
    entries = {player: Entry(str(player), number=player, applied_at=_NOW) for player in club.strengths}
    played: dict[MatchId, Match] = {}
    record = Record(played, entries, False)
    for _ in range(rounds):
        stage = replace(stage, rounds=(*stage.rounds, next_round(club, stage, record)))
        for match in stage.derive(record, {}).waiting:
            outcome = Outcome(club.winners[frozenset(match.known_players)])
            played[match.id] = replace(match, result=Result(outcome, Signature(None, _NOW, 0)))
    return kendall_tau([club.strengths[row.player] for row in stage.derive(record, {}).standings])


def kendall_tau(strengths: Sequence[float]) -> float:
    """Takes the strengths in the table's order: the share of pairs that stand rightly, less the rest."""
    return fmean(1 if upper > lower else -1 for upper, lower in combinations(strengths, 2))


def our_round(club: Club, stage: SwissStage, record: Record) -> Pairing:
    return stage.rounds_now_due(record)[-1] if stage.rounds else first_round(stage.line_up)


def dutch_round(club: Club, stage: SwissStage, record: Record) -> Pairing:
    """Has py4swiss pair the round, from the tournament so far in FIDE's report format (TRF)."""
    rows = [_report_row(club, player, stage.rounds) for player in club.strengths]
    with NamedTemporaryFile("w") as file:
        print(f"XXR {stage.planned_rounds}", *rows, sep="\n", file=file, flush=True)
        boards = DutchEngine.generate_pairings(TrfParser.parse(Path(file.name), strict=True))
    pairs = tuple((board.white, board.black) for board in boards if board.black)
    return Pairing(pairs, next((board.white for board in boards if not board.black), None))


def _report_row(club: Club, player: Player, rounds: Sequence[Pairing]) -> str:
    """Writes a player's games, with white for the first stroke."""
    games = []
    for round_ in rounds:
        if pair := next((pair for pair in round_.pairs if player in pair), None):
            opponent, colour = (pair[1], "w") if pair[0] == player else (pair[0], "b")
            games.append(f"{opponent:4} {colour} {int(club.winners[frozenset(pair)] == player)}")
        else:
            games.append("0000 - U")
    points = sum(not game.endswith("0") for game in games)
    return f"{f'001 {player:4}':80}{points:4.1f} {player:4}  {'  '.join(games)}"


def _drawn(club: Club, rounds: int, *, is_seeded: bool) -> SwissStage:
    rules, format_ = RULES[FormatKind.SWISS], Format(1, 0, FormatKind.SWISS, rounds)
    seeding = Seeding.of("rating", {player: player for player in club.strengths}) if is_seeded else None
    order = rules.order(format_, club.strengths, seeding, club.seeds.draw, 1)
    (stage,) = rules.stages(Draw(1, _NOW, order, format_, seeding=seeding), _SETTINGS, club.seeds)
    assert isinstance(stage, SwissStage)
    return stage


if __name__ == "__main__":
    main()
