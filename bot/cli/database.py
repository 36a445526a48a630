"""The database as a command uses it: through the same write path as the bot, also while the bot runs."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import typer

from bot.problem import Problem
from handlers.app.scenes import scene_for
from handlers.app.transaction import Transaction
from handlers.app.write_path import WritePath
from scheduling.clock import Clock, CorrectedClock, RealClock
from storage.errors import empty
from storage.files import check_place, has_content
from storage.lock import is_bot_running
from storage.snapshot import Snapshot
from storage.store import Store, open_store
from storage.tournaments import load_tournament
from tournament.refusal import Reason, Refusal
from views.language import words_in
from views.refusals import refusal_words
from views.scene import Scene

_Answer = TypeVar("_Answer")
_NO_TOURNAMENT = "There is no tournament in {path}. Make one with `novuss-bot new FILE`, or check NOVUSS_DB."
_REFUSALS: dict[str, str] = {
    Reason.NOT_DRAWN: "The draw has not been made yet. Run this again after it.",
    Reason.ALREADY_DRAWN: "The draw is already made. A referee can add latecomers in chat, with /add.",
    Reason.FINISHED: "The tournament is over. Make the next one with `novuss-bot new FILE`.",
}


def require_database(path: Path) -> None:
    """Refuses a missing or empty database, for commands that must not make one."""
    check_place(path)
    if not path.is_file():
        raise Problem(_NO_TOURNAMENT.format(path=path))
    if not has_content(path):
        raise empty(path)


def announce_if_new(path: Path) -> None:
    """Says so when a database is about to be made, so that a wrong folder or a failed copy is noticed."""
    check_place(path)
    if not has_content(path):
        found = "an empty file" if path.exists() else "no file"
        typer.echo(
            f"Making a new database at {path.resolve()}, where there was {found}."
            " If you expected a tournament there, check NOVUSS_DB, or restore a backup.",
            err=True,
        )


def clock_for(store: Store) -> Clock:
    """Returns this machine's clock, with the bot's correction if the bot is running.

    The correction that a stopped bot measured may no longer hold.
    """
    correction = store.snapshot.deployment.clock_correction
    return (
        CorrectedClock(RealClock(), correction) if correction and is_bot_running(store.path) else RealClock()
    )


def change(path: Path, act: Callable[[Transaction], _Answer]) -> _Answer:
    async def commit() -> _Answer:
        async with (
            open_store(path, RealClock().now()) as store,
            WritePath(store, clock_for(store)).change() as transaction,
        ):
            return act(transaction)

    return asyncio.run(commit())


def read_scene(path: Path, tournament_id: int | None = None) -> Scene:
    """Reads the current tournament, or an earlier one, as a scene in its own language."""
    scene = read_club_scene(path, tournament_id)
    if scene.current is None:
        other = f"There is no tournament number {tournament_id} in {path}. They count from 1."
        raise Problem(_NO_TOURNAMENT.format(path=path) if tournament_id is None else other)
    return scene


def read_club_scene(path: Path, tournament_id: int | None = None) -> Scene:
    """Does what `read_scene` does, but needs no tournament: a season may be all on paper."""
    require_database(path)

    async def read() -> tuple[Snapshot, datetime]:
        async with open_store(path, RealClock().now()) as store, store.reading() as connection:
            tournament, stored = await load_tournament(connection, tournament_id), store.snapshot
            return Snapshot(tournament, deployment=stored.deployment, club=stored.club), clock_for(
                store
            ).now()

    snapshot, now = asyncio.run(read())
    return replace(scene_for(snapshot, None, now), is_chat=False)


def english_scene() -> Scene:
    return Scene(None, words_in("en"), RealClock().now(), is_chat=False)


def explain(refusal: Refusal) -> str:
    """Words a refusal for the terminal: as in chat, unless those words point to a chat command."""
    return _REFUSALS.get(refusal.reason) or refusal_words(english_scene(), refusal).striptags()
