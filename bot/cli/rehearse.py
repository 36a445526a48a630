"""`novuss-bot rehearse`: the real bot on a local Telegram. It needs no token and no network."""

import asyncio
import os
import sys
import threading
import webbrowser
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.run import stop_signal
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
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The page's port; without one, any that is free.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the page's address.")] = False,
) -> None:
    """Try a whole tournament in your browser, with made-up students. Your real database is never touched."""
    wanted = read_tournament_file(file) if file else example_file()
    if auto:
        asyncio.run(_play_in_terminal(wanted, players, seed))
    else:
        asyncio.run(
            _serve_phones(wanted, players, seed, port, opens_browser=not no_open and _is_at_desktop())
        )


def example_file() -> TournamentFile:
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


def _is_at_desktop() -> bool:
    """Elsewhere `webbrowser` would start a text browser, or a window that nobody is there to see."""
    if not sys.stdout.isatty() or "SSH_CONNECTION" in os.environ:
        return False
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


async def _serve_phones(
    wanted: TournamentFile, players: int, seed: int, port: int | None, *, opens_browser: bool
) -> None:
    with stop_signal() as stop:
        from bot.cli.staging import staged_phones

        async with staged_phones(wanted, players, seed, port) as (url, bot):
            typer.echo(f"The rehearsal is at {url}\nCtrl-C ends it, and nothing is kept.")
            if opens_browser:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            bot.work.add_done_callback(lambda _: stop.set())
            await stop.wait()
            if bot.work.done():
                bot.work.result()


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
