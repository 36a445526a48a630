"""`novuss-bot rehearse`: the real bot on a local Telegram. It needs no token and no network."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.desktop import open_in_browser
from bot.cli.examples import club_file, example_file
from bot.cli.signals import stop_signal
from bot.cli.tournament_file import TournamentFile, read_tournament_file
from bot.problem import Problem
from tournament.details import find_choice
from tournament.formats.plan import FormatKind
from tournament.sets import MAX_SETS
from tournament.settings import MAX_PLAYERS
from tournament.stages.double_bracket import MOST_PLAYERS
from tournament.stages.group import MAX_GROUP_SIZE

USUAL_PLAYERS = 40
CLUB_PLAYERS = 20
ROUND_ROBIN_PLAYERS = 10


def rehearse(
    file: Annotated[
        Path | None, typer.Argument(help="Your own tournament file; without one, an example.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play to the podium in the terminal.")] = False,
    club: Annotated[bool, typer.Option("--club", help="A club's Swiss as the example.")] = False,
    kind: Annotated[FormatKind | None, typer.Option(help="Play this format instead.")] = None,
    sets: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_SETS, help="Sets a match: in the first stage, or in a knock-out."),
    ] = None,
    apart: Annotated[
        bool, typer.Option("--apart", help="Let the women play in a field of their own.")
    ] = False,
    no_tournament: Annotated[
        bool, typer.Option("--no-tournament", help="Start with none, and make it yourself with /new.")
    ] = False,
    players: Annotated[
        int | None,
        typer.Option(
            min=2,
            max=MAX_PLAYERS,
            help=f"How many made-up people apply: {USUAL_PLAYERS}, or {CLUB_PLAYERS} in a club"
            f" and {ROUND_ROBIN_PLAYERS} for a round robin.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Picks the made-up names and results.")] = 1,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The page's port; without one, any that is free.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the page's address.")] = False,
) -> None:
    """Try a whole tournament in your browser, with made-up people. Your real database is never touched."""
    if no_tournament and (file or auto or club or kind or sets or apart):
        raise Problem(
            "With --no-tournament you make it yourself in the browser."
            " Leave out the file, --auto, --club, --kind, --sets and --apart."
        )
    if file and club:
        raise Problem("--club is an example in place of a file. Leave out one of them.")
    wanted = None
    if not no_tournament:
        wanted = read_tournament_file(file) if file else club_file() if club else example_file()
        wanted = played_as(with_women_apart(wanted) if apart else wanted, kind, sets)
    players = players or _usual_players(wanted)
    if kind is FormatKind.ROUND_ROBIN and players > MAX_GROUP_SIZE:
        raise Problem(f"A round robin takes up to {MAX_GROUP_SIZE} players. Try --kind swiss.")
    if wanted and wanted.format.kind == FormatKind.DOUBLE_ELIMINATION.value and players > MOST_PLAYERS:
        raise Problem(f"A double elimination takes up to {MOST_PLAYERS} players. Try --kind knockout.")
    if wanted and auto:
        asyncio.run(_play_in_terminal(wanted, players, seed))
    else:
        opens_browser = not no_open and sys.stdout.isatty()
        asyncio.run(_serve_phones(wanted, players, seed, port, opens_browser=opens_browser))


def played_as(file: TournamentFile, kind: FormatKind | None, sets: int | None) -> TournamentFile:
    values = file.model_dump()
    if kind:
        values["format"]["kind"] = kind.value
    if sets:
        is_knockout = values["format"]["kind"] in (FormatKind.KNOCKOUT, FormatKind.DOUBLE_ELIMINATION)
        if sets % 2 == 0 and is_knockout:
            raise Problem("A knock-out match needs a winner, so --sets must be odd.")
        if sets % 2 == 0 and file.scoring == "regulation":
            raise Problem(
                'The file\'s scoring = "regulation" has no points for a draw, so --sets must be odd.'
            )
        values["sets"] |= {"playoff": sets, "final": None} if is_knockout else {"first_stage": sets}
    return TournamentFile.model_validate(values)


def with_women_apart(file: TournamentFile) -> TournamentFile:
    if file.categories and not find_choice("Women", file.categories):
        raise Problem(
            "The file has no category “Women”. Name its own under play_apart, and leave out --apart."
        )
    apart = {"categories": file.categories or ("Women", "Men"), "play_apart": {"Women": 2}}
    return TournamentFile.model_validate(file.model_dump() | apart)


def _usual_players(file: TournamentFile | None) -> int:
    if file and file.format.kind == FormatKind.ROUND_ROBIN.value:
        return ROUND_ROBIN_PLAYERS
    return CLUB_PLAYERS if file and not file.is_for_students else USUAL_PLAYERS


async def _serve_phones(
    wanted: TournamentFile | None, players: int, seed: int, port: int | None, *, opens_browser: bool
) -> None:
    with stop_signal() as stop:
        from bot.cli.staging import staged_phones

        async with staged_phones(wanted, players, seed, port) as (url, bot):
            typer.echo(f"The rehearsal is at {url}\nCtrl-C ends it, and nothing is kept.")
            if opens_browser:
                open_in_browser(url)
            bot.running.task.add_done_callback(lambda _: stop.set())
            await stop.wait()
            if bot.running.task.done():
                bot.running.task.result()


async def _play_in_terminal(wanted: TournamentFile, players: int, seed: int) -> None:
    from bot.cli.staging import staged_evening

    async with staged_evening(wanted, players, seed) as (evening, bot):
        with Progress(console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task(f"{players} made-up people apply", total=None)
            await evening.take_applications()
            progress.update(task, description="Check-in and the draw")
            await evening.open_check_in()
            await evening.go_to(wanted.starts_at)
            assert bot.store.snapshot.tournament
            progress.update(task, description="Matches", total=bot.store.snapshot.tournament.matches_in_all)
            while await evening.play_one_match():
                progress.advance(task)
        if not evening.is_over:
            raise Problem(
                "The rehearsal did not reach the podium. Does the file leave players time to check in?"
            )
        for board in evening.group.from_bot:
            if board.edits or board in evening.group.pinned:
                typer.echo(board.text + "\n")
        minutes = (evening.stage.clock.now() - wanted.starts_at).total_seconds() / 60
        typer.echo(
            f"Made-up people played {evening.referees.results_entered} matches"
            f" in {minutes:.0f} simulated minutes."
        )
