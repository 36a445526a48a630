"""The styles, scripts and icon that a web page loads."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import PurePath

# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass(frozen=True, slots=True)
class Asset:
    content: bytes
    media_type: str


@cache
def assets_of(package: str) -> Mapping[str, Asset]:
    """Returns the files in a package's `static` folder, by their names."""
    return {
        file.name: Asset(file.read_bytes(), media_type)
        for file in (resources.files(package) / "static").iterdir()
        if (media_type := _MEDIA_TYPES.get(PurePath(file.name).suffix))
    }
