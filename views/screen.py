"""One message as a person sees it, and how it is split when Telegram would find it too long."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from markupsafe import Markup

from views.paging import pages_of
from views.user_text import unlinked

MAX_IN_A_ROW = 8
MAX_BUTTONS = 100
MAX_KEYBOARD_BYTES = 5000  # as JSON. Telegram does not publish its limit, but has refused 6,500

_FIELD_NAMES = 38  # bytes that a button's JSON takes beyond its values

Style = Literal["success", "danger", "primary"]
_Key = TypeVar("_Key")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None


@dataclass(frozen=True, slots=True)
class Screen:
    text: str  # Telegram's HTML
    buttons: Sequence[Sequence[Button]] = ()
    keyboard: str | None = None  # one key in place of the phone's keyboard; "" takes it away

    @staticmethod
    def of(shown: "Screen | Markup") -> "Screen":
        return shown if isinstance(shown, Screen) else Screen(shown)

    def pages(self) -> list["Screen"]:
        """Splits it into messages that Telegram takes. The buttons follow the end of the text."""
        *earlier, last = pages_of(unlinked(str(self.text)))
        buttons, *more_buttons = _keyboards(self.buttons)
        return [
            *map(Screen, earlier),
            replace(self, text=last, buttons=buttons),
            *(Screen("…", rows) for rows in more_buttons),
        ]


def lines(*parts: str | None) -> Markup:
    """Joins what is not empty. A plain string is escaped; Markup is kept."""
    return Markup("\n").join(part for part in parts if part)


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(part for part in parts if part)


def folded(*parts: str | None) -> Markup:
    """Makes a quote of which Telegram shows about three lines, and the rest on a tap."""
    return Markup("<blockquote expandable>{}</blockquote>").format(lines(*parts))


def in_rows(buttons: Iterable[_Key], width: int) -> list[list[_Key]]:
    row = list(buttons)
    return [row[start : start + width] for start in range(0, len(row), width)]


def _keyboards(rows: Iterable[Sequence[Button]]) -> list[list[Sequence[Button]]]:
    """Shares the rows out among as few keyboards as Telegram's limits allow."""
    keyboards: list[list[Sequence[Button]]] = [[]]
    count = size = 0
    for row in (part for whole in rows for part in in_rows(whole, MAX_IN_A_ROW)):
        row_size = sum(len(json.dumps([b.text, b.data or b.url, b.style])) + _FIELD_NAMES for b in row)
        if count + len(row) > MAX_BUTTONS or size + row_size > MAX_KEYBOARD_BYTES:
            keyboards.append([])
            count = size = 0
        keyboards[-1].append(row)
        count, size = count + len(row), size + row_size
    return keyboards
