"""Works out which faculty a student means by what they wrote."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import filterfalse

from parsing.choices import remembered_choice
from tournament.details import find_choice
from tournament.settings import Settings
from tournament.text import fold

# The Latvian and the English name. A shortened name must keep one of the words in capitals.
_FULL_NAMES = {
    "BMF": ("BŪVNIECĪBAS un MAŠĪNZINĪBU fakultāte", "Faculty of CIVIL and MECHANICAL Engineering"),
    "DITEF": (
        "DATORZINĀTNES, informācijas tehnoloģijas un enerģētikas fakultāte",
        "Faculty of COMPUTER Science, Information Technology and Energy",
    ),
    "DTF": ("DABASZINĀTŅU un tehnoloģiju fakultāte", "Faculty of NATURAL Sciences and Technology"),
    "IEVF": ("INŽENIEREKONOMIKAS un vadības fakultāte", "Faculty of Engineering ECONOMICS and Management"),
    "ADI": ("ARHITEKTŪRAS un dizaina institūts", "Institute of ARCHITECTURE and Design"),
    "LJA": ("Latvijas JŪRAS akadēmija", "Latvian MARITIME Academy"),
}
RTU_FACULTIES = tuple(_FULL_NAMES)

_LONGEST_TEXT = 300
_SHORTEST_STEM = 3
_SHORTEST_KEY_WORD = 4  # "Jur. fak." is a faculty of law, not "Jūras"

# The patterns meet folded text: lower case, with no diacritics.
_FILLER = re.compile(
    r"fac(?:ulty)?|fak(?:ultat\w*)?|institut\w*|of|the|and|un|at|in|it|no|\d+|st|nd|rd|th|year|kurs\w*|stud\w*"
    r"|rtu|rigas?|technical|tehnisk\w*|universit\w*"
)
_DENIAL = re.compile(r"\b(?:not|non|ne|nav|neesmu|nevis|ex|former\w*|bijus\w*|agrak|не)\b")
_BETWEEN_CLAUSES = re.compile(r"[()\[\]:;,/]| [-–—] ")
_ENDING = re.compile(r"[aeiou]*[ms]?$")


def match_faculty(text: str, faculties: Sequence[str]) -> str | None:
    """Returns the one of `faculties` that `text` certainly means, or None if it names none or several."""
    if exact := find_choice(text, faculties):
        return exact
    clauses = [
        part for part in _BETWEEN_CLAUSES.split(fold(text[:_LONGEST_TEXT])) if not _DENIAL.search(part)
    ]
    whole = " ".join(clauses)
    words = _telling_words(whole)
    named = {faculty for faculty in faculties if any(_mentions(part, faculty) for part in {whole, *clauses})}
    spelled_out = {
        faculty for faculty in faculties if any(_is_form_of(name, words) for name in _full_names(faculty))
    }
    # "Arhitektūras fakultāte" is not certainly ADI in a tournament that also has an AF.
    if spelled_out and (by_initials := find_choice(_initials(whole), faculties)):
        spelled_out.add(by_initials)
    fitting = named | spelled_out
    return fitting.pop() if len(fitting) == 1 else None


def likeliest_first(text: str, faculties: Sequence[str]) -> list[str]:
    """Sorts `faculties` by how like `text` they are, for a question about what it means."""
    text = text[:_LONGEST_TEXT]
    certain, words = match_faculty(text, faculties), _telling_words(text)
    spellings = ["".join(words), _initials(text), *words]

    def likeness(faculty: str) -> tuple[bool, float]:
        own = "".join(_words(faculty))
        by_letters = max(SequenceMatcher(None, spelling, own).ratio() for spelling in spellings)
        name_words = _telling_words(" ".join((faculty, *_full_names(faculty))))
        by_words = sum(_is_among(word, name_words) for word in words) / max(len(words), 1)
        return faculty == certain, by_letters + by_words

    return sorted(faculties, key=likeness, reverse=True)


def _mentions(clause: str, faculty: str) -> bool:
    """Tells whether the clause names the faculty.

    An abbreviation may stand anywhere in it. Words must be all of it: "Political Science" is not "Science".
    """
    if faculty.isupper() and "".join(_words(faculty)) in _words(clause):
        return True
    return any(
        split(faculty) and "".join(split(clause)) == "".join(split(faculty))
        for split in (_words, _telling_words)
    )


def _is_form_of(name: str, words: list[str]) -> bool:
    """Tells whether the words hold the whole name, or a key word of it and nothing foreign to it."""
    name_words = _telling_words(name)
    if all(_is_among(word, words) for word in name_words):
        return True
    key_words = _words(" ".join(filter(str.isupper, name.split())))
    has_key_word = any(len(word) >= _SHORTEST_KEY_WORD and _starts_one_of(word, key_words) for word in words)
    return has_key_word and all(_is_among(word, name_words) for word in words)


def _starts_one_of(word: str, others: list[str]) -> bool:
    return any(other.startswith(_stem(word)) for other in others)


def _is_among(word: str, others: list[str]) -> bool:
    """Tells whether the word is one of the others, inflected, cut short or as a part of a compound."""
    return len(word) >= _SHORTEST_STEM and any(_stem(word) in other for other in others)


def _stem(word: str) -> str:
    return word[:_SHORTEST_STEM] + _ENDING.sub("", word[_SHORTEST_STEM:])


def _full_names(faculty: str) -> tuple[str, ...]:
    return _FULL_NAMES.get("".join(_words(faculty)).upper(), ())


def _initials(text: str) -> str:
    return "".join(word[0] for word in _words(text) if word not in ("un", "rtu"))


def _telling_words(text: str) -> list[str]:
    return [word for word in _words(text) if not _FILLER.fullmatch(word)]


def _words(text: str) -> list[str]:
    """Splits a text into words and numbers. Single letters in a row are one word, as in "D.I.T.E.F."."""
    spaced = " ".join(re.findall(r"[^\W\d_]+|\d+", fold(text)))
    return re.sub(r"(?<=\b[^\W\d]) (?=[^\W\d]\b)", "", spaced).split()


def faculty_meant(text: str, settings: Settings) -> str | None:
    """Finds the faculty by its names, or by what the organisers have said that this text means.

    The result is empty if they said that it means no faculty, and None if the text is unknown.
    """
    known = remembered_choice(text, settings.faculties, settings.faculty_aliases)
    return match_faculty(text, settings.faculties) if known is None else known


def beside_faculty(text: str, faculty: str, settings: Settings) -> str:
    """Gives what a text that means this faculty says besides, such as "comes late" after "EEF"."""
    if remembered_choice(text, settings.faculties, settings.faculty_aliases) is not None:
        return ""
    short = "".join(_words(faculty))
    own = [short, *_words(" ".join((faculty, *_full_names(faculty))))]
    is_spelled_out = short not in _words(text)

    def is_own(piece: str) -> bool:
        words = _words(piece)
        return bool(words) and all(w in own or (is_spelled_out and _is_among(w, own)) for w in words)

    rest = " ".join(filterfalse(is_own, text.split()))
    return rest if _telling_words(rest) or any(map(str.isdigit, rest)) else ""
