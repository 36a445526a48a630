"""How buttons name a club's regulars, and how many of those buttons go in one message."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tournament.club.regular import Regular
from tournament.club.state import Club, ClubReason
from tournament.refusal import Refusal
from tournament.seeds import digest
from views.actions import Action, ShowRegulars
from views.scene import SHORT_NAME, Scene, shorten
from views.screen import MAX_KEYBOARD_BYTES, Button

_BYTES_FOR_NAMES = MAX_KEYBOARD_BYTES - 1100  # the rest is for the buttons above and below them
_BYTES_BESIDE_A_NAME = 100


class RegularsPage(NamedTuple):
    regulars: Sequence[Regular]
    number: int  # from 0
    is_last: bool

    def pager(self, scene: Scene, to_page: Callable[[int], Action]) -> list[Button]:
        earlier = [scene.button_for("button-previous", to_page(self.number - 1))] if self.number else []
        return earlier + ([] if self.is_last else [scene.button_for("button-next", to_page(self.number + 1))])


def regulars_key(scene: Scene) -> list[Button]:
    """Makes the button that opens the list, if this tournament has one."""
    has_list = scene.tournament.settings.keeps_regulars and scene.club.known
    return [scene.button_for("button-regulars", ShowRegulars())] if has_list else []


def reference_to(regular: Regular) -> str:
    """Names a regular in a button. The number alone could mean someone else after a restore."""
    return f"{regular.id}-{digest(regular.name)[:3]}"


def regular_meant(club: Club, reference: str) -> Regular:
    """Finds the regular that a button names. An erased one is found too, as their places can be amended."""
    found = next((r for r in club.regulars.values() if reference.startswith(f"{r.id}-")), None)
    if found is None or reference_to(found) != reference:
        raise Refusal(ClubReason.REGULAR_GONE)
    return found


def known_regular(club: Club, reference: str) -> Regular:
    return club.regular(regular_meant(club, reference).id)


def page_of(regulars: Sequence[Regular], wanted: int | Regular) -> RegularsPage:
    """Gives the page with this number or this regular. Telegram limits a keyboard in bytes."""
    pages: list[list[Regular]] = [[]]
    size = 0
    for regular in regulars:
        cost = len(json.dumps(shorten(regular.name, SHORT_NAME))) + _BYTES_BESIDE_A_NAME
        if size + cost > _BYTES_FOR_NAMES:
            pages.append([])
            size = 0
        pages[-1].append(regular)
        size += cost
    if isinstance(wanted, Regular):
        number = next((n for n, page in enumerate(pages) if any(r.id == wanted.id for r in page)), 0)
    else:
        number = min(wanted, len(pages) - 1)
    return RegularsPage(pages[number], number, number == len(pages) - 1)
