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
    return [entry for entry in entries if fits_name(entry.name, query)]


def fits_name(name: str, query: str) -> bool:
    """Whether each word of the query is a part of the name."""
    words = _folded(query).split()
    return bool(words) and all(word in _folded(name) for word in words)
