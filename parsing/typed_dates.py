"""Reads dates and times as organisers type them, in English and Latvian."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from functools import cache

from babel.dates import get_month_names

from parsing.weekdays import Weekday, take_weekday
from tournament.text import fold

_LONGEST_TEXT = 100
_LONGEST_WAIT_FOR_LEAP_DAY = 8  # years

# The words and patterns below meet folded text: lower case, with no diacritics.
_DAYS_AHEAD = {
    "today": 0,
    "tonight": 0,
    "sodien": 0,
    "sovakar": 0,
    "tomorrow": 1,
    "rit": 1,
    "ritdien": 1,
    "parit": 2,
}
_NAMED_TIMES = {"noon": "12:00", "midnight": "24:00", "pusnakts": "24:00", "pusnakti": "24:00"}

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
    r"(?!\d{5})(?P<hour>\d\d?)(?:(?P<mark>[:.h]?)(?P<minute>\d\d)(?:(?P=mark)(?P<second>\d\d))?)?"
    r" ?(?:(?P<am>a\.? ?m|in the morning|no rita|prieksp(?:usdiena)?)"
    r"|(?P<pm>p\.? ?m|in the (?:afternoon|evening)|vakara|pecp(?:usdiena)?))?\.?"
)
# 1930 and 2030 may be years or times. Nobody meets at 20:27, so 2027 is only a year.
_ONLY_A_YEAR = re.compile(r"(?:19|20)\d[^05]\.?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")

# However impossible the day, these are not meant as the time 12:13:27 or 12:04.
_DOTTED_DATE = re.compile(r"\d\d?\.\d\d\.\d\d\.?|\d\d?\.(?:0[1-9]|1[0-2])\.")


@dataclass(frozen=True, slots=True)
class Typed:
    """One reading of a text. The part that the text leaves out is None."""

    day: date | None
    time: time | None
    is_end_of_day: bool = False  # 24:00, which is 00:00 on the day after `day`


def read_moments(text: str, today: date) -> list[Typed]:
    """Returns every way to read `text`: none if it is not understood, several if the caller must ask.

    A day-first reading comes before a month-first one, a date before a time, and 04:30 before 16:30.
    A date with no year is the next such day from `today` on, unless its weekday shows it to be past.
    """
    if len(text) > _LONGEST_TEXT:
        return []
    weekday, rest = take_weekday(" ".join(_words(text)))
    # ISO's form and the bot's own, "Fri 26 March, 10:30", are known to use the 24-hour clock.
    is_formal = weekday is not None or _ISO_DATE.match(rest) is not None
    readings = _readings(rest.split(), today, is_formal)
    if weekday is None:
        return readings
    if not rest:
        return [Typed(day, None) for day in weekday.coming(today)]
    fitting = _on_weekday(weekday, readings)
    if not fitting and not _DAYS_AHEAD.keys() & rest.replace(".", " ").split():
        # The bot leaves out the year of any day of this year, even of a past one.
        fitting = _on_weekday(weekday, _readings(rest.split(), today.replace(month=1, day=1), is_formal))
    # If the weekday contradicts the date, either may be the slip.
    dated = fitting or [
        replace(typed, day=day)
        for typed in readings
        if typed.day
        for day in (typed.day, weekday.nearest(typed.day))
    ]
    undated = [
        replace(typed, day=day) for typed in readings if not typed.day for day in weekday.coming(today)
    ]
    return list(dict.fromkeys(dated + undated))


def _on_weekday(weekday: Weekday, readings: list[Typed]) -> list[Typed]:
    return [typed for typed in readings if typed.day and typed.day.weekday() == weekday.number]


def _words(text: str) -> list[str]:
    """Splits at spaces, commas and brackets, at ISO's T, and before a "plkst." typed close to the date."""
    spaced = re.sub(r"[,()]|(?<=\d)t(?=\d)|(?=plkst)| [-–—] ", " ", fold(text).replace("@", " at "))
    return [_NAMED_TIMES.get(word, word) for word in spaced.split()]


def _readings(words: list[str], today: date, is_formal: bool) -> list[Typed]:
    whole = " ".join(words)
    days = _days(whole, today)
    readings = [Typed(day, None) for day in days]
    if not _DOTTED_DATE.fullmatch(whole):
        readings += _times(whole, is_formal=False)
    if any(day.year - today.year in (0, 1) for day in days):
        return readings  # only a far year may be a time as well, as in "26 March 1930"

    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    # The date usually comes first, and that settles "12.04 10.05".
    readings += _days_with_times(halves, today, is_formal)
    return readings or _days_with_times([(b, a) for a, b in halves], today, is_formal)


def _days_with_times(pairs: list[tuple[str, str]], today: date, is_formal: bool) -> list[Typed]:
    return [
        replace(clock, day=day)
        for day_text, time_text in pairs
        for day in _days(day_text, today)
        for clock in _times(time_text, is_formal)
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
    """Maps to its number each month's name, its Latvian cases, and its first three letters or more."""
    months: dict[str, int] = {}
    for language in ("en", "lv"):
        for number, name in get_month_names("wide", locale=language).items():
            word = fold(name)
            months |= {word[:length]: number for length in range(3, len(word) + 1)}
            if language == "lv":  # marts: martā, marta; aprīlis: aprīlī, aprīļa
                months[word.removesuffix("s").removesuffix("i") + "a"] = number
    return months


def _times(text: str, is_formal: bool) -> list[Typed]:
    match = _TIME.fullmatch(text)
    if match is None or _ONLY_A_YEAR.fullmatch(text):
        return []
    minute, second = int(match["minute"] or 0), int(match["second"] or 0)
    hours = _hours(match, is_formal)
    if (hours, minute, second) == ([24], 0, 0):
        return [Typed(None, time.min, is_end_of_day=True)]
    return [
        Typed(None, time(hour, minute, second)) for hour in hours if hour < 24 and max(minute, second) < 60
    ]


def _hours(match: re.Match[str], is_formal: bool) -> list[int]:
    hour = int(match["hour"])
    if match["am"]:
        return [hour % 12] if hour <= 12 else []
    if match["pm"]:
        return [hour % 12 + 12] if 0 < hour < 24 else []
    if not (match["minute"] or match["lead"]):
        return []  # a bare number could be anything
    is_24_hour = (
        match["hour"].startswith("0")
        or match["second"]
        or (hour >= 10 and (is_formal or match["mark"] == ""))
    )
    return [hour] if is_24_hour or hour >= 12 else [hour, hour + 12]
