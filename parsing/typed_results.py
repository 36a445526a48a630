"""Reads what is typed after /result: two players, and perhaps the loser's discs or the score."""

import re
from collections.abc import Collection, Sequence
from itertools import product

from tournament.entry import Entry, Player
from tournament.lookup import find_players
from tournament.match import MAX_DISCS, Outcome, Score
from tournament.refusal import Reason, Refusal
from tournament.text import fold

Pair = tuple[Player, Player]
Count = int | Score  # the loser's discs, with 0 for not counted; or the sets, the first player's first

_MAX_WORDS = 12

_MARK = r"[:;/\\|\u2010-\u2015\u2212-]"  # a colon, a slash or any dash
_FIGURES = rf"\(?(\d\d?)(?: {_MARK} |{_MARK} ?| [:/])(\d\d?)\)?"  # not "7 -3", which is bad discs
_SCORE_AT_END = re.compile(rf"(?<= ){_FIGURES}\.?$")
_SCORE_BETWEEN = re.compile(rf"(?<= ){_FIGURES}(?= )")
_BETWEEN_NAMES = re.compile(rf"(?<!\d) {_MARK} ")  # between two numbers, it could be a score


def words_of(text: str) -> list[str]:
    """Splits a text into folded words. A comma or a dash may stand between the names: "Anna - Baiba"."""
    return _BETWEEN_NAMES.sub(" ", _plain(text)).split()


def split_off_count(text: str) -> tuple[list[str], Count]:
    """Parts the words that name the players from the count. A score may also stand between the players."""
    plain = _plain(text)
    if score := _SCORE_AT_END.search(plain) or _SCORE_BETWEEN.search(plain):
        return words_of(f"{plain[: score.start()]} {plain[score.end() :]}"), (int(score[1]), int(score[2]))
    words = words_of(plain)
    if len(words) < 3 or not words[-1].removeprefix("-").isdecimal():
        return words, 0
    if len(words[-1]) > 2 or not 1 <= int(words[-1]) <= MAX_DISCS:
        raise Refusal(Reason.BAD_DISCS, limit=MAX_DISCS)
    return words[:-1], int(words[-1])


def pairs_named(entries: Collection[Entry], words: Sequence[str]) -> list[Pair]:
    """Finds every pair that the words can name. A name may have several words, so each cut is tried."""
    cuts = range(1, min(len(words), _MAX_WORDS))
    sides = ((players_named(entries, words[:cut]), players_named(entries, words[cut:])) for cut in cuts)
    pairs = list(dict.fromkeys(pair for first, second in sides for pair in product(first, second)))
    return [(one, other) for one, other in pairs if one != other] or pairs[:1]


def players_named(entries: Collection[Entry], words: Sequence[str]) -> list[Player]:
    return [entry.number for entry in find_players(entries, " ".join(words))]


def outcome_meant(one: Player, other: Player, count: Count) -> Outcome:
    """Makes the outcome of a match that was played. With no score, the first player named is the winner."""
    if isinstance(count, int):
        return Outcome(one, discs=count or None)
    winner = None if count[0] == count[1] else one if count[0] > count[1] else other
    return Outcome(winner, sets=(max(count), min(count)))


def _plain(text: str) -> str:
    return " ".join(fold(text).replace(",", " ").split())
