"""`novuss-bot season`: writes a season's table out, or adds a stage to it from a sheet."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.database import change, english_scene, read_club_scene
from bot.cli.files import write_out
from bot.config import load_config
from bot.problem import Problem
from handlers.app.transaction import Transaction
from handlers.season import paper
from parsing.sheets import MAX_SHEET_BYTES, SheetError
from parsing.sheets.places import Places, read_places
from tournament.club.season import Season, season_named, season_of, seasons_of
from tournament.settings import SeasonSettings
from tournament.text import tidy
from views.documents.season import SeasonFormat, season_file
from views.scene import Scene


def season(
    name: Annotated[
        str | None, typer.Argument(help="The season; without it, the current tournament's.")
    ] = None,
    wanted: Annotated[SeasonFormat | None, typer.Option("--format", help="JSON, unless you choose.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="The file to write; JSON and CSV may go to standard output.")
    ] = None,
    add: Annotated[
        Path | None, typer.Option(help="A sheet of places and names, to add as a stage. Needs --stage.")
    ] = None,
    stage: Annotated[
        str | None, typer.Option(help="The added stage's title. The same title replaces a stage.")
    ] = None,
) -> None:
    """Write a season's table out, or add a stage that was played elsewhere. The table is always public."""
    if (add is None) != (stage is None):
        raise Problem("--add and --stage go together: the sheet, and the title of its stage.")
    is_written = add is None or wanted is not None or out is not None
    wanted = wanted or SeasonFormat.JSON
    if out is None and wanted not in (SeasonFormat.JSON, SeasonFormat.CSV):
        raise Problem(f"{wanted.upper()} is written only to a file. Add --out season.{wanted}.")
    database = load_config().db
    if add and stage is not None:
        typer.echo(_add(database, name, add.expanduser(), tidy(stage)), err=is_written)
    if is_written:
        scene = read_club_scene(database)
        write_out(out, season_file(wanted, scene, _find(scene, name)))


def _find(scene: Scene, name: str | None) -> Season:
    if found := season_of(scene.club, scene.current) if name is None else season_named(scene.club, name):
        return found
    cause = (
        "The current tournament belongs to no season." if name is None else f"There is no season “{name}”."
    )
    if known := seasons_of(scene.club):
        raise Problem(f"{cause} Name one of these: {', '.join(known)}.")
    raise Problem(f"{cause} Give a tournament one with /settings in chat, or with [season] in its file.")


def _add(database: Path, name: str | None, file: Path, title: str) -> str:
    if not 0 < len(title) <= paper.MAX_TITLE:
        raise Problem(f"--stage needs a title of 1 to {paper.MAX_TITLE} characters.")
    words = english_scene().words
    places = _read(file, replace(read_club_scene(database), words=words))

    def add(transaction: Transaction) -> list[str]:
        scene = replace(transaction.scene(None), words=words, is_chat=False)
        is_new = name is not None and season_named(scene.club, name) is None
        settings = _new_season(scene, name) if is_new else _find(scene, name).settings
        planned = paper.plan(scene, settings, title, places)
        paper.commit(transaction, planned)
        deed = "Replaced “{}” in" if planned.replaces else "Added “{}” to"
        newcomers = ", ".join(regular.name for regular in planned.newcomers)
        return [
            f"{deed.format(title)} the {'new ' * is_new}season {settings.name}. Places: {len(places.rows)}.",
            *([f"New regulars: {newcomers}."] if newcomers else []),
            *paper.remarks(scene, places, planned),
        ]

    return "\n".join(change(database, add))


def _new_season(scene: Scene, name: str | None) -> SeasonSettings:
    """Begins a season that no tournament names, such as last year's, with the points of the current one."""
    current = season_of(scene.club, scene.current)
    try:
        return SeasonSettings.model_validate(
            (current.settings.model_dump() if current else {}) | {"name": name}
        )
    except ValidationError as error:
        raise Problem(f"That cannot be a season's name: {error.errors()[0]['msg']}.") from None


def _read(file: Path, scene: Scene) -> Places:
    with file.open("rb") as opened:
        content = opened.read(MAX_SHEET_BYTES + 1)
    try:
        return read_places(content, paper.known_categories(scene))
    except SheetError as error:
        problems = (scene.label(problem.key, **problem.details) for problem in error.problems)
        raise Problem("\n".join([f"No stage was added from {file}.", *problems])) from None
