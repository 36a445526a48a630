"""What a sheet writes for a faculty or a category, and what the organisers have said that it means."""

from collections.abc import Mapping
from datetime import datetime

from parsing.choices import likeliest_choices, remembered_choice
from parsing.faculties import faculty_meant, likeliest_first
from parsing.sheets import Sheet
from tournament.change import Change
from tournament.details import FACULTY, Detail
from tournament.rules import organising
from tournament.settings import Settings
from tournament.state import Tournament
from tournament.text import fold


def meant(detail: Detail, text: str, settings: Settings) -> str | None:
    """Returns the choice that the text stands for: "" for none, and None if that is not known."""
    if detail == FACULTY:  # RTU's are also known by their full names
        return faculty_meant(text, settings)
    return remembered_choice(text, settings.choices_for(detail), getattr(settings, _aliases_key(detail)))


def likeliest(detail: Detail, text: str, settings: Settings) -> list[str]:
    return (likeliest_first if detail == FACULTY else likeliest_choices)(text, settings.choices_for(detail))


def unknown(sheet: Sheet, detail: Detail, settings: Settings) -> dict[str, int]:
    """Lists each value that nobody has explained, as it is first written, with that row's number."""
    first: dict[str, tuple[str, int]] = {}
    for row in sheet.rows:
        if text := row.answers.get(detail):
            first.setdefault(fold(text), (text, row.row))
    return {text: row for text, row in first.values() if meant(detail, text, settings) is None}


def remember(tournament: Tournament, detail: Detail, meanings: Mapping[str, str], now: datetime) -> Change:
    """Stores what the texts mean. A meaning that is no choice yet becomes one, or raises ValidationError."""
    old, key = tournament.settings, _aliases_key(detail)
    choices = list(dict.fromkeys([*old.choices_for(detail), *filter(None, meanings.values())]))
    new = old.changed(**{str(detail.handling.setting): choices, key: {**getattr(old, key), **meanings}})
    return organising.change_settings(tournament, new, now)


def _aliases_key(detail: Detail) -> str:
    return f"{detail}_aliases"
