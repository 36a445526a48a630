"""Reads a typed or tapped answer as one of an entry's details."""

from parsing.faculties import faculty_meant
from tournament.details import clean_name, clean_student_id, find_category
from tournament.entry import Detail
from tournament.settings import Settings
from views.question import NONE


def clean_field(settings: Settings, field: Detail, text: str) -> str | None:
    """None if the text will not do. Only a category may be empty."""
    if field is Detail.CATEGORY:
        return "" if text == NONE else find_category(text, settings.categories)
    if field is Detail.FACULTY:
        return faculty_meant(text, settings) or None
    return clean_name(text) if field is Detail.NAME else clean_student_id(text)
