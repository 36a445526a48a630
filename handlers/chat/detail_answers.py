"""Reads a typed or tapped answer as one of an entry's details."""

from parsing.faculties import faculty_meant
from tournament.details import FACULTY, Detail, find_choice
from tournament.settings import Settings
from views.question import NONE


def clean_field(settings: Settings, field: Detail, text: str) -> str | None:
    """The detail's value, which is empty if it was skipped. None if the text will not do."""
    if text == NONE and field.handling.may_be_skipped:
        return ""
    if field == FACULTY:  # which also goes by its full names
        return faculty_meant(text, settings) or None
    return (
        field.handling.clean(text) if field.handling.clean else find_choice(text, settings.choices_for(field))
    )
