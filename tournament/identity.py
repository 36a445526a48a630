"""Compares people and their names. A sheet's rows must pass a stricter test, in `row_matching.py`.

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
_FEWEST_LETTERS_FOR_A_SLIP = 5  # in a whole name: Tim and Tom are two people


def is_same_person(one: Details, other: Details) -> bool:
    if one.student_id and other.student_id:
        return one.student_id == other.student_id
    faculties_fit = one.faculty == other.faculty or not (one.faculty and other.faculty)
    return faculties_fit and name_words(one.name) == name_words(other.name)


def entries_of(details: Details, entries: Iterable[Entry]) -> list[Entry]:
    """Finds a person's entries, by present or former details. If any is active, it gives only those."""
    found = [
        entry for entry in entries if is_same_person(details, entry.details) or _had_details(entry, details)
    ]
    return [entry for entry in found if entry.is_active] or found


def _had_details(entry: Entry, details: Details) -> bool:
    """Whether the entry once had these details. The name must fit too: a wrong ID may be someone else's."""
    return any(
        is_same_person(details, former)
        and name_words(details.name) == name_words(former.name)
        and details.faculty in ("", former.faculty)
        for former in entry.former
    )


def is_same_name(one: str, other: str) -> bool:
    """Whether the names are equal, allowing for another word order or a missing middle name."""
    shorter, longer = sorted((set(name_words(name)) for name in (one, other)), key=len)
    return shorter == longer or (len(shorter) >= 2 and shorter < longer)


def is_alike(one: str, other: str) -> bool:
    """Whether the names differ by at most one letter or one word."""
    return not near_spellings(one).isdisjoint(near_spellings(other))


def is_slip_of(one: str, other: str) -> bool:
    """Whether one slip of the finger could make one ID of the other: a wrong, lost or swapped character."""
    forms, others = (
        {text, *(text[:at] + text[at + 1 :] for at in range(len(text)))} for text in (one, other)
    )
    return not forms.isdisjoint(others)


def shares_a_word(one: str, other: str) -> bool:
    return not set(name_words(one)).isdisjoint(name_words(other))


def namesakes_of(entry: Entry, entries: Iterable[Entry]) -> list[Entry]:
    words = name_words(entry.name)
    return [e for e in entries if name_words(e.name) == words and e.is_active and e.number != entry.number]


def likely_duplicates(entries: Iterable[Entry]) -> list[tuple[Entry, Entry]]:
    """Finds pairs of entries with alike names, for an organiser to check. Nothing merges them unasked."""
    by_spelling: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for spelling in near_spellings(entry.name) if entry.is_active else ():
            by_spelling[spelling].append(entry)
    pairs = {
        (one.number, other.number): (one, other)
        for alike in by_spelling.values()
        for one, other in combinations(alike, 2)
        if name_words(one.name) == name_words(other.name) or not (one.student_id and other.student_id)
    }
    return [pairs[numbers] for numbers in sorted(pairs)]


@lru_cache(_NAMES_KEPT)
def name_words(name: str) -> tuple[str, ...]:
    """The name's words, folded and sorted, so that "Līga Šķēle-Ozola" equals "skele ozola, liga"."""
    return tuple(sorted(re.findall(r"\w+", fold(name))))


@lru_cache(_NAMES_KEPT)
def near_spellings(name: str) -> frozenset[str]:
    """The name, and each form of it with one letter or one word left out. Alike names share one of these."""
    words = name_words(name)
    forms = [words, *(combinations(words, len(words) - 1) if len(words) > 2 else ())]
    is_long_enough = sum(map(len, words)) >= _FEWEST_LETTERS_FOR_A_SLIP
    for index, word in enumerate(words if is_long_enough else ()):
        if len(word) > 2 and word.isalpha():  # an initial or a number is all that tells some names apart
            others = words[:index] + words[index + 1 :]
            forms += [(*others, word[:cut] + word[cut + 1 :]) for cut in range(len(word))]
    return frozenset(" ".join(sorted(form)) for form in forms)
