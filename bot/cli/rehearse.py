"""`novuss-bot rehearse`: the real bot on a local Telegram. It needs no token and no network."""

import asyncio
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.problem import Problem
from bot.tournament_file import TournamentFile, read_tournament_file
from scheduling.clock import RealClock
from tournament.settings import MAX_PLAYERS


def rehearse(
    file: Annotated[
        Path | None, typer.Argument(help="Your own tournament file; without one, an example.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play to the podium in the terminal.")] = False,
    players: Annotated[
        int, typer.Option(min=2, max=MAX_PLAYERS, help="How many made-up students apply.")
    ] = 40,
    seed: Annotated[int, typer.Option(help="Picks the made-up names and results.")] = 1,
) -> None:
    """Try a whole tournament with made-up students. Your real database is never touched."""
    wanted = read_tournament_file(file) if file else _example()
    asyncio.run(_play_in_terminal(wanted, players, seed))


def _example() -> TournamentFile:
    """A week from today, with the regulation's times of day."""
    day = RealClock().now().date() + timedelta(days=7)
    return TournamentFile.model_validate(
        {
            "name": "RTU Novuss Tournament",
            "venue": "EEF foyer",
            "applications_close": day - timedelta(days=2),
            "check_in_opens": f"{day}T16:00",
            "draw_at": f"{day}T16:20",
            "starts_at": f"{day}T16:30",
            "hall_closes": f"{day}T21:00",
            "organisers": "RTU BIF SP and EEF SP",
            "prizes": "Diplomas and prizes for the first three",
            "regulation_url": "https://example.org/regulation.pdf",
            "tables": 4,
            "faculties": ["BMF", "DITEF", "DTF", "IEVF", "ADI", "LJA"],
        }
    )


async def _play_in_terminal(wanted: TournamentFile, players: int, seed: int) -> None:
    from bot.cli.staging import staged_evening

    async with staged_evening(wanted, players, seed) as (evening, bot):
        with Progress(console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task(f"{players} made-up students apply", total=None)
            await evening.take_applications()
            progress.update(task, description="Check-in and the draw")
            await evening.open_check_in()
            await evening.go_to(wanted.starts_at)
            assert bot.store.snapshot.tournament
            progress.update(
                task, description="Matches", total=len(list(bot.store.snapshot.tournament.matches()))
            )
            while await evening.play_one_match():
                progress.advance(task)
        if not evening.is_over:
            raise Problem(
                "The rehearsal did not reach the podium. Does the file leave students time to check in?"
            )
        for board in evening.group.from_bot:
            if board.edits or board in evening.group.pinned:
                typer.echo(board.text + "\n")
        minutes = (evening.stage.clock.now() - wanted.starts_at).total_seconds() / 60
        typer.echo(
            f"Made-up people played {evening.referees.results_entered} matches"
            f" in {minutes:.0f} simulated minutes."
        )
