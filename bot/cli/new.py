"""`novuss-bot new`: makes a tournament from a file."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database import announce_if_new, change
from bot.cli.tournament_file import TournamentFile, read_tournament_file
from bot.config import load_config
from bot.problem import Problem
from handlers import trial
from handlers.app import invitations
from handlers.app.creating import create
from handlers.app.transaction import Transaction
from storage.snapshot import Role
from tournament.rules import organising
from tournament.seeds import digest
from tournament.settings import TIMES
from tournament.state import Tournament


def new(
    file: Annotated[Path, typer.Argument(help="A tournament file; see examples/tournament.toml.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Cancel an unfinished tournament first.")
    ] = False,
) -> None:
    """Make a tournament from a file. The one before it stays readable."""
    wanted, database = read_tournament_file(file), load_config().db
    announce_if_new(database)
    # The old tournament ends in a transaction of its own, so that its players are told.
    change(database, lambda transaction: _make_way(transaction, replace=replace))
    tournament, now = change(
        database, lambda transaction: (create_from_file(transaction, wanted), transaction.now)
    )
    if past := [key for key in TIMES if (moment := getattr(wanted, key)) and moment < now]:
        typer.echo(
            f"Warning: in the past: {', '.join(past)}. What is due happens when the bot starts.", err=True
        )
    typer.echo(f"Made “{wanted.name}” in {database}, as tournament number {tournament.id}.")
    typer.echo(f"Commitment to the draw: {digest(tournament.seeds.draw)}")
    typer.echo(f"Commitment to the lots: {digest(tournament.seeds.lots)}")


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
