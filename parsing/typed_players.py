"""One line of /add: a name and, after commas, perhaps a faculty and a student ID."""

from parsing.faculties import faculty_meant
from tournament.details import clean_name, clean_student_id, is_usual_student_id
from tournament.entry import Details
from tournament.settings import Settings


def read_player(line: str, settings: Settings) -> Details | None:
    """None if the line holds no name. A faculty that is not on the list is left unknown."""
    parts = line.replace("\t", ",").split(",")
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
    if not faculty and len(parts) > 1 and parts[-1].strip().isupper():
        cut -= 1  # one word in capitals was meant as a faculty, not as a part of the name
    name = clean_name(",".join(parts[:cut]))
    return Details(name, faculty, student_id) if name else None
