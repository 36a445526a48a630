"""Which fonts a text needs. Typst's own come first, so that most documents look the same on every machine."""

import json
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typst import Fonts

_PROBE = Path(__file__).with_name("templates") / "missing.typ"
_BEYOND_LATIN_AND_CYRILLIC = re.compile("[^\n\x20-\x7e\xa0-\u017f\u0400-\u045f–—‘’“”„…]")


def is_surely_printable(text: str) -> bool:
    return not _BEYOND_LATIN_AND_CYRILLIC.search(text)


def unprintable(text: str) -> str:
    """The characters of `text` that no font on this machine has, each once.

    Plain Latin and Cyrillic are answered at once. For anything else this blocks while Typst tries the fonts.
    """
    return _missing_from(machine_fonts(), beyond) if (beyond := beyond_own_fonts(text)) else ""


def beyond_own_fonts(text: str) -> str:
    doubtful = "".join(dict.fromkeys(_BEYOND_LATIN_AND_CYRILLIC.findall(text)))
    return _missing_from(own_fonts(), doubtful) if doubtful else ""


@cache
def own_fonts() -> "Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False)


@cache
def machine_fonts() -> "Fonts":
    """Finds Typst's own fonts and the installed ones. That takes a while, so it is done once, when needed."""
    import typst

    return typst.Fonts(include_system_fonts=True)


def _missing_from(fonts: "Fonts", characters: str) -> str:
    """Finds the characters that these fonts lack. Typst would draw them as empty boxes, with no warning."""
    import typst

    inputs = {"characters": json.dumps(list(characters))}
    answer = typst.query(
        str(_PROBE), "<missing>", field="value", one=True, font_paths=fonts, sys_inputs=inputs
    )
    return "".join(json.loads(answer))
