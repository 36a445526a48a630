"""The commands that import a sheet, or write a file out."""

import json
import sys
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database import change, english_scene, read_scene, require_database
from bot.config import load_config
from bot.problem import Problem
from handlers.core.work import Work
from handlers.organisers.sheet_import import clashes, import_rows
from parsing.sheets import MAX_SHEET_BYTES, SheetError, read_sheet
from storage.backup import back_up
from storage.files import check_target, header_of
from tournament.rules import applications
from views import documents
from views.documents import Kind
from views.export import export as export_json

Out = Annotated[Path, typer.Option(help="The file to write.")]
Earlier = Annotated[
    int | None, typer.Option(min=1, max=10**6, help="An earlier tournament, counting from 1.")
]


class ExportFormat(StrEnum):
    JSON = auto()
    XLSX = auto()
    CSV = auto()
    PDF = auto()


_KINDS = {
    ExportFormat.XLSX: Kind.PROTOCOL_XLSX,
    ExportFormat.CSV: Kind.CSV,
    ExportFormat.PDF: Kind.PROTOCOL_PDF,
}


def import_sheet(
    file: Annotated[Path, typer.Argument(help="A sign-up sheet: CSV, TSV or XLSX.")],
    include_late: Annotated[
        bool, typer.Option("--include-late", help="Also rows stamped after the deadline.")
    ] = False,
) -> None:
    """Enter the applicants of a web form as guests. All or nothing; importing twice adds nobody."""
    database = load_config().db
    scene = replace(read_scene(database), words=english_scene().words)
    tournament = scene.tournament
    applications.check_may_import(tournament)
    settings = tournament.settings
    with file.open("rb") as opened:
        content = opened.read(MAX_SHEET_BYTES + 1)
    try:
        sheet = read_sheet(
            content, zone=settings.zone, faculties=settings.faculties, deadline=settings.applications_close
        )
    except SheetError as error:
        problems = (scene.words.plain(problem.key, **problem.details) for problem in error.problems)
        raise Problem("\n".join([f"Nothing was imported from {file}.", *problems])) from None

    def enter(work: Work) -> tuple[int, int]:
        before = len(work.tournament.entries)
        work.apply(import_rows(work.tournament, sheet, work.now, with_late=include_late))
        added = list(work.tournament.entries.values())[before:]
        return len(added), sum(not entry.is_accepted for entry in added)

    added, waiting = change(database, enter)
    late = [] if include_late else [row for row in sheet.rows if row.late]
    known = len(sheet.rows) - len(late) - added
    typer.echo(
        f"Added {added} ({waiting} to the waiting list); {known} entered before;"
        f" {len(sheet.repeats)} repeated in the file."
    )
    for clash in clashes(scene, sheet):
        typer.echo(clash, err=True)
    for row in late:
        typer.echo(f"Left out, as it came after the deadline: row {row.row}, {row.name}")
    if late:
        typer.echo("To take them too, run this again with --include-late.")


def export(
    wanted: Annotated[ExportFormat, typer.Option("--format")] = ExportFormat.JSON,
    out: Annotated[
        Path | None, typer.Option(help="The file to write; JSON and CSV may go to standard output.")
    ] = None,
    tournament: Earlier = None,
) -> None:
    """Write the tournament out: JSON for scripts, or the protocol as XLSX, CSV or PDF."""
    if out is None and wanted in (ExportFormat.XLSX, ExportFormat.PDF):
        raise Problem(f"{wanted.upper()} is not text. Add --out protocol.{wanted}.")
    scene = read_scene(load_config().db, tournament)
    if wanted is ExportFormat.JSON:
        _write(out, (json.dumps(export_json(scene.tournament), ensure_ascii=False, indent=2) + "\n").encode())
    else:
        _write(out, documents.render(_KINDS[wanted], scene).content)


def diplomas(out: Out, tournament: Earlier = None) -> None:
    """Write the diplomas of the first three, as one PDF."""
    _write(out, documents.render(Kind.DIPLOMAS, read_scene(load_config().db, tournament)).content)


def bracket(out: Out, tournament: Earlier = None) -> None:
    """Write the bracket as a PNG picture."""
    _write(out, documents.render(Kind.BRACKET, read_scene(load_config().db, tournament)).content)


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
    _write(out, documents.render(Kind.CHECK_IN_POSTER if check_in else Kind.APPLY_POSTER, scene).content)


def backup(file: Annotated[Path, typer.Argument(help="The copy to write.")]) -> None:
    """Copy the database, whole and consistent, also while the bot runs."""
    database = load_config().db
    require_database(database)
    back_up(database, file.expanduser())
    typer.echo(f"Backed up {database} to {file}.")


def _write(out: Path | None, content: bytes) -> None:
    if out is None:
        sys.stdout.buffer.write(content)
        return
    out = out.expanduser()
    check_target(out, load_config().db)
    if header_of(out):
        raise Problem(f"{out} is a database or a backup, which this would destroy. Name another file.")
    out.write_bytes(content)
    typer.echo(f"Wrote {out}.", err=True)
