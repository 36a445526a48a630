"""Everything that is printed or filed: diplomas, the protocol, the public results, pictures and posters.

typst, openpyxl and segno are slow to import, so each is loaded by the first document that needs it.
"""

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from tournament.club.season import season_with
from tournament.entry import Player
from tournament.text import fold
from views.documents.bracket import bracket_png
from views.documents.diplomas import diplomas_pdf
from views.documents.fonts import unprintable
from views.documents.order_of_play import order_of_play_pdf
from views.documents.players import players_csv
from views.documents.posters import apply_poster, check_in_poster
from views.documents.protocol import protocol_pdf, protocol_xlsx
from views.documents.results import results_csv, results_html, results_pdf, results_xlsx
from views.documents.results_picture import results_png
from views.documents.season import SeasonFormat, season_file
from views.public import public_copy
from views.scene import Scene

__all__ = ["SEASON_KINDS", "Document", "DocumentKind", "render", "render_season", "unprintable"]


class DocumentKind(StrEnum):
    DIPLOMAS = auto()
    PROTOCOL_PDF = auto()
    PROTOCOL_XLSX = auto()
    CSV = auto()
    BRACKET = auto()
    APPLY_POSTER = auto()
    CHECK_IN_POSTER = auto()
    ORDER_OF_PLAY = auto()
    RESULTS_PDF = auto()
    RESULTS_HTML = auto()
    RESULTS_PICTURE = auto()
    RESULTS_XLSX = auto()
    RESULTS_CSV = auto()
    SEASON_PDF = auto()
    SEASON_XLSX = auto()
    SEASON_HTML = auto()
    SEASON_PICTURE = auto()


@dataclass(frozen=True, slots=True)
class Document:
    filename: str
    content: bytes
    is_picture: bool


_MAKERS = {
    DocumentKind.DIPLOMAS: (diplomas_pdf, "doc-file-diplomas", "pdf"),
    DocumentKind.PROTOCOL_PDF: (protocol_pdf, "doc-file-protocol", "pdf"),
    DocumentKind.PROTOCOL_XLSX: (protocol_xlsx, "doc-file-protocol", "xlsx"),
    DocumentKind.CSV: (players_csv, "doc-file-players", "csv"),
    DocumentKind.BRACKET: (bracket_png, "doc-file-bracket", "png"),
    DocumentKind.APPLY_POSTER: (apply_poster, "doc-file-apply-poster", "pdf"),
    DocumentKind.CHECK_IN_POSTER: (check_in_poster, "doc-file-check-in-poster", "pdf"),
    DocumentKind.ORDER_OF_PLAY: (order_of_play_pdf, "doc-file-order-of-play", "pdf"),
}
_PUBLIC_MAKERS = {
    DocumentKind.RESULTS_PDF: (results_pdf, "doc-file-results", "pdf"),
    DocumentKind.RESULTS_HTML: (results_html, "doc-file-results", "html"),
    DocumentKind.RESULTS_PICTURE: (results_png, "doc-file-results", "png"),
    DocumentKind.RESULTS_XLSX: (results_xlsx, "doc-file-results", "xlsx"),
    DocumentKind.RESULTS_CSV: (results_csv, "doc-file-results", "csv"),
}
SEASON_KINDS = {
    DocumentKind.SEASON_PDF: SeasonFormat.PDF,
    DocumentKind.SEASON_XLSX: SeasonFormat.XLSX,
    DocumentKind.SEASON_HTML: SeasonFormat.HTML,
    DocumentKind.SEASON_PICTURE: SeasonFormat.PNG,
}


def render(kind: DocumentKind, scene: Scene, only: Player | None = None) -> Document:
    """Makes a document. It blocks, and is safe in any thread. `only` picks one winner's diploma."""
    scene = replace(scene, is_chat=False)
    if kind is DocumentKind.DIPLOMAS and only is not None:
        content = diplomas_pdf(scene, only)
        name = "-".join(_plain_words(scene.tournament.entry(only).name)) or str(only)
        return Document(_filename(scene, f"{scene.label('doc-file-diploma')}-{name}", "pdf"), content, False)
    if kind in _PUBLIC_MAKERS:
        scene = replace(scene, current=public_copy(scene.tournament))
    make, name_key, extension = (_MAKERS | _PUBLIC_MAKERS)[kind]
    content = make(scene)
    return Document(_filename(scene, scene.label(name_key), extension), content, extension == "png")


def render_season(kind: DocumentKind, scene: Scene, stage_id: int) -> Document:
    """Does what `render` does, for the season of this stage."""
    scene, wanted = replace(scene, is_chat=False), SEASON_KINDS[kind]
    season = season_with(scene.club, stage_id)
    name = "-".join(["novuss", scene.label("doc-file-season"), *_plain_words(season.settings.name)])
    return Document(f"{name}.{wanted}", season_file(wanted, scene, season), wanted is SeasonFormat.PNG)


def _plain_words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", fold(text))


def _filename(scene: Scene, name: str, extension: str) -> str:
    day = scene.tournament.settings.starts_at.astimezone(scene.zone).date()
    return f"novuss-{day}-{name}.{extension}"
