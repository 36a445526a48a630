"""Runs a Typst template on some data.

The data travels as JSON and is never part of the source, so a name cannot become markup.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Literal

from views.documents.fonts import beyond_own_fonts, machine_fonts, own_fonts, unprintable
from views.scene import Scene

_TEMPLATES = Path(__file__).with_name("templates")
_ONE_PIXEL_A_POINT = 72
_RUNS_CACHED = 10


def typeset(
    template: str, scene: Scene, data: Mapping[str, object], output: Literal["pdf", "png"] = "pdf"
) -> bytes:
    """Fills a Typst template with `data`, which may hold dataclasses. Typst releases the GIL as it works."""
    import typst

    text = json.dumps(data, default=asdict, ensure_ascii=False)
    unusual = beyond_own_fonts(text)
    codes = {ord(character): f"[U+{ord(character):04X}]" for character in unprintable(unusual)}
    inputs = {
        "data": text.translate(codes),
        "language": scene.words.language,
        "decimal-mark": scene.words.decimal_mark,
        "font-note": scene.label("doc-font-note") if codes else "",
    }
    document = typst.compile(
        str(_TEMPLATES / f"{template}.typ"),
        font_paths=machine_fonts() if unusual else own_fonts(),
        sys_inputs=inputs,
        format=output,
        ppi=_ONE_PIXEL_A_POINT,
        timestamp=int(scene.now.timestamp()),
    )
    _empty_cache()
    return document


def _empty_cache() -> None:
    """Pushes Typst's last runs out of its cache with empty ones. Each holds up to 70 MB with 128 players."""
    import typst

    compiler = typst.Compiler(font_paths=own_fonts())  # setting one up costs more than an empty run
    for _ in range(_RUNS_CACHED + 1):
        compiler.compile(b"")
