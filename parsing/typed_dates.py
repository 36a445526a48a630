"""Dates and times as organisers type them, in English and Latvian."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from functools import cache

from babel.dates import get_month_names

from tournament.details import fold

_LONGEST_TEXT = 100
_LONGEST_WAIT_FOR_LEAP_DAY = 8  # years

# The words and patterns below meet folded text: lower case, with no diacritics.
_DAYS_AHEAD = {"today": 0, "sodien": 0, "tomorrow": 1, "rit": 1, "ritdien": 1, "parit": 2}

_YEAR = r"(?:19|20)\d\d"
_YEAR_WORD = r"(?:\.? ?g(?:ad[as])?)?"  # 2027. gada, 2027. g.
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>\d\d?)"
_MONTH_NAME = r"(?P<month>[a-z]+)"

# Every shape that fits gives a reading, so 03/04/2027 gets two.
_DATE_SHAPES = tuple(
    re.compile(rf"(?:on )?{shape}\.?")
    for shape in (
        rf"(?P<year>{_YEAR})[-/.] ?{_MONTH}[-/.] ?{_DAY}",
        rf"{_DAY}\. ?{_MONTH}(?:\.(?P<year> ?{_YEAR}|\d\d){_YEAR_WORD})?",
        rf"{_DAY}[-/]{_MONTH}(?:[-/](?P<year>{_YEAR}|\d\d))?",
        rf"{_MONTH}[-/]{_DAY}(?:[-/](?P<year>{_YEAR}|\d\d))?",
        rf"(?:the )?{_DAY}\.? ?(?:of )?{_MONTH_NAME}(?:\.? ?(?P<year>{_YEAR}){_YEAR_WORD})?",
        rf"{_DAY}-{_MONTH_NAME}(?:-(?P<year>{_YEAR}|\d\d))?",
        rf"{_MONTH_NAME}\.? ?(?:the )?{_DAY}(?:\.? (?P<year>{_YEAR}))?",
        rf"(?P<year>{_YEAR}){_YEAR_WORD}\.? ?{_DAY}\.? ?{_MONTH_NAME}",
    )
)

_TIME = re.compile(
    r"(?:(?P<lead>at|plkst|pl|pulksten)\.? ?)?"
    r"(?P<hour>\d\d?)(?:(?P<mark>[:.])(?P<minute>\d\d)(?:(?P=mark)(?P<second>\d\d))?)?"
    r" ?(?:(?P<am>a\.?m|no rita|prieksp(?:usdiena)?)|(?P<pm>p\.?m|vakara|pecp(?:usdiena)?))?\.?"
)

# However impossible the day, these are not meant as the time 12:13:27 or 12:04.
_DOTTED_DATE = re.compile(r"\d\d?\.\d\d\.\d\d\.?|\d\d?\.(?:0[1-9]|1[0-2])\.")


@dataclass(frozen=True, slots=True)
class Typed:
    """One reading of a text. The part that the text leaves out is None."""

    day: date | None
    time: time | None


def read_moments(text: str, today: date) -> list[Typed]:
    """Every way to read `text`: none if it is not understood, several if the caller must ask.

    A day-first reading comes before a month-first one, and a date before a time.
    A date with no year is the next such day from `today` on.
    """
    if len(text) > _LONGEST_TEXT:
        return []
    words = _words(text)
    whole = " ".join(words)
    readings = [Typed(day, None) for day in _days(whole, today)]
    if not _DOTTED_DATE.fullmatch(whole):
        readings += [Typed(None, clock) for clock in _times(whole)]

    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    # The date usually comes first, and that settles "12.04 10.05".
    return readings or _days_with_times(halves, today) or _days_with_times([(b, a) for a, b in halves], today)


def _words(text: str) -> list[str]:
    """Words end at spaces and commas, at ISO's T, and before a "plkst." typed close to the date."""
    return re.sub(r",|(?<=\d)t(?=\d)|(?=plkst)| [-–—] ", " ", fold(text)).split()


def _days_with_times(pairs: list[tuple[str, str]], today: date) -> list[Typed]:
    return [
        Typed(day, clock)
        for day_text, time_text in pairs
        for day in _days(day_text, today)
        for clock in _times(time_text)
    ]


def _days(text: str, today: date) -> list[date]:
    if (ahead := _DAYS_AHEAD.get(text.removesuffix("."))) is not None:
        return [today + timedelta(days=ahead)]
    matches = (shape.fullmatch(text) for shape in _DATE_SHAPES)
    days = (_day(match, today) for match in matches if match)
    return list(dict.fromkeys(day for day in days if day))


def _day(match: re.Match[str], today: date) -> date | None:
    month = int(match["month"]) if match["month"].isdecimal() else _months().get(match["month"])
    if month is None:
        return None
    if match["year"]:
        year = int(match["year"])
        return _real_date(year if year >= 100 else 2000 + year, month, int(match["day"]))
    years = range(today.year, today.year + _LONGEST_WAIT_FOR_LEAP_DAY + 1)
    days = (_real_date(year, month, int(match["day"])) for year in years)
    return next((day for day in days if day and day >= today), None)


def _real_date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None


@cache
def _months() -> dict[str, int]:
    """Month numbers by name, by any abbreviation of three letters or more, and by Latvian case."""
    months: dict[str, int] = {}
    for language in ("en", "lv"):
        for number, name in get_month_names("wide", locale=language).items():
            word = fold(name)
            months |= {word[:length]: number for length in range(3, len(word) + 1)}
            if language == "lv":  # marts: martā, marta; aprīlis: aprīlī, aprīļa
                months[word.removesuffix("s").removesuffix("i") + "a"] = number
    return months


def _times(text: str) -> list[time]:
    match = _TIME.fullmatch(text)
    if match is None:
        return []
    minute, second = int(match["minute"] or 0), int(match["second"] or 0)
    return [time(hour, minute, second) for hour in _hours(match) if hour < 24 and minute < 60 and second < 60]


def _hours(match: re.Match[str]) -> list[int]:
    hour = int(match["hour"])
    if match["am"]:
        return [hour % 12] if hour <= 12 else []
    if match["pm"]:
        return [hour % 12 + 12] if 0 < hour < 24 else []
    if match["minute"]:
        return [hour]
    if match["lead"] == "at" and 0 < hour < 12:  # English says "at 4" of the afternoon too
        return [hour, hour + 12]
    return [hour] if match["lead"] else []  # a bare number could be anything
