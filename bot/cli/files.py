"""The commands that write a file out."""

import json
import sys
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database import read_scene, require_database
from bot.config import load_config
from bot.problem import Problem
from storage.backup import back_up
from storage.files import check_target, header_of
from views import documents
from views.documents import DocumentKind
from views.export import export as export_json
from views.public import public_copy

Out = Annotated[Path, typer.Option(help="The file to write.")]
Earlier = Annotated[
    int | None, typer.Option(min=1, max=10**6, help="An earlier tournament, counting from 1.")
]


class ExportFormat(StrEnum):
    JSON = auto()
    XLSX = auto()
    CSV = auto()
    PDF = auto()
    HTML = auto()
    PNG = auto()


_PRIVATE_KINDS = {
    ExportFormat.XLSX: DocumentKind.PROTOCOL_XLSX,
    ExportFormat.CSV: DocumentKind.CSV,
    ExportFormat.PDF: DocumentKind.PROTOCOL_PDF,
}
_PUBLIC_KINDS = {
    ExportFormat.XLSX: DocumentKind.RESULTS_XLSX,
    ExportFormat.CSV: DocumentKind.RESULTS_CSV,
    ExportFormat.PDF: DocumentKind.RESULTS_PDF,
    ExportFormat.HTML: DocumentKind.RESULTS_HTML,
    ExportFormat.PNG: DocumentKind.RESULTS_PICTURE,
}


def export(
    wanted: Annotated[ExportFormat, typer.Option("--format")] = ExportFormat.JSON,
    out: Annotated[
        Path | None, typer.Option(help="The file to write; JSON and CSV may go to standard output.")
    ] = None,
    tournament: Earlier = None,
    public: Annotated[
        bool,
        typer.Option(
            "--public",
            help="Leave out student IDs, Telegram ids and those who never played. HTML and PNG always do.",
        ),
    ] = False,
) -> None:
    """Write the tournament out: JSON for scripts, the protocol as XLSX, CSV or PDF, or the public results."""
    is_public = public or wanted in (ExportFormat.HTML, ExportFormat.PNG)
    if out is None and wanted not in (ExportFormat.JSON, ExportFormat.CSV):
        name = "results" if is_public else "protocol"
        raise Problem(f"{wanted.upper()} is written only to a file. Add --out {name}.{wanted}.")
    scene = read_scene(load_config().db, tournament)
    if wanted is ExportFormat.JSON:
        facts = export_json(public_copy(scene.tournament) if is_public else scene.tournament)
        write_out(out, (json.dumps(facts, ensure_ascii=False, indent=2) + "\n").encode())
    else:
        kinds = _PUBLIC_KINDS if is_public else _PRIVATE_KINDS
        write_out(out, documents.render(kinds[wanted], scene).content)


def diplomas(out: Out, tournament: Earlier = None) -> None:
    """Write the diplomas of the first three, overall and in each category, as one PDF."""
    write_out(out, documents.render(DocumentKind.DIPLOMAS, read_scene(load_config().db, tournament)).content)


def bracket(out: Out, tournament: Earlier = None) -> None:
    """Write the bracket as a PNG picture."""
    write_out(out, documents.render(DocumentKind.BRACKET, read_scene(load_config().db, tournament)).content)


def poster(
    out: Out,
    check_in: Annotated[
        bool, typer.Option("--check-in", help="The poster for checking in at the venue.")
    ] = False,
) -> None:
    """Write a PDF poster with the QR code for applying."""
    scene = read_scene(load_config().db)
    if scene.bot_username is None:
        raise Problem("The bot's address is not known yet. Start it once with `novuss-bot run`.")
    write_out(
        out,
        documents.render(
            DocumentKind.CHECK_IN_POSTER if check_in else DocumentKind.APPLY_POSTER, scene
        ).content,
    )


def backup(file: Annotated[Path, typer.Argument(help="The copy to write.")]) -> None:
    """Copy the database, whole and consistent, also while the bot runs."""
    database = load_config().db
    require_database(database)
    back_up(database, file.expanduser())
    typer.echo(f"Backed up {database} to {file}.")


def write_out(out: Path | None, content: bytes) -> None:
    if out is None:
        sys.stdout.buffer.write(content)
        return
    out = out.expanduser()
    check_target(out, load_config().db)
    if header_of(out):
        raise Problem(f"{out} is a database or a backup, which this would destroy. Name another file.")
    out.write_bytes(content)
    typer.echo(f"Wrote {out}.", err=True)
