"""The time to answer /season over 12 stages of 100 players, with and without 100 earlier tournaments.

Run `python -m benchmarks.season`.
"""

import asyncio
import random
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from statistics import median

import typer

from benchmarks.rig.batches import stop_and_list_batches
from benchmarks.rig.venue import FIRST_STUDENT_ID, Venue, open_venue
from handlers.app.write_path import WritePath
from scheduling.clock import RealClock
from storage.store import open_store
from tournament.change import Change
from tournament.details import Details
from tournament.formats.plan import Format, FormatKind
from tournament.match import Outcome, PersonId
from tournament.progress import Step
from tournament.rules import applications, draw, results, tables
from tournament.state import Tournament

STAGES = 12
PLAYERS = 100
EARLIER = (0, 100)
ASKED = 50  # by as many players, each of whom gets their own line too
CATEGORIES = ("Women", "Men")


def main() -> None:
    for earlier in EARLIER:
        times, processor = asyncio.run(_milliseconds(earlier))
        typer.echo(
            f"{earlier} earlier tournaments: median {median(times):.1f} ms,"
            f" first {times[0]:.1f} ms, worst {max(times):.1f} ms; processor {processor:.1f} ms each"
        )


async def _milliseconds(earlier: int) -> tuple[list[float], float]:
    """Returns the time of each answer, and the bot's mean processor time for one, with its sending."""
    async with open_venue() as venue:
        await venue.make_tournament(faculties=(), ask_student_id=False, categories=CATEGORIES, chat=None)
        await _fill(venue, ["Earlier"] * earlier + ["This year"] * STAGES)
        venue.execute("DELETE FROM outbox")
        bot = await venue.start_bot()
        await venue.all_is_said()
        players = [venue.person(FIRST_STUDENT_ID + turn) for turn in range(ASKED)]
        before = _processor_ms(bot.pid)
        for player in players:
            player.send("/season")
            await venue.all_is_handled()
            await venue.all_is_said()
        processor = (_processor_ms(bot.pid) - before) / ASKED
        if not all(f"After {STAGES} stages" in p.chat.last.text and "+" in p.chat.last.text for p in players):
            raise RuntimeError("Someone did not get the table with their own stages")
        batches = await stop_and_list_batches(venue, bot)
        return [1000 * (batch.confirmed - batch.handed_out) for batch in batches], processor


def _processor_ms(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


async def _fill(venue: Venue, seasons: list[str]) -> None:
    """Stores one knock-out for each of these seasons' names, with the players shuffled each time."""
    clock, rng = RealClock(), random.Random(1)
    async with open_store(venue.database, clock.now()) as store:
        assert store.snapshot.tournament
        played = _played(store.snapshot.tournament, clock.now())
        for number, season in enumerate(seasons, start=played.id + 1):
            seats = rng.sample(list(played.entries), PLAYERS)
            entries = {s: replace(e, number=s) for s, e in zip(seats, played.entries.values(), strict=True)}
            settings = played.settings.changed(season={"name": season, "best": 8})
            async with WritePath(store, clock).change() as transaction:
                transaction.apply(Change(replace(played, id=number, settings=settings, entries=entries)))


def _played(tournament: Tournament, now: datetime) -> Tournament:
    for turn in range(PLAYERS):
        details = Details(f"Player Number {turn}", category=CATEGORIES[turn % 2])
        tournament = applications.apply(tournament, details, FIRST_STUDENT_ID + turn, now).tournament
    tournament = draw.make_draw(tournament, Format(0, 0, FormatKind.KNOCKOUT), now).tournament
    tournament = tables.start_play(tournament.with_steps_done(*Step)).tournament
    while match := next(iter(tournament.waiting), None):
        outcome = Outcome(match.known_players[0])
        tournament = results.enter(tournament, match, outcome, PersonId(1), now).tournament
    return tournament


if __name__ == "__main__":
    typer.run(main)
