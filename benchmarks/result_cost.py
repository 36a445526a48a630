"""The time to handle one result, with 400 players against 40.

Run `python -m benchmarks.result_cost`.
"""

import asyncio
from statistics import fmean, median

import typer

from benchmarks.rig.batches import stop_and_list_batches
from benchmarks.rig.seeding import enrol, play_until_the_final, skip_the_news, start_play
from benchmarks.rig.venue import open_venue

SIZES = ((40, 4, 5), (400, 4, 1), (400, 32, 1))  # players, tables, evenings


def main() -> None:
    smallest = None
    for players, tables, evenings in SIZES:
        times = [ms for _ in range(evenings) for ms in asyncio.run(_milliseconds(players, tables))]
        smallest = smallest or times
        typer.echo(
            f"{players} players, {tables} tables, {len(times)} results:"
            f" median {median(times):.1f} ms ({median(times) / median(smallest):.2f}×),"
            f" mean {fmean(times):.1f} ms ({fmean(times) / fmean(smallest):.2f}×)"
        )


async def _milliseconds(players: int, tables: int) -> list[float]:
    async with open_venue() as venue:
        await venue.make_tournament(referees=8, tables=tables)
        await enrol(venue, players)
        await start_play(venue)
        skip_the_news(venue)
        bot = await venue.start_bot()
        await venue.all_is_handled()
        await play_until_the_final(venue)
        batches = await stop_and_list_batches(venue, bot)
        return [1000 * (batch.confirmed - batch.handed_out) for batch in batches]


if __name__ == "__main__":
    typer.run(main)
