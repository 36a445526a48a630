"""Tells what a cell looks like, so that a column can be found when its heading is missing or unknown."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from parsing.faculties import RTU_FACULTIES, match_faculty
from tournament.details import NAME_LENGTH, clean_student_id, is_usual_student_id
from tournament.text import fold

_SAMPLE = 15
_SHORTEST_STUDENT_ID = 5
_MOST_WORDS_IN_A_NAME = 6

_LIST_MARK = re.compile(r"^(?:\d+[.)] ?|[-–•*] )(?=[^\W\d])")
_NAME_WORD = re.compile(r"[^\W\d_](?:[^\x00-\x7f]|[A-Za-z'.?-])*")
_LOST_LETTERS = re.compile(r"\?[?\w]|[\ufffd\u2500-\u25a0]")
_SECONDS = re.compile(r"\d.*[ T]\d\d?:\d\d:(?!00)\d\d")


def mostly(test: Callable[[str], bool], cells: Iterable[str]) -> bool:
    """Whether more than half of the first filled cells pass the test."""
    sample = list(islice(filter(None, cells), _SAMPLE))
    return sum(map(test, sample)) > len(sample) / 2


def without_list_mark(text: str) -> str:
    """Drops the number or the bullet that a typed list has before each name."""
    return _LIST_MARK.sub("", text)


def whole_name(name: str, surname: str) -> str:
    """Joins the two boxes of a form. Some write their whole name in either, or in both."""
    first, second = fold(name).split(), fold(surname).split()
    if len(first) > 1 and (first[-len(second) :] == second or sorted(first) == sorted(second)):
        return name
    if len(second) > 1 and second[: len(first)] == first:
        return surname
    return f"{name} {surname}".strip()


def has_lost_letters(text: str) -> bool:
    """Whether a wrong code page has left its marks in it: J?nis, ??ēle, U─Żis."""
    return _LOST_LETTERS.search(text) is not None


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def is_name(text: str) -> bool:
    if len(text) not in NAME_LENGTH or text.islower():
        return False
    words = without_list_mark(text).split()
    return len(words) <= _MOST_WORDS_IN_A_NAME and all(map(_NAME_WORD.fullmatch, words))


def is_full_name(text: str) -> bool:
    """Whether it is a name of two words or more, or in a script that may have no spaces: 李明."""
    return is_name(text) and (" " in without_list_mark(text) or text.upper() == text.lower())


def is_faculty(text: str) -> bool:
    return match_faculty(text, RTU_FACULTIES) is not None


def is_student_id(text: str) -> bool:
    return is_usual_student_id(clean_student_id(text) or "")


def may_be_student_id(text: str) -> bool:
    """Whether it has a digit, and is too long for a running number."""
    return len(text) >= _SHORTEST_STUDENT_ID and has_digit(text)


def is_stamp(text: str) -> bool:
    """Whether it is a time with seconds, which a form writes and a person who gives a birthday does not."""
    return _SECONDS.match(text) is not None
