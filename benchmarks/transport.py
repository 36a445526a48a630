"""What bot/api.py's transport saves against python-telegram-bot's default one.

Run `python -m benchmarks.transport`.
"""

import asyncio
import time

import typer
from telegram import Bot
from telegram.request import BaseRequest, HTTPXRequest

from benchmarks.rig.venue import open_venue
from bot.telegram_api.connection import AiohttpRequest

CALLS = 600
AT_ONCE = (1, 4, 30)


def main() -> None:
    asyncio.run(_compare())


async def _compare() -> None:
    async with open_venue() as venue:
        telegram = venue.telegram
        telegram.limits_enforced = False
        for at_once in AT_ONCE:
            costs = []
            for request in (AiohttpRequest(telegram.url), HTTPXRequest(httpx_kwargs={"trust_env": False})):
                sending = _cost(request, telegram.token, telegram.url, venue.organiser.id, at_once)
                costs.append(await asyncio.to_thread(asyncio.run, sending))  # apart from the server's time
            typer.echo(f"{at_once} in flight: aiohttp {costs[0]:.2f} ms a message, HTTPX {costs[1]:.2f} ms")


async def _cost(request: BaseRequest, token: str, url: str, chat_id: int, at_once: int) -> float:
    """Milliseconds of this thread's processor time for one message."""
    async with Bot(token, f"{url}/bot", request=request, get_updates_request=request) as bot:
        began = time.thread_time()
        for _ in range(CALLS // at_once):
            await asyncio.gather(*(bot.send_message(chat_id, "Go to Table 1 now.") for _ in range(at_once)))
        return 1000 * (time.thread_time() - began) / CALLS


if __name__ == "__main__":
    typer.run(main)
