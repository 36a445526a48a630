"""Application updates handled a second, beside a bare handler that commits one row for each.

Run `python -m benchmarks.throughput`.
"""

import asyncio
import sys
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.rig.batches import stop_and_list_batches
from benchmarks.rig.students import made_up_students
from benchmarks.rig.venue import open_venue

STUDENTS = 500


def main(rounds: Annotated[int, typer.Option(min=1, max=50)] = 5) -> None:
    ratios = []
    for _ in range(rounds):  # in turns, so that both meet the same machine
        bare, ours = asyncio.run(_rate(is_bare=True)), asyncio.run(_rate(is_bare=False))
        ratios.append(ours / bare)
        typer.echo(f"Updates a second: the bot {ours:.0f}, the bare handler {bare:.0f}: {ratios[-1]:.2f}×")
    typer.echo(f"Median: {median(ratios):.2f}×")


async def _rate(*, is_bare: bool) -> float:
    async with open_venue() as venue:
        await venue.make_tournament()
        for student in made_up_students(venue, STUDENTS):
            student.type_application()
        if is_bare:
            process = await venue.spawn([sys.executable, "-P", str(Path(__file__).with_name("bare_bot.py"))])
        else:
            process = await venue.launch("run")
        batches = await stop_and_list_batches(venue, process)
        assert is_bare or venue.query("SELECT count(*) FROM entries") == [(STUDENTS,)]
        return sum(batch.updates for batch in batches) / (batches[-1].confirmed - batches[0].handed_out)


if __name__ == "__main__":
    typer.run(main)
