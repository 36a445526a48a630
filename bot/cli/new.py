"""`novuss-bot new`: makes a tournament from a file, or the same as last time on another day."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.database import announce_if_new, change, english_scene, read_scene
from bot.cli.tournament_file import TournamentFile, read_tournament_file
from bot.config import load_config
from bot.problem import Problem
from handlers import trial
from handlers.app import invitations
from handlers.app.creating import create
from handlers.app.transaction import Transaction
from handlers.setup.draft import IS_REPEAT, Draft
from scheduling.repeating import LastTime
from storage.snapshot import Role
from tournament.progress import Phase
from tournament.rules import organising
from tournament.seeds import digest
from tournament.settings import TIMES
from tournament.state import Tournament
from views.setting_errors import error_words


def new(
    file: Annotated[
        Path | None, typer.Argument(help="A tournament file; see examples/tournament.toml.")
    ] = None,
    again: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="In place of a file: the same as last time, on this day."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Cancel an unfinished tournament first, and ask nothing.")
    ] = False,
) -> None:
    """Make a tournament. The one before it stays readable, but its results can no longer be corrected."""
    if (file is None) == (again is None):
        raise typer.BadParameter("Give either a tournament file or --again DATE.")
    database = load_config().db
    wanted = read_tournament_file(file) if file else _same_as_last_time(database, again or "")
    announce_if_new(database)
    earlier = change(database, lambda t: None if t.is_trial else t.snapshot.tournament)
    if earlier and earlier.phase is Phase.FINISHED:
        _warn_of_locking(earlier, may_ask=not replace)
    # The old tournament ends in a transaction of its own, so that its players are told.
    change(database, lambda transaction: _make_way(transaction, replace=replace))
    tournament, now = change(
        database, lambda transaction: (create_from_file(transaction, wanted), transaction.now)
    )
    if past := [key for key in TIMES if (moment := getattr(wanted, key)) and moment < now]:
        typer.echo(
            f"Warning: in the past: {', '.join(past)}. What is due happens when the bot starts.", err=True
        )
    if earlier and "match_minutes" not in wanted.model_fields_set:
        _propose_pace(earlier, wanted)
    typer.echo(f"Made “{wanted.name}” in {database}, as tournament number {tournament.id}.")
    if again:
        typer.echo(f"First matches: {english_scene().date_and_time(wanted.starts_at, wanted.zone)}")
    typer.echo(f"Commitment to the draw: {digest(tournament.seeds.draw)}")
    typer.echo(f"Commitment to the lots: {digest(tournament.seeds.lots)}")


def _same_as_last_time(database: Path, typed: str) -> TournamentFile:
    scene = read_scene(database)
    if change(database, lambda transaction: transaction.is_trial):
        raise Problem("A trial is on. End it in chat, with /new, and run this again.")
    last = LastTime.of(scene.tournament)
    draft = Draft({IS_REPEAT: True}, {not last.settings.is_for_students: last}, scene)
    starts = draft.starts_meant_by(typed)
    if len(starts) != 1 or not draft.names_a_day(typed):
        why = "can be read in more than one way" if len(starts) > 1 else "is not a date"
        raise Problem(f"“{typed}” {why}. Write it like 2027-04-24, or 2027-04-24T10:00 for another time.")
    try:
        return TournamentFile(**draft.answered(starts_at=starts[0].isoformat()).settings().model_dump())
    except ValidationError as error:
        raise Problem(error_words(english_scene(), error.errors()[0])) from None


def _warn_of_locking(earlier: Tournament, *, may_ask: bool) -> None:
    """Asks only at a terminal, so that a script goes on."""
    name = earlier.settings.name
    typer.echo(f"Warning: once this is made, the results of “{name}” can no longer be corrected.", err=True)
    if may_ask and sys.stdin.isatty():
        typer.confirm("Make it?", default=True, abort=True, err=True)


def _propose_pace(earlier: Tournament, wanted: TournamentFile) -> None:
    measured = LastTime.of(earlier).measured_minutes
    if measured and earlier.settings.is_for_students == wanted.is_for_students:
        typer.echo(
            f"Note: a set took {measured:g} minutes last time, and this plan counts on"
            f" {wanted.match_minutes:g}. Change that under /settings, or with match_minutes in the file.",
            err=True,
        )


def _make_way(transaction: Transaction, *, replace: bool) -> None:
    current = transaction.snapshot.tournament
    if transaction.is_trial:
        trial.discard(transaction)
    elif current and not current.is_over:
        if current.entries and not replace:
            raise Problem(
                f"“{current.settings.name}” is not finished, and has {len(current.entries)} entries."
                " Change it with /settings in chat, or add --replace to cancel it and start anew."
            )
        transaction.apply(organising.cancel(current, transaction.now))


def create_from_file(transaction: Transaction, wanted: TournamentFile) -> Tournament:
    create(transaction, wanted.settings)
    for telegram_id in wanted.referees:
        invitations.grant(transaction, telegram_id, Role.REFEREE)
    return transaction.tournament
