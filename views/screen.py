"""One message as a person sees it, and how it is split when Telegram would find it too long."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from markupsafe import Markup

from views.user_text import unlinked

MAX_LENGTH = 4096
MAX_ENTITIES = 100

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
        """Splits the text between paragraphs, or else between lines. The last page has the buttons."""
        *earlier, last = _pack(_pieces(unlinked(str(self.text))))
        return [*map(Screen, earlier), replace(self, text=last, buttons=[row for row in self.buttons if row])]


def lines(*parts: str | None) -> Markup:
    """Joins what is not empty. A plain string is escaped; Markup is kept."""
    return Markup("\n").join(part for part in parts if part)


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(part for part in parts if part)


def in_rows(buttons: Iterable[_Key], width: int) -> list[list[_Key]]:
    row = list(buttons)
    return [row[start : start + width] for start in range(0, len(row), width)]


def _fits(text: str) -> bool:
    # Markup is counted too, which errs on the safe side.
    return len(text.encode("utf-16-le")) <= 2 * MAX_LENGTH and text.count("</") < MAX_ENTITIES


def _pieces(text: str) -> Iterator[str]:
    if _fits(text):
        yield text
        return
    for paragraph in text.split("\n\n"):
        if not _fits(paragraph):
            *leading, paragraph = paragraph.split("\n")
            yield from (line + "\n" for line in leading)
        yield paragraph + "\n\n"


def _pack(pieces: Iterable[str]) -> list[str]:
    pages = [""]
    for piece in pieces:
        if pages[-1] and not _fits(pages[-1] + piece):
            pages.append("")
        pages[-1] += piece
    return [page.strip() for page in pages]
