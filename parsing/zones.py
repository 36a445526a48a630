"""Finds time zones as people name them: by a city, or by the IANA name in any letter case."""

import re
from collections import defaultdict
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from tournament.text import fold

# Other names do not end in a city. Etc/GMT+2, for one, is two hours behind Greenwich, not ahead.
_CITY_ZONE = re.compile(r"(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.+")
_NOT_ZONES = {"localtime", "Factory"}  # files that lie among the zones on some machines


def find_zone(text: str) -> str | None:
    """Returns the IANA name of the zone that `text` means, or None if it fits none or several."""
    zones = _zones_by_name().get(_comparable(text), set())
    # Some cities are listed twice, as Asia/Istanbul and Europe/Istanbul are.
    aliases = get_global("zone_aliases")
    return max(zones) if len({aliases.get(zone, zone) for zone in zones}) == 1 else None


@cache
def _zones_by_name() -> dict[str, set[str]]:
    in_latvian = Locale("lv").time_zones
    zones: dict[str, set[str]] = defaultdict(set)
    for zone in available_timezones() - _NOT_ZONES:
        zones[_comparable(zone)].add(zone)
        if _CITY_ZONE.fullmatch(zone):
            city = zone.rpartition("/")[2]
            for name in (city, in_latvian.get(zone, {}).get("city", city)):
                zones[_comparable(name)].add(zone)
    return dict(zones)


def _comparable(name: str) -> str:
    return re.sub(r"[ _/,.]|(?<=[a-z])-(?=[a-z])", "", fold(name))
