"""A short connection of its own, for asking Telegram about a token."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot

from bot.telegram_api.connection import connect
from scheduling.clock import Clock


@asynccontextmanager
async def probe(token: str, api_url: str, clock: Clock | None = None) -> AsyncIterator[Bot]:
    """Yields a client that Telegram has accepted. The library's own `async with` leaks if it is cancelled."""
    bot = connect(token, api_url, clock)
    try:
        await bot.initialize()
        yield bot
    finally:
        await bot.request.shutdown()
