"""Reads one line of /add: a name, and then perhaps a faculty, a student ID, a category and a rating."""

import re

from parsing.faculties import faculty_meant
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


def read_player(line: str, settings: Settings) -> Details | None:
    """Returns the details in a line, or None if it has no name. An unlisted faculty is left unknown."""
    rated = _RATING_AT_END.search(line) if settings.uses_ratings else None
    rating = clean_rating(rated[1]) if rated else None
    parts = (line[: rated.start()] if rated and rating is not None else line).replace("\t", ",").split(",")
    category = find_choice(parts[-1], settings.categories) if len(parts) > 1 else None
    if category:
        parts.pop()
    student_id = clean_student_id(parts[-1]) if len(parts) > 1 else None
    if student_id and is_usual_student_id(student_id):
        parts.pop()
    else:
        student_id = None
    # A faculty's full name may have commas of its own, so each ending is tried, the shortest first.
    endings = (
        (cut, faculty_meant(",".join(parts[cut:]), settings)) for cut in reversed(range(1, len(parts)))
    )
    cut, faculty = next(((cut, faculty) for cut, faculty in endings if faculty), (len(parts), ""))
    if settings.faculties and not faculty and len(parts) > 1 and parts[-1].strip().isupper():
        cut -= 1  # one word in capitals was meant as a faculty, not as a part of the name
    name = clean_name(",".join(parts[:cut]))
    kept_id = student_id if settings.ask_student_id else None
    return Details(name, faculty, kept_id, category or "", rating or "") if name else None
