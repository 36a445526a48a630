"""Is this the same person? One rule, for a sheet's rows, for /apply and for /add.

The same student ID is the same person. So is the same name and faculty, where one side has no ID.
The same name with two IDs is two people. Where neither is asked for, the name alone decides.
A category never does: it is too easily mistapped.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from tournament.details import Details
from tournament.entry import Entry
from tournament.text import fold

_NAMES_KEPT = 4096


def is_same_person(one: Details, other: Details) -> bool:
    if one.student_id and other.student_id:
        return one.student_id == other.student_id
    faculties_fit = one.faculty == other.faculty or not (one.faculty and other.faculty)
    return faculties_fit and _words(one.name) == _words(other.name)


def entries_of(details: Details, entries: Iterable[Entry]) -> list[Entry]:
    """Those that are this person's, also by details that were since mended. Active ones, if there are any."""
    found = [
        entry for entry in entries if is_same_person(details, entry.details) or had_details(entry, details)
    ]
    return [entry for entry in found if entry.is_active] or found


def had_details(entry: Entry, details: Details) -> bool:
    """The name must fit too, since a mistyped ID may be someone else's."""
    return any(
        is_same_person(details, former)
        and _words(details.name) == _words(former.name)
        and details.faculty in ("", former.faculty)
        for former in entry.former
    )


def is_same_name(one: str, other: str) -> bool:
    """True also when the words are in another order, or one leaves out a middle name."""
    shorter, longer = sorted((set(_words(name)) for name in (one, other)), key=len)
    return shorter == longer or (len(shorter) >= 2 and shorter < longer)


def is_alike(one: str, other: str) -> bool:
    """The same name, but for one letter or one word."""
    return not _near_spellings(one).isdisjoint(_near_spellings(other))


def could_be_renamed(one: str, other: str) -> bool:
    """Enough to believe that one student ID was not typed by two people."""
    return is_alike(one, other) or not set(_words(one)).isdisjoint(_words(other))


def namesakes_of(entry: Entry, entries: Iterable[Entry]) -> list[Entry]:
    words = _words(entry.name)
    return [e for e in entries if _words(e.name) == words and e.is_active and e.number != entry.number]


def likely_duplicates(entries: Iterable[Entry]) -> list[tuple[Entry, Entry]]:
    """Pairs that the rule keeps apart, but that a person should look at."""
    by_spelling: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for spelling in _near_spellings(entry.name) if entry.is_active else ():
            by_spelling[spelling].append(entry)
    pairs = {
        (one.number, other.number): (one, other)
        for alike in by_spelling.values()
        for one, other in combinations(alike, 2)
        if _words(one.name) == _words(other.name) or not (one.student_id and other.student_id)
    }
    return [pairs[numbers] for numbers in sorted(pairs)]


@lru_cache(_NAMES_KEPT)
def _words(name: str) -> tuple[str, ...]:
    """The same for "Līga Šķēle-Ozola" and "skele ozola, liga"."""
    return tuple(sorted(re.findall(r"\w+", fold(name))))


def _near_spellings(name: str) -> set[str]:
    """The name, and each form of it with one letter or one word left out. Alike names share one of these."""
    words = _words(name)
    forms = [words, *(combinations(words, len(words) - 1) if len(words) > 2 else ())]
    for index, word in enumerate(words):
        if len(word) > 2 and word.isalpha():  # an initial or a number is all that tells some names apart
            others = words[:index] + words[index + 1 :]
            forms += [(*others, word[:cut] + word[cut + 1 :]) for cut in range(len(word))]
    return {" ".join(sorted(form)) for form in forms}
