"""Waiting for a state, never for a length of time, so that a busy machine is only slower."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

PATIENCE = 90.0  # seconds; a group chat's budget takes a minute to come back

_Found = TypeVar("_Found")


async def until(
    look: Callable[[], _Found | None], what: str, *, every: float = 0.02, patience: float = PATIENCE
) -> _Found:
    deadline = time.monotonic() + patience
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {patience:.0f} s in vain for {what}")
        await asyncio.sleep(every)
    return found
