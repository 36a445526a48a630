"""Reads time stamps a column at a time, since one row's 25/03 shows how to read another's 04/03."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from zoneinfo import ZoneInfo

from parsing.sheets.sheet import Calendar
from parsing.sheets.stamp_zones import split_zone
from parsing.typed_dates import read_moments

_SERIAL_EPOCH = date(1899, 12, 30)  # spreadsheets count days from here
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_FRACTION = re.compile(r"(?<=:\d\d:\d\d)[.,]\d+")
_LONGEST_STAMP = 100
_HALF_A_YEAR = timedelta(days=183)
_DAY = timedelta(days=1)

_EITHER_ORDER = re.compile(r"\D*(?P<first>\d\d?)[-/](?P<second>\d\d?)\b")
# A spreadsheet set to Latvian may write 26 March as 2020.26.3, so this order is not certain either.
_YEAR_THEN_DOTS = re.compile(r"^(\d{4})\.(\d\d?)\.(\d\d?)\b\.?")


class _Order(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()


_Readings = dict[_Order, datetime]  # a stamp like 2020-03-04 has the same moment under both orders


@dataclass(frozen=True, slots=True)
class Stamps:
    readings: Mapping[str, list[datetime]]  # by text, the likelier first; none if it is not a time
    unsure: frozenset[str]  # those with two readings, if the choice changes who applied before whom


def read_stamps(texts: Iterable[str], calendar: Calendar) -> Stamps:
    """Reads each text as a moment in UTC. One with no year is put within half a year of the deadline."""
    zone, now, deadline = calendar.zone, calendar.now, calendar.deadline
    column = _in_one_order({text: _readings(text, zone, deadline.date() - _HALF_A_YEAR) for text in texts})
    column = _in_one_order({text: _past(readings, now) for text, readings in column.items()})

    # The order may still be open. Applications come shortly before the deadline, so one is likelier.
    likelier, other = sorted(
        (_read_as(order, column) for order in _Order),
        key=lambda moments: sum(abs(moment - deadline).days for moment in moments.values()),
    )
    is_same_queue = sorted(likelier, key=likelier.__getitem__) == sorted(other, key=other.__getitem__)
    return Stamps(
        {text: [likelier[text], other[text]] if readings else [] for text, readings in column.items()},
        frozenset(text for text in likelier if likelier[text] != other[text] and not is_same_queue),
    )


def _in_one_order(column: dict[str, _Readings]) -> dict[str, _Readings]:
    """Keeps the orders that fit every stamp. In a column that mixes both, each stamp speaks for itself."""
    orders = set(_Order).intersection(*filter(None, column.values())) or set(_Order)
    return {text: {order: each[order] for order in orders & each.keys()} for text, each in column.items()}


def _past(readings: _Readings, now: datetime) -> _Readings:
    """Drops readings in the future, if any other is left. A day is allowed for a form in another zone."""
    return {order: moment for order, moment in readings.items() if moment <= now + _DAY} or readings


def _read_as(order: _Order, column: dict[str, _Readings]) -> dict[str, datetime]:
    """Reads each stamp in this order, or in the only one that fits it."""
    return {text: each.get(order) or min(each.values()) for text, each in column.items() if each}


def _readings(text: str, zone: ZoneInfo, earliest: date) -> _Readings:
    if len(text) > _LONGEST_STAMP:
        return {}
    if _SERIAL.fullmatch(text):
        return dict.fromkeys(_Order, _from_serial(float(text.replace(",", ".")), zone))
    local, own_zone = split_zone(_YEAR_THEN_DOTS.sub(r"\2/\3/\1", _FRACTION.sub("", text)), zone)
    numbers = _EITHER_ORDER.match(local)
    readings: _Readings = {}
    for typed in read_moments(local, today=earliest):
        if typed.day is None:
            continue
        # A day with no time counts from its start: the doubt goes to the applicant.
        day = typed.day + _DAY if typed.is_end_of_day else typed.day
        moment = datetime.combine(day, typed.time or time.min, own_zone).astimezone(UTC)
        # The first reading is the one as written: a form's 4:30 is in the morning.
        if numbers is None or typed.day.day == int(numbers["first"]):
            readings.setdefault(_Order.DAY_FIRST, moment)
        if numbers is None or typed.day.day == int(numbers["second"]):
            readings.setdefault(_Order.MONTH_FIRST, moment)
    return readings


def _from_serial(days: float, zone: ZoneInfo) -> datetime:
    since_epoch = timedelta(seconds=round(days * 24 * 60 * 60))
    return (datetime.combine(_SERIAL_EPOCH, time.min, zone) + since_epoch).astimezone(UTC)
