"""A bot, the local Telegram and a stepped clock that moves only when all is idle."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from rehearsal.telegram import LocalTelegram
from scheduling.clock import SteppedClock

PATIENCE = 30  # real seconds
LONGEST_FLUSH = timedelta(minutes=3)  # during an outage, the outbox never empties

_QUIET_TURNS = 3  # of the event loop: a task that was just woken looks idle until it has run
_BUSY_TURNS = 4  # before a real sleep, which lasts a millisecond at least
_LONG_WAIT = 200  # turns; then a document is being made, which needs the processor more than we do


class BotOnStage(Protocol):
    """All that the stage knows of the bot, apart from its HTTP traffic."""

    def is_idle(self, poll_is_parked: bool) -> bool: ...

    @property
    def has_unsent(self) -> bool: ...


@dataclass(slots=True)
class Stage:
    telegram: LocalTelegram
    clock: SteppedClock
    bot: BotOnStage

    async def idle(self) -> None:
        """Waits until the bot has done all that it can at this moment."""
        async with asyncio.timeout(PATIENCE):
            quiet = turns = 0
            while quiet < _QUIET_TURNS:
                quiet = quiet + 1 if self.bot.is_idle(self.telegram.poll_is_parked) else 0
                turns += 1
                await asyncio.sleep(0 if quiet else _pause_after(turns))

    async def settle(self) -> None:
        """Waits until the bot is idle, moving the clock as far as it needs to send all at its pace."""
        await self.idle()
        limit = self.clock.now() + LONGEST_FLUSH
        while self.bot.has_unsent and (wake := self.clock.next_wake) and wake <= limit:
            self.clock.move_to(wake)
            await self.idle()

    async def run_until(self, moment: datetime) -> None:
        """Moves the clock, and stops wherever the bot wanted to be woken."""
        await self.idle()
        while (wake := self.clock.next_wake) and wake <= moment:
            self.clock.move_to(wake)
            await self.idle()
        self.clock.move_to(moment)


def _pause_after(turns: int) -> float:
    if turns > _LONG_WAIT:
        return 0.01
    return 0 if turns % _BUSY_TURNS else 0.001
