"""Reads a sign-up sheet for one tournament: a column for each detail that it uses."""

import re
from datetime import datetime

from parsing.sheets import Calendar, Sheet, Wanted, read_sheet
from tournament.details import NAME, STUDENT_ID, Detail, clean_student_id
from tournament.settings import Settings
from views.language import LANGUAGES, words_in

_TWO_WORDS = re.compile(r"[^\W\d]{2} [^\W\d]{2}")


def read_sign_ups(content: bytes, settings: Settings, now: datetime) -> Sheet:
    wanted: dict[str, Wanted] = {
        detail: _column_for(detail, settings) for detail in settings.used_details if detail != NAME
    }
    return read_sheet(content, wanted, Calendar(settings.zone, now, settings.applications_close))


def _column_for(detail: Detail, settings: Settings) -> Wanted:
    labels = [words_in(language).plain(f"detail-{detail}") for language in LANGUAGES]
    clean = _student_id if detail == STUDENT_ID else detail.handling.clean
    return Wanted(labels, clean, settings.choices_for(detail))


def _student_id(text: str) -> str | None:
    """Takes words, such as "don't remember", for no ID. A form cannot ask again, as the chat does."""
    is_words = _TWO_WORDS.search(text) or not any(map(str.isdigit, text))
    return "" if is_words else clean_student_id(text)
