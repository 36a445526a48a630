"""Reads the days of the week as people name them, in English and Latvian."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from babel.dates import get_day_names

from tournament.text import fold

_WEEK = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Weekday:
    number: int  # Monday is 0
    is_next: bool  # "next Friday"

    def coming(self, today: date) -> list[date]:
        """Returns the days that the name alone may mean. People disagree on when "next Friday" is."""
        first = today + timedelta(days=(self.number - today.weekday()) % 7)
        if first == today:
            return [first + _WEEK] if self.is_next else [first, first + _WEEK]
        is_this_week = self.number > today.weekday()
        return [first, first + _WEEK] if self.is_next and is_this_week else [first]

    def nearest(self, day: date) -> date:
        """Returns the date of this weekday within three days of `day`."""
        return day + timedelta(days=(self.number - day.weekday() + 3) % 7 - 3)


def take_weekday(text: str) -> tuple[Weekday | None, str]:
    """Returns the first weekday in a folded text, and the text without it."""
    match = _pattern().search(text)
    if match is None:
        return None, text
    rest = f"{text[: match.start()]} {text[match.end() :]}".strip()
    return Weekday(_numbers()[match["name"]], is_next=match["next"] is not None), rest


@cache
def _pattern() -> re.Pattern[str]:
    lead = r"(?:on )?(?:this |so |saja |(?P<next>next |nakam(?:a |o |aja )?))?"
    return re.compile(rf"\b{lead}(?P<name>{'|'.join(_numbers())})\b\.?")


@cache
def _numbers() -> dict[str, int]:
    """Maps to its number each weekday's name and its first three letters or more: "Fri", "piektd."."""
    return {
        fold(name)[:length]: number
        for language in ("en", "lv")
        for number, name in get_day_names("wide", locale=language).items()
        for length in range(3, len(name) + 1)
    }
