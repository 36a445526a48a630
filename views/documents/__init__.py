"""Everything that is printed or filed: diplomas, the protocol, the bracket's picture and the posters."""

from dataclasses import dataclass
from enum import StrEnum, auto

from tournament.entry import Player
from views.scene import Scene


class Kind(StrEnum):
    DIPLOMAS = auto()
    PROTOCOL_PDF = auto()
    PROTOCOL_XLSX = auto()
    CSV = auto()
    BRACKET = auto()
    APPLY_POSTER = auto()
    CHECK_IN_POSTER = auto()


@dataclass(frozen=True, slots=True)
class Document:
    filename: str
    content: bytes
    is_picture: bool


def render(kind: Kind, scene: Scene, only: Player | None = None) -> Document:
    """Blocks, and is safe in any thread. `only` picks one winner's diploma."""
    raise NotImplementedError
