"""Runs the real bot for the page. A bot that fails leaves the page up, to say why and to start it again."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import aclosing

from pydantic import SecretStr
from wakepy import keep

from bot.app import running_bot
from bot.config import Address, Config
from bot.control.guard import HOST
from bot.control.live import Live
from bot.control.token import take_token
from bot.problem import Problem, TokenProblem
from scheduling.alarm import SchedulerAlarm
from scheduling.clock import CorrectedClock, RealClock
from storage.errors import StorageError
from views.control import Message

log = logging.getLogger(__name__)


class Session:
    def __init__(self, config: Config, stop: asyncio.Event) -> None:
        self.config = config.model_copy(update={"http": config.http or Address(HOST, 0)})
        self.stop = stop
        self.live: Live | None = None
        self.failure: Message | None = None
        self.needs_token = config.token is None
        self.is_kept_awake = False
        self._restart = asyncio.Event()

    async def use_token(self, pasted: str) -> None:
        token = await take_token(pasted, self.config.api_url)
        self.config = self.config.model_copy(update={"token": SecretStr(token)})
        self.restart()

    def restart(self) -> None:
        self.live, self.failure, self.needs_token = None, None, False
        self._restart.set()

    async def wait(self, *tasks: asyncio.Task[None]) -> None:
        """Waits for the word to stop or to start afresh, or until one of the tasks ends."""
        words = [asyncio.create_task(event.wait()) for event in (self.stop, self._restart)]
        try:
            await asyncio.wait([*words, *tasks], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for word in words:
                word.cancel()

    async def run(self, announce: Callable[[Config], None], show_link: Callable[[str], None]) -> None:
        """Runs the bot until it is told to stop. `announce` is called before each start."""
        while not self.stop.is_set():
            self._restart.clear()
            self.failure, self.needs_token = None, False
            try:
                announce(self.config)
                await self._run_bot(show_link)
            except TokenProblem as problem:
                log.error("%s", problem)
                self.needs_token = True
            except (Problem, StorageError, OSError) as problem:
                log.error("%s", problem)
                self.failure = Message("control-failed", why=str(problem))
            except Exception as fault:
                log.exception("The bot stopped on a fault of its own")
                self.failure = Message("control-crashed", why=type(fault).__name__)
            await self.wait()

    async def _run_bot(self, show_link: Callable[[str], None]) -> None:
        with keep.running(on_fail="pass") as awake:
            self.is_kept_awake = bool(awake.active)
            async with (
                running_bot(self.config, CorrectedClock(RealClock()), SchedulerAlarm(), show_link) as bot,
                aclosing(Live(bot, self.config)) as self.live,
            ):
                try:
                    await self.wait(bot.task)
                finally:
                    self.live = None
                if bot.task.done():
                    bot.task.result()
