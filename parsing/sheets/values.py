"""What a cell looks like. This finds a column whose heading is missing or says nothing that we know."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from parsing.faculties import RTU_FACULTIES, match_faculty
from tournament.details import NAME_LENGTH, clean_student_id, is_usual_student_id

_SAMPLE = 15
_SHORTEST_STUDENT_ID = 5
_MOST_WORDS_IN_A_NAME = 6

_LIST_MARK = re.compile(r"^(?:\d+[.)] ?|[-–•*] )(?=[^\W\d])")
_NAME_WORD = re.compile(r"[^\W\d_](?:[^\x00-\x7f]|[A-Za-z'.?-])*")
_SECONDS = re.compile(r"\d.*[ T]\d\d?:\d\d:(?!00)\d\d")


def mostly(test: Callable[[str], bool], cells: Iterable[str]) -> bool:
    """Whether more than half of the first filled cells pass the test."""
    sample = list(islice(filter(None, cells), _SAMPLE))
    return sum(map(test, sample)) > len(sample) / 2


def without_list_mark(text: str) -> str:
    """A typed list may have a number or a bullet before each name."""
    return _LIST_MARK.sub("", text)


def is_name(text: str) -> bool:
    if len(text) not in NAME_LENGTH or text.islower():
        return False
    words = without_list_mark(text).split()
    return len(words) <= _MOST_WORDS_IN_A_NAME and all(map(_NAME_WORD.fullmatch, words))


def is_full_name(text: str) -> bool:
    """Two words or more, unless its script has no capitals, and so perhaps no spaces: 李明."""
    return is_name(text) and (" " in without_list_mark(text) or text.upper() == text.lower())


def is_faculty(text: str) -> bool:
    return match_faculty(text, RTU_FACULTIES) is not None


def is_student_id(text: str) -> bool:
    return is_usual_student_id(clean_student_id(text) or "")


def may_be_student_id(text: str) -> bool:
    """Neither a running number nor a yes."""
    return len(text) >= _SHORTEST_STUDENT_ID and any(map(str.isdigit, text))


def is_stamp(text: str) -> bool:
    """A form writes the seconds. A person who is asked for a birthday or a time of arrival does not."""
    return _SECONDS.match(text) is not None
