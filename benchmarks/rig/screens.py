"""Foyer screens that stay open."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp


@asynccontextmanager
async def open_screens(url: str, count: int) -> AsyncIterator[None]:
    """Each follows the live updates as a browser does. One that is cut off fails the block."""
    connector, no_limit = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout()
    async with (
        aiohttp.ClientSession(connector=connector, timeout=no_limit, raise_for_status=True) as session,
        asyncio.TaskGroup() as watchers,
    ):
        streams = await asyncio.gather(*(session.get(f"{url}/events") for _ in range(count)))
        tasks = [watchers.create_task(_watch(stream)) for stream in streams]
        yield
        for task in tasks:
            task.cancel()


async def _watch(stream: aiohttp.ClientResponse) -> None:
    async with stream:
        while await stream.content.readany():
            pass
    raise ConnectionError("The bot closed a screen's stream")
