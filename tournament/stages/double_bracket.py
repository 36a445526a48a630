"""The shape of a double elimination: a winners' bracket, a losers' bracket, and a final between them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tournament.match import MatchKind
from tournament.stages.bracket import (
    FINAL,
    SECOND_FINAL,
    Bracket,
    LoserOf,
    Slot,
    Source,
    WinnerOf,
    in_pairs,
    play_round,
    seeded_line,
)

MOST_PLAYERS = 128

# By the places in a winners' round: the quarter of the losers' bracket that the losers of its top quarter
# drop into. No order puts the first possible rematch later: it is among the last 4 of 8 players, 6 of 16,
# 8 of 32 or 64, and 12 of 128. The order does not depend on the field, so a latecomer moves no match.
_DROPS_INTO_QUARTER = {8: 2, 16: 0, 32: 1, 64: 3, 128: 2}


@lru_cache(maxsize=32)
def double_bracket(seats: frozenset[int], *, second_final: bool) -> Bracket:
    """Builds both brackets for these places in the draw. The best have the byes, as in a knock-out."""
    slots: list[Slot] = []
    line = seeded_line("", seats)
    size, dropping = len(line), []
    while (places := len(line)) > 1:
        line = play_round(slots, MatchKind.PLAYOFF, places, in_pairs(line), f"r{places}-{{number}}")
        losers = {slot.position: LoserOf(slot.id) for slot in slots if slot.round == places}
        crossing = _DROPS_INTO_QUARTER.get(places, 0) * len(line) // 4
        dropping.append([losers.get(position ^ crossing) for position in range(len(line))])
    challenger = _play_losers_bracket(slots, dropping)
    play_round(slots, MatchKind.FINAL, 2, [(line[0], challenger)], FINAL)
    bracket = Bracket(size, tuple(slots))
    if not second_final:
        return bracket
    play_round(slots, MatchKind.FINAL, 2, [(LoserOf(FINAL), WinnerOf(FINAL))], SECOND_FINAL)
    return replace(bracket, after_upset=Bracket(size, tuple(slots)))


def _play_losers_bracket(slots: list[Slot], dropping: Sequence[Sequence[Source | None]]) -> Source | None:
    """Adds the losers' rounds to `slots`, and returns their winner.

    Those who are in it play each other, and the winners then meet the losers of the next winners' round.
    """
    line = dropping[0]
    for newcomers in dropping[1:]:
        places = 4 * len(newcomers)
        line = play_round(slots, MatchKind.LOSERS, places, in_pairs(line), f"l{places}-{{number}}")
        places = 3 * len(newcomers)
        pairs = zip(newcomers, line, strict=True)
        line = play_round(slots, MatchKind.LOSERS, places, pairs, f"l{places}-{{number}}")
    return line[0]
