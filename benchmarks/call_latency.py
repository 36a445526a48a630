"""From a result to both calls for the freed table, while announcements go out to 500 chats.

Run `python -m benchmarks.call_latency`, and again with `--screens 200`.
"""

import asyncio
import random
import time
from collections import deque
from itertools import count, cycle
from math import ceil
from statistics import fmean, median
from typing import Annotated

import typer

from benchmarks.rig.broadcasting import Broadcast, count_429s, full_hall
from benchmarks.rig.calls import Call, CallWatch
from benchmarks.rig.screens import open_screens
from benchmarks.rig.venue import Venue, foyer_url
from benchmarks.rig.waiting import until

RESULTS_A_SECOND = 1.0  # on average; sixteen real tables give about two a minute


class Tables:
    """Ends the oldest match when told to, and times the calls that follow."""

    def __init__(self, venue: Venue) -> None:
        self.milliseconds: list[float] = []
        self._watch = CallWatch(venue.telegram.traffic)
        self._referees = cycle(venue.referees)
        self._running: deque[Call] = deque()
        self._freed_at: dict[int, float] = {}

    def all_are_called(self) -> bool:
        for call in self._watch.news():
            self._running.append(call)
            if call.table in self._freed_at:
                self.milliseconds.append(1000 * (max(call.sent.values()) - self._freed_at.pop(call.table)))
        return not self._freed_at

    def end_a_match(self) -> None:
        self.all_are_called()
        call = self._running.popleft()
        self._freed_at[call.table] = time.monotonic()
        next(self._referees).send("/result {} {} 3".format(*call.players))


def main(
    results: Annotated[int, typer.Option(min=20, max=800)] = 200,
    screens: Annotated[int, typer.Option(min=0, max=500, help="Foyer screens that are open.")] = 0,
    seed: int = 0,
) -> None:
    asyncio.run(_measure(results, screens, random.Random(seed)))


async def _measure(results: int, screens: int, rng: random.Random) -> None:
    async with full_hall() as (venue, bot), open_screens(await foyer_url(bot), screens):
        tables, rates, entered = Tables(venue), [], 0
        for number in count(1):
            broadcast = Broadcast(venue, f"Announcement {number}.")
            await broadcast.begin()
            while True:
                await asyncio.sleep(rng.expovariate(RESULTS_A_SECOND))
                if broadcast.is_over:
                    break
                tables.end_a_match()
                entered += 1
            rates.append(broadcast.rates())
            if entered >= results:
                break
        await until(tables.all_are_called, "the last calls")
    times = sorted(tables.milliseconds)
    typer.echo(
        f"{len(times)} results, {screens} screens: median {median(times):.0f} ms,"
        f" p99 {times[ceil(0.99 * len(times)) - 1]:.0f} ms, slowest {times[-1]:.0f} ms"
    )
    own, everything = map(fmean, zip(*rates, strict=True))
    typer.echo(
        f"{len(rates)} broadcasts: {everything:.1f} messages a second ({everything / 30:.0%} of the limit),"
        f" {own:.1f} of them the broadcast's; answers with 429: {count_429s(venue)}"
    )


if __name__ == "__main__":
    typer.run(main)
