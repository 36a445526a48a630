"""Reads the zone at the end of a time stamp: an offset, an abbreviation or a name."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_name

from parsing.zones import find_zone
from tournament.text import fold

# Hours ahead of UTC. Form services write these for Europe and America; IST could be one of three zones.
_ABBREVIATIONS = {
    "z": 0,
    "utc": 0,
    "gmt": 0,
    "wet": 0,
    "west": 1,
    "bst": 1,
    "cet": 1,
    "cest": 2,
    "eet": 2,
    "eest": 3,
    "msk": 3,
    "edt": -4,
    "est": -5,
    "cdt": -5,
    "cst": -6,
    "mdt": -6,
    "mst": -7,
    "pdt": -7,
    "pst": -8,
}
# A name may follow the offset, in brackets, and then adds nothing.
_OFFSET = re.compile(
    rf"(?P<local>.*?:\d\d\D*?) ?\(?(?:{'|'.join(_ABBREVIATIONS)})? ?"
    r"(?P<sign>[-+−])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?\)?"
    r"(?: ?[(\[].*)?",
    re.IGNORECASE,
)
_WORD_START = re.compile(r"(?<=[\d ])[^\d :.]")


def split_zone(text: str, usual: ZoneInfo) -> tuple[str, tzinfo]:
    """Returns the stamp without its zone, and that zone: `usual` if it names none that we know."""
    if match := _OFFSET.fullmatch(text):
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return match["local"], timezone(offset if match["sign"] == "+" else -offset)
    for word in _WORD_START.finditer(text):
        if zone := _named(fold(text[word.start() :]).strip("()[]"), usual):
            return text[: word.start()], zone
    return text, usual


def _named(name: str, usual: ZoneInfo) -> tzinfo | None:
    if name in _ABBREVIATIONS:
        return timezone(timedelta(hours=_ABBREVIATIONS[name]))
    if name in _long_names(usual):
        return usual
    key = find_zone(name.removesuffix(" time"))
    return ZoneInfo(key) if key else None


@cache
def _long_names(zone: ZoneInfo) -> set[str]:
    """Returns the zone's names in words, such as "Eastern European Standard Time"."""
    return {
        fold(get_timezone_name(zone, zone_variant=variant, locale=language))
        for variant in ("generic", "standard", "daylight")
        for language in ("en", "lv", "ru")
    }
