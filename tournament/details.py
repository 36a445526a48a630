"""What counts as a name, a faculty and a student ID, wherever it was typed."""

import re
from collections.abc import Sequence

from tournament.text import JOINERS, fold, tidy

NAME_LENGTH = range(2, 81)
STUDENT_ID_LENGTH = range(1, 33)
# Unicode counts the Hangul fillers as letters and the empty Braille cell as a symbol, but they show nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
_USUAL_STUDENT_ID = re.compile(r"\d{3}[A-Z]{3}\d{3}")


def clean_name(text: str) -> str | None:
    name = tidy(text.translate(_BLANKS))
    printable = all(c.isprintable() or c in JOINERS for c in name)
    return name if len(name) in NAME_LENGTH and printable and any(c.isalpha() for c in name) else None


def clean_student_id(text: str) -> str | None:
    student_id = tidy(text.translate(_BLANKS)).replace(" ", "").upper()
    has_content = student_id.isprintable() and any(c.isalnum() for c in student_id)
    return student_id if has_content and len(student_id) in STUDENT_ID_LENGTH else None


def is_usual_student_id(student_id: str) -> bool:
    """RTU publishes no format, so an unusual ID is worth a question but never a refusal."""
    return _USUAL_STUDENT_ID.fullmatch(student_id) is not None


def find_faculty(text: str, faculties: Sequence[str]) -> str | None:
    return next((faculty for faculty in faculties if fold(faculty) == fold(text)), None)


def find_category(text: str, categories: Sequence[str]) -> str | None:
    """Only by its very name: a category is never guessed."""
    return find_faculty(text, categories)
