"""Memory and time for each document of a finished tournament, in the bot and in its child. Linux only.

Run `python -m benchmarks.documents`. With `--limits`, all that makes a document longer is at its limit.
"""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.rig.process import Process, peak_megabytes_of
from benchmarks.rig.seeding import enrol
from benchmarks.rig.students import reads
from benchmarks.rig.venue import Venue, open_venue
from benchmarks.rig.waiting import until
from bot.jobs.child_process import LONGEST_CALL
from tournament.details import NAME_LENGTH
from tournament.formats.groups import USUAL_GROUP_SIZE
from tournament.formats.plan import Format
from tournament.match import Outcome, Result, Signature
from tournament.progress import Step
from tournament.rules import draw, tables
from tournament.settings import MAX_ADVANCE, MAX_PLAYERS, MAX_TABLES
from tournament.state import Tournament

_LARGEST_GROUP = 20
_LIMITS: dict[str, Any] = {
    "faculties": [f"Faculty {number} ".ljust(40, "f") for number in range(30)],
    "categories": [f"Category {number} ".ljust(40, "c") for number in range(8)],
    "sets": {"first_stage": 9, "playoff": 9},
}


def main(players: int = MAX_PLAYERS, limits: Annotated[bool, typer.Option()] = False) -> None:
    asyncio.run(_measure(players, limits))


async def _measure(players: int, limits: bool) -> None:
    async with open_venue() as venue:
        await venue.make_tournament(tables=MAX_TABLES, chat=None)
        await enrol(venue, players)
        async with venue.change() as transaction:
            entered = _at_limits(transaction.tournament) if limits else transaction.tournament
            size, advance = (_LARGEST_GROUP, MAX_ADVANCE) if limits else (USUAL_GROUP_SIZE, 2)
            drawn = draw.make_draw(entered, Format(ceil(players / size), advance), transaction.now).tournament
            transaction.update(tournament=_played(tables.start_play(drawn.with_steps_done(*Step)).tournament))
        venue.execute("DELETE FROM outbox")
        bot = await venue.start_bot()
        venue.organiser.send("/export")
        menu = await reads(venue.organiser, "which document")
        typer.echo(f"Before any document, the bot's peak is {bot.peak_megabytes:.0f} MB")
        for button in menu.buttons:
            if ":" not in button.text and "database" not in button.text:  # posters are for before the end
                await _ask_for(venue, bot, button.text)


async def _ask_for(venue: Venue, bot: Process, label: str) -> None:
    chat, began = venue.organiser.chat, time.monotonic()
    before, child_peaks = chat.last, [0.0]

    def has_come() -> bool:
        with suppress(OSError, AssertionError):  # the child may end at any moment
            child_peaks.extend(map(peak_megabytes_of, _children_of(bot.pid)))
        return chat.last is not before

    venue.organiser.press(label)
    await until(has_come, label, patience=LONGEST_CALL)
    if chat.last.file is None:
        raise RuntimeError(chat.last.text)
    typer.echo(
        f"{label}: {time.monotonic() - began:.1f} s; the child's peak is {max(child_peaks):.0f} MB,"
        f" and the bot's so far {bot.peak_megabytes:.0f} MB"
    )


def _children_of(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in lists for child in file.read_text().split()]


def _at_limits(tournament: Tournament) -> Tournament:
    settings = tournament.settings.changed(**_LIMITS)
    return replace(tournament, settings=settings).with_entries(
        *(
            replace(
                entry,
                name=" ".join([entry.name] * 20)[: NAME_LENGTH[-1] - 1] + "s",
                faculty=settings.faculties[number % len(settings.faculties)],
                category=settings.categories[number % len(settings.categories)],
            )
            for number, entry in tournament.entries.items()
        )
    )


def _played(tournament: Tournament) -> Tournament:
    """Gives random results to all open matches at once, until there is a podium."""
    chance, signature = random.Random(0), Signature(None, tournament.settings.starts_at, 0)
    most = tournament.settings.sets.first_stage // 2 + 1
    while not tournament.podium:
        matches = {match.id: match for match in tournament.matches()}
        for match in tournament.matches():
            if match.is_waiting and len(match.known_players) == 2:
                winner = chance.choice(match.known_players)
                outcome = Outcome(winner, sets=(most, most - 1)) if most > 1 else Outcome(winner, discs=3)
                matches[match.id] = replace(match, result=Result(outcome, signature))
        tournament = tournament.derived_from(matches)
    return tournament


if __name__ == "__main__":
    typer.run(main)
