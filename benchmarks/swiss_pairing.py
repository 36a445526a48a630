"""What pairing a Swiss round costs, and how often a small field cannot play all its rounds.

Run `python -m benchmarks.swiss_pairing`. It prints Markdown tables. The memory figures need Linux.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from tournament.entry import Player
from tournament.swiss.pairing import MAX_SWISS_PLAYERS, Contender, Pairing, most_rounds, pair_round

PairRound = Callable[[Sequence[Contender], int], Pairing | None]

SIZES = ((40, 9), (MAX_SWISS_PLAYERS, 11))  # players and rounds
CLEAN_WINS = (1, 2, 4, 9, 18)  # one tournament for each: the fewer the points, the more players are level
SMALL_FIELDS = range(4, 17)
SMALL_TOURNAMENTS = 200
MOST_CLUB_ROUNDS = 9


def main() -> None:
    before_import = _megabytes("VmRSS")
    import_module("rustworkx")
    after_import = _megabytes("VmRSS")
    print(f"Importing the matching library takes {after_import - before_import:.1f} MB.\n")

    print("| Players | Rounds | Median, ms | Worst, ms | Peak beyond the import, MB |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    for players, rounds in SIZES:
        costs = _milliseconds_a_round(players, rounds)
        peak = _megabytes("VmHWM") - after_import
        print(f"| {players} | {rounds} | {median(costs):.1f} | {max(costs):.1f} | {peak:.1f} |")

    print("\n| Players | Rounds | Cut short, without looking ahead | Cut short, looking ahead |")
    print("| ---: | ---: | ---: | ---: |")
    for players in SMALL_FIELDS:
        for rounds in sorted({min(most_rounds(players), MOST_CLUB_ROUNDS), most_rounds(players)}):
            blind = _share_cut_short(players, rounds, lambda field, _rounds_left: pair_round(field))
            looking_ahead = _share_cut_short(players, rounds, pair_round)
            print(f"| {players} | {rounds} | {blind:.1%} | {looking_ahead:.1%} |")


def play(
    players: int, rounds: int, clean_win: int, seed: int, pair: PairRound = pair_round
) -> Iterator[tuple[Sequence[Contender], Pairing]]:
    """Each round's field and pairing, with random results. It stops at a round that cannot be paired."""
    chance = Random(seed)
    field = [Contender(Player(number), 0, frozenset(), 0, 0) for number in range(1, players + 1)]
    for rounds_left in reversed(range(rounds)):
        pairing = pair(field, rounds_left)
        if pairing is None:
            return
        yield field, pairing
        field = _after_round(field, pairing, clean_win, chance)


def _after_round(
    field: Sequence[Contender], pairing: Pairing, clean_win: int, chance: Random
) -> list[Contender]:
    contenders = {contender.player: contender for contender in field}
    for first, second in pairing.pairs:
        points = chance.randint(0, clean_win)
        contenders[first] = _after_match(contenders[first], second, points, first_stroke=1)
        contenders[second] = _after_match(contenders[second], first, clean_win - points, first_stroke=-1)
    if pairing.bye is not None:
        rested = contenders[pairing.bye]
        contenders[pairing.bye] = replace(
            rested, points=rested.points + clean_win, free_wins=rested.free_wins + 1
        )
    return sorted(contenders.values(), key=lambda contender: -contender.points)


def _after_match(contender: Contender, opponent: Player, points: int, first_stroke: int) -> Contender:
    return replace(
        contender,
        points=contender.points + points,
        met=contender.met | {opponent},
        first_strokes=contender.first_strokes + first_stroke,
    )


def _milliseconds_a_round(players: int, rounds: int) -> list[float]:
    costs = []

    def timed(field: Sequence[Contender], rounds_left: int) -> Pairing | None:
        start = process_time()
        pairing = pair_round(field, rounds_left)
        costs.append((process_time() - start) * 1000)
        return pairing

    for seed, clean_win in enumerate(CLEAN_WINS):
        assert sum(1 for _ in play(players, rounds, clean_win, seed, timed)) == rounds
    return costs


def _share_cut_short(players: int, rounds: int, pair: PairRound) -> float:
    played = (list(play(players, rounds, 2, seed, pair)) for seed in range(SMALL_TOURNAMENTS))
    return sum(len(paired) < rounds for paired in played) / SMALL_TOURNAMENTS


def _megabytes(line: str) -> float:
    found = re.search(rf"{line}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


if __name__ == "__main__":
    main()
