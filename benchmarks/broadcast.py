"""How near an announcement to 500 chats comes to Telegram's 30 messages a second.

Run `python -m benchmarks.broadcast`.
"""

import asyncio

import typer

from benchmarks.rig.broadcasting import RECIPIENTS, Broadcast, count_429s, full_hall
from benchmarks.rig.waiting import until


def main() -> None:
    asyncio.run(_measure())


async def _measure() -> None:
    async with full_hall() as (venue, _):
        broadcast = Broadcast(venue, "There is tea at the desk.")
        await broadcast.begin()
        await until(lambda: broadcast.is_over, "the broadcast to end")
        rate, _all = broadcast.rates()
        typer.echo(f"{RECIPIENTS} recipients: {rate:.1f} a second, {rate / 30:.0%} of the limit")
        typer.echo(f"Answers with 429: {count_429s(venue)}")


if __name__ == "__main__":
    typer.run(main)
