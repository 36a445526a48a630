"""Finding players by what a referee types: a number, or a part of the name."""

from collections.abc import Iterable
from functools import lru_cache

from tournament.entry import Entry
from tournament.text import fold

_folded = lru_cache(maxsize=2048)(fold)


def find_players(entries: Iterable[Entry], query: str) -> list[Entry]:
    """Everyone whom the query could mean. If there are several, the caller must ask which."""
    wanted = fold(query)
    if (number := wanted.removeprefix("#")).isascii() and number.isdigit():
        return [entry for entry in entries if str(entry.number) == number.lstrip("0")]
    words = wanted.split()
    return [entry for entry in entries if words and all(word in _folded(entry.name) for word in words)]
