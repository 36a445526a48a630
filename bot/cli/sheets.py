"""`novuss-bot import`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.database import change, english_scene, read_scene
from bot.config import load_config
from bot.problem import Problem
from handlers.app.transaction import Transaction
from handlers.sheet_import import choices, report
from handlers.sheet_import.reading import read_sign_ups
from handlers.sheet_import.rows import responses
from parsing.sheets import MAX_SHEET_BYTES, Sheet, SheetError
from parsing.sheets.problems import excerpt
from tournament.details import CATEGORY, FACULTY, Detail, find_choice
from tournament.rules import importing
from tournament.rules.importing import Import, RowFate, check_may_import
from tournament.settings import Settings
from tournament.sheet_rows import Response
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
    category: Annotated[
        list[str] | None, typer.Option(metavar="WRITTEN=CATEGORY", help="The same, for a category.")
    ] = None,
    leave_out: Annotated[
        list[int] | None,
        typer.Option(metavar="ROW", help="A row that is not to be entered. It is remembered."),
    ] = None,
) -> None:
    """Enter the applicants of a web form as guests, but no doubtful row. Importing twice adds nobody."""
    database = load_config().db
    scene = replace(read_scene(database), words=english_scene().words)
    check_may_import(scene.tournament)
    sheet = _read(file, scene)

    def enter(transaction: Transaction) -> list[str]:
        _remember(transaction, FACULTY, faculty or ())
        _remember(transaction, CATEGORY, category or ())
        settings = transaction.tournament.settings
        if advice := list(_advice_on_unknown(sheet, FACULTY, settings)):
            raise Problem("\n".join([f"Nothing was imported from {file}.", *advice]))
        rows = responses(sheet, settings)
        transaction.apply(importing.leave_out(transaction.tournament, _numbered(rows, leave_out or ())))
        before = replace(scene, current=transaction.tournament)
        plan = importing.import_guests(transaction.tournament, rows, transaction.now, with_late=include_late)
        transaction.apply(plan.change)
        new = [transaction.tournament.entries[player] for player in plan.players(RowFate.NEW)]
        return [
            f"Added {len(new)} ({sum(not entry.is_accepted for entry in new)} to the waiting list).",
            *report.summary(before, sheet, plan),
            *report.remarks(before, sheet, plan),
            *_advice_on_unknown(sheet, CATEGORY, settings),
            *_advice_on_left_out(plan),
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


def _remember(transaction: Transaction, detail: Detail, pairs: Sequence[str]) -> None:
    meanings = dict(_meaning(detail, pair, transaction.tournament.settings) for pair in pairs)
    try:
        transaction.apply(choices.remember(transaction.tournament, detail, meanings, transaction.now))
    except ValidationError as error:
        raise Problem(f"--{detail} cannot add that {detail}: {error.errors()[0]['msg']}.") from None


def _meaning(detail: Detail, pair: str, settings: Settings) -> tuple[str, str]:
    known = settings.choices_for(detail)
    if not known:
        raise Problem(f"--{detail} does not apply: this tournament has no {detail.handling.setting}.")
    written, equals, meant = map(tidy, pair.rpartition("="))
    choice = find_choice(meant, known)
    if not (equals and written) or not (choice or meant in ("", written)):
        raise Problem(
            f"--{detail} {pair} is not WRITTEN={detail.upper()} with one of these: {', '.join(known)}."
        )
    return written, choice or meant


def _numbered(rows: Sequence[Response], numbers: Sequence[int]) -> list[Response]:
    if strays := set(numbers) - {row.row for row in rows}:
        raise Problem(f"--leave-out {min(strays)}: that row holds no applicant. Nothing was imported.")
    return [row for row in rows if row.row in numbers]


def _advice_on_unknown(sheet: Sheet, detail: Detail, settings: Settings) -> Iterator[str]:
    unknown = choices.unknown(sheet, detail, settings)
    for written, row in unknown.items():
        value, likeliest = excerpt(written), choices.likeliest(detail, written, settings)[0]
        option = f'--{detail} "{value}={likeliest}"'
        yield f"Row {row}: “{value}” is no known {detail}. Say what it means: {option}"
    if unknown:
        known = f"The {detail.handling.setting} are {', '.join(settings.choices_for(detail))}."
        yield f'{known} "X=X" adds X to them, and "X=" stands for no {detail}.'


def _advice_on_left_out(plan: Import) -> Iterator[str]:
    if plan.having(RowFate.DOUBTFUL):
        yield "To settle the doubtful rows, send the file to the bot in chat: it asks about each."
    if plan.having(RowFate.LATE):
        yield "To take the late ones too, run this again with --include-late."
