"""The database as a command uses it: through the same write path as the bot, also while the bot runs."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bot.problem import Problem
from handlers.core.scenes import scene_for
from handlers.core.work import Work
from handlers.core.write_path import WritePath
from scheduling.clock import RealClock
from storage.snapshot import Snapshot
from storage.store import open_store
from storage.tournaments import load_tournament
from tournament.refusal import Reason, Refusal
from views.language import words_in
from views.refusals import refusal_words
from views.scene import Scene

_Answer = TypeVar("_Answer")
_NO_TOURNAMENT = "There is no tournament in {path}. Make one with `novuss-bot new FILE`, or check NOVUSS_DB."
_REFUSALS = {
    Reason.NOT_DRAWN: "The draw has not been made yet. Run this again after it.",
    Reason.ALREADY_DRAWN: "The draw is already made. A referee can add latecomers in chat, with /add.",
    Reason.FINISHED: "The tournament is over. Make the next one with `novuss-bot new FILE`.",
}


def require_database(path: Path) -> None:
    if not path.is_file():
        raise Problem(_NO_TOURNAMENT.format(path=path))


def change(path: Path, act: Callable[[Work], _Answer]) -> _Answer:
    async def commit() -> _Answer:
        clock = RealClock()
        async with open_store(path, clock.now()) as store, WritePath(store, clock).change() as work:
            return act(work)

    return asyncio.run(commit())


def read_scene(path: Path, tournament_id: int | None = None) -> Scene:
    """The current tournament or an earlier one, in its own language."""
    require_database(path)
    now = RealClock().now()

    async def read() -> Snapshot:
        async with open_store(path, now) as store, store.reading() as connection:
            return Snapshot(
                await load_tournament(connection, tournament_id), deployment=store.snapshot.deployment
            )

    snapshot = asyncio.run(read())
    if snapshot.tournament is None:
        other = f"There is no tournament number {tournament_id} in {path}. They count from 1."
        raise Problem(_NO_TOURNAMENT.format(path=path) if tournament_id is None else other)
    return scene_for(snapshot, None, now)


def english_scene() -> Scene:
    return Scene(None, words_in("en"), RealClock().now())


def explain(refusal: Refusal) -> str:
    """The catalogue's words, except where they would point to a chat command."""
    return _REFUSALS.get(refusal.reason) or refusal_words(english_scene(), refusal).striptags()
