"""Runs a Typst template on some data.

The data travels as JSON and is never part of the source, so a name cannot become markup. Only the fonts
built into Typst are used, so a document looks the same on every machine.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from views.scene import Scene

if TYPE_CHECKING:
    from typst import Fonts

_TEMPLATES = Path(__file__).with_name("templates")
_ONE_PIXEL_A_POINT = 72
_RUNS_CACHED = 10
_BEYOND_LATIN_AND_CYRILLIC = re.compile("[^\x20-\x7e\xa0-\u017f\u0400-\u045f–—‘’“”„…]")


def typeset(
    template: str, scene: Scene, data: Mapping[str, object], output: Literal["pdf", "png"] = "pdf"
) -> bytes:
    """`data` may hold dataclasses. Typst releases the GIL while it works."""
    import typst

    text = json.dumps(data, default=asdict, ensure_ascii=False)
    codes = {ord(character): f"[U+{ord(character):04X}]" for character in _missing_from_fonts(text)}
    inputs = {
        "data": text.translate(codes),
        "language": scene.words.language,
        "font-note": scene.label("doc-font-note") if codes else "",
    }
    document = typst.compile(
        str(_TEMPLATES / f"{template}.typ"),
        font_paths=_fonts(),
        sys_inputs=inputs,
        format=output,
        ppi=_ONE_PIXEL_A_POINT,
        timestamp=int(scene.now.timestamp()),
    )
    _empty_cache()
    return document


def _empty_cache() -> None:
    """Typst remembers its last runs, up to 70 MB each with 128 players. Only more runs push them out."""
    import typst

    for _ in range(_RUNS_CACHED + 1):
        typst.compile(b"", font_paths=_fonts())


def _missing_from_fonts(text: str) -> list[str]:
    """Typst would draw these as empty boxes, without a warning."""
    import typst

    doubtful = sorted(set(_BEYOND_LATIN_AND_CYRILLIC.findall(text)))
    if not doubtful:
        return []
    answer = typst.query(
        str(_TEMPLATES / "missing.typ"),
        "<missing>",
        field="value",
        one=True,
        font_paths=_fonts(),
        sys_inputs={"characters": json.dumps(doubtful)},
    )
    return list(json.loads(answer))


@cache
def _fonts() -> "Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False)
