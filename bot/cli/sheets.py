"""`novuss-bot import`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.database import change, english_scene, read_scene
from bot.config import load_config
from bot.problem import Problem
from handlers.app.transaction import Transaction
from handlers.sheet_import import rows
from handlers.sheet_import.reading import read_sign_ups
from parsing.faculties import likeliest_first
from parsing.sheets import MAX_SHEET_BYTES, Sheet, SheetError
from parsing.sheets.problems import excerpt
from tournament.details import find_choice
from tournament.rules.importing import RowFate, check_may_import
from tournament.settings import Settings
from tournament.text import tidy
from views.scene import Scene


def import_sheet(
    file: Annotated[Path, typer.Argument(help="A sign-up sheet: CSV, TSV or XLSX, or a ZIP with one CSV.")],
    include_late: Annotated[
        bool, typer.Option("--include-late", help="Also rows stamped after the deadline.")
    ] = False,
    faculty: Annotated[
        list[str] | None,
        typer.Option(metavar="WRITTEN=FACULTY", help="What a value in the sheet means. It is remembered."),
    ] = None,
) -> None:
    """Enter the applicants of a web form as guests. All or nothing; importing twice adds nobody."""
    database = load_config().db
    scene = replace(read_scene(database), words=english_scene().words)
    check_may_import(scene.tournament)
    sheet = _read(file, scene)
    meanings = dict(_meaning(pair, scene.tournament.settings) for pair in faculty or ())

    def enter(transaction: Transaction) -> list[str]:
        try:
            transaction.apply(rows.remember_faculties(transaction.tournament, meanings, transaction.now))
        except ValidationError as error:
            raise Problem(f"--faculty cannot add that faculty: {error.errors()[0]['msg']}.") from None
        _check_faculties(file, sheet, transaction.tournament.settings)
        before = replace(scene, current=transaction.tournament)
        plan = rows.plan_import(transaction.tournament, sheet, transaction.now, with_late=include_late)
        transaction.apply(plan.change)
        new = [transaction.tournament.entries[player] for player in plan.players(RowFate.NEW)]
        has_late = any(verdict.fate is RowFate.LATE for verdict in plan.verdicts)
        return [
            f"Added {len(new)} ({sum(not entry.is_accepted for entry in new)} to the waiting list).",
            *rows.summary(before, sheet, plan),
            *rows.remarks(before, sheet, plan),
            *(["To take the late ones too, run this again with --include-late."] if has_late else []),
        ]

    typer.echo("\n".join(change(database, enter)))


def _read(file: Path, scene: Scene) -> Sheet:
    with file.open("rb") as opened:
        content = opened.read(MAX_SHEET_BYTES + 1)
    try:
        return read_sign_ups(content, scene.tournament.settings, scene.now)
    except SheetError as error:
        problems = (scene.label(problem.key, **problem.details) for problem in error.problems)
        raise Problem("\n".join([f"Nothing was imported from {file}.", *problems])) from None


def _meaning(pair: str, settings: Settings) -> tuple[str, str]:
    if not settings.faculties:
        raise Problem("--faculty does not apply: this tournament has no faculties.")
    written, equals, meant = map(tidy, pair.rpartition("="))
    faculty = find_choice(meant, settings.faculties)
    if not (equals and written) or not (faculty or meant in ("", written)):
        raise Problem(
            f"--faculty {pair} is not WRITTEN=FACULTY with one of these: {', '.join(settings.faculties)}."
        )
    return written, faculty or meant


def _check_faculties(file: Path, sheet: Sheet, settings: Settings) -> None:
    def advice(written: str) -> str:
        row = next(row.row for row in sheet.rows if row.answers.get("faculty") == written)
        likeliest = likeliest_first(written, settings.faculties)[0]
        value = excerpt(written)
        return f'Row {row}: “{value}” is no known faculty. Say what it means: --faculty "{value}={likeliest}"'

    if unknown := rows.unknown_faculties(sheet, settings):
        known = ", ".join(settings.faculties)
        ways = f'The faculties are {known}. "X=X" adds X to them, and "X=" stands for no faculty.'
        raise Problem("\n".join([f"Nothing was imported from {file}.", *map(advice, unknown), ways]))
