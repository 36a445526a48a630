"""Time stamps, read as a column: one row's 25/03 shows how to read another's 04/03."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import Enum, auto

from parsing.typed_dates import read_moments

_SERIAL_EPOCH = date(1899, 12, 30)  # spreadsheets count days from here
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_HALF_A_YEAR = timedelta(days=183)

_ZONE_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3}
_FRACTION = re.compile(r"(?<=:\d\d:\d\d)[.,]\d+")
_ZONE = re.compile(
    rf"(?P<local>.*?:\d\d(?::\d\d)?(?: ?[^\W\d]+)??) ?(?P<name>{'|'.join(_ZONE_HOURS)})?"
    r" ?(?:(?P<sign>[-+−])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?)?",
    re.IGNORECASE,
)
_LONGEST_STAMP = 100

_EITHER_ORDER = re.compile(r"(?P<first>\d\d?)[-/](?P<second>\d\d?)\b")
# A spreadsheet set to Latvian may write 26 March as 2020.26.3, so this order is not certain either.
_YEAR_THEN_DOTS = re.compile(r"^(\d{4})\.(\d\d?)\.(\d\d?)\b\.?")


class _Order(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()


def read_stamps(texts: Iterable[str], *, zone: tzinfo, near: date) -> dict[str, list[datetime]]:
    """Each stamp's readings, in UTC and whole seconds: none if it is not a time, two if the order is open.

    A stamp with no offset is in `zone`, and one with no year is within half a year of `near`.
    """
    readings = {text: _readings(text, zone, near) for text in texts}
    orders = set(_Order).intersection(*(by_order for by_order in readings.values() if by_order))
    # In a column that mixes both orders, each stamp speaks for itself.
    orders = orders or set(_Order)
    return {
        text: sorted({moment for order, moment in by_order.items() if order in orders})
        for text, by_order in readings.items()
    }


def _readings(text: str, zone: tzinfo, near: date) -> dict[_Order, datetime]:
    """The moment under each order that gives one. A stamp like 2020-03-04 gives the same under both."""
    if len(text) > _LONGEST_STAMP:
        return {}
    if _SERIAL.fullmatch(text):
        return dict.fromkeys(_Order, _from_serial(float(text.replace(",", ".")), zone))
    local, offset = _split_offset(_YEAR_THEN_DOTS.sub(r"\2/\3/\1", _FRACTION.sub("", text)))
    numbers = _EITHER_ORDER.match(local)
    readings = {}
    for typed in read_moments(local, today=near - _HALF_A_YEAR):
        if typed.day is None:
            continue
        # A day with no time counts from its start: the doubt goes to the applicant.
        moment = datetime.combine(typed.day, typed.time or time.min, offset or zone).astimezone(UTC)
        if numbers is None or typed.day.day == int(numbers["first"]):
            readings[_Order.DAY_FIRST] = moment
        if numbers is None or typed.day.day == int(numbers["second"]):
            readings[_Order.MONTH_FIRST] = moment
    return readings


def _from_serial(days: float, zone: tzinfo) -> datetime:
    since_epoch = timedelta(seconds=round(days * 24 * 60 * 60))
    return (datetime.combine(_SERIAL_EPOCH, time.min, zone) + since_epoch).astimezone(UTC)


def _split_offset(text: str) -> tuple[str, tzinfo | None]:
    match = _ZONE.fullmatch(text)
    if match is None or not (match["name"] or match["sign"]):
        return text, None
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return match["local"], timezone(offset if match["sign"] == "+" else -offset)
    return match["local"], timezone(timedelta(hours=_ZONE_HOURS[match["name"].upper()]))
