"""Reads one line of /add: a name; a faculty, a student ID and a category in any order; and last a rating."""

import re
from collections.abc import Callable
from typing import NamedTuple

from parsing.faculties import beside_faculty, faculty_meant
from tournament.details import (
    Details,
    clean_name,
    clean_rating,
    clean_student_id,
    find_choice,
    is_usual_student_id,
)
from tournament.settings import Settings

_RATING_AT_END = re.compile(r"[,\s]\s*(\d{1,5}(?:[.,]\d\d?)?)\s*$")
_NUMBER = re.compile(r"\s*\d[\d.\s]*")  # after a comma, it is no part of a name


class TypedPlayer(NamedTuple):
    details: Details
    unused: str  # what else the line says, which no detail holds


def read_player(line: str, settings: Settings) -> TypedPlayer | None:
    """Returns the details in a line, or None if it has no name. An unlisted faculty is left unknown."""
    rated = _RATING_AT_END.search(line) if settings.uses_ratings else None
    rating = clean_rating(rated[1]) if rated else None
    parts = (line[: rated.start()] if rated and rating is not None else line).replace("\t", ",").split(",")
    category = _take_out(parts, lambda part: find_choice(part, settings.categories))
    student_id = _take_out(parts, _usual_student_id)
    cut, faculty = _end_of_name_and_faculty(parts, settings)
    end_of_name = next((index for index in range(1, cut) if _is_no_name(parts[index], parts[0])), cut)
    name = clean_name(",".join(parts[:end_of_name]))
    rest = ", ".join(filter(None, map(str.strip, parts[cut:])))
    if name is None:
        return None
    unused = (
        ",".join(parts[end_of_name:cut]).strip(),
        beside_faculty(rest, faculty, settings) if faculty else rest,
        None if settings.ask_student_id else student_id,
    )
    details = Details(
        name=name,
        faculty=faculty,
        student_id=student_id if settings.ask_student_id else None,
        category=category or "",
        rating=rating or "",
    )
    return TypedPlayer(details, ", ".join(filter(None, unused)))


def _is_no_name(part: str, start: str) -> bool:
    """Whether a part is a number, or a remark: words in lower case, after a name that has capitals."""
    return bool(_NUMBER.fullmatch(part)) or (len(part.split()) > 1 and part.islower() and not start.islower())


def _take_out(parts: list[str], read: Callable[[str], str | None]) -> str | None:
    """Removes the last part that `read` understands, and returns its value. The first is always the name."""
    for index in reversed(range(1, len(parts))):
        if value := read(parts[index]):
            del parts[index]
            return value
    return None


def _usual_student_id(text: str) -> str | None:
    student_id = clean_student_id(text)
    return student_id if student_id and is_usual_student_id(student_id) else None


def _end_of_name_and_faculty(parts: list[str], settings: Settings) -> tuple[int, str]:
    """Tries each ending as the faculty, the shortest first, since either may have commas of its own."""
    endings = (
        (cut, faculty_meant(",".join(parts[cut:]), settings)) for cut in reversed(range(1, len(parts)))
    )
    cut, faculty = next(((cut, faculty) for cut, faculty in endings if faculty), (len(parts), ""))
    if settings.faculties and not faculty and len(parts) > 1 and parts[-1].strip().isupper():
        cut -= 1  # one word in capitals was meant as a faculty, not as a part of the name
    return cut, faculty
