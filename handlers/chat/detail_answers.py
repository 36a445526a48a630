"""Reads a typed or tapped answer as one of an entry's details."""

from parsing.faculties import faculty_meant
from tournament.details import FACULTY, Detail, find_choice
from tournament.settings import Settings
from views.question import NONE


def clean_field(settings: Settings, field: Detail, text: str) -> str | None:
    """Returns the detail's value: "" if it was skipped, and None if the text will not do."""
    if text == NONE and field.handling.may_be_skipped:
        return ""
    if field == FACULTY:  # a faculty may also be typed by its full name
        return faculty_meant(text, settings) or None
    return (
        field.handling.clean(text) if field.handling.clean else find_choice(text, settings.choices_for(field))
    )
