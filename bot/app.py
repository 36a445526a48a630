"""Puts the bot together, and runs it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.config import Config
from bot.health import Health
from bot.jobs.runner import JobRunner
from bot.problem import Problem
from bot.receiving.first_contact import introduce
from bot.receiving.intake import Intake
from bot.receiving.timer_runner import TimerRunner
from bot.sending.delivery_recorder import DeliveryRecorder
from bot.sending.sender import Sender
from bot.telegram_api.call_record import CallRecord
from bot.telegram_api.connection import connect
from handlers.app.scenes import scene_for
from handlers.app.write_path import WritePath
from scheduling.alarm import Alarm
from scheduling.clock import Clock
from storage.errors import StorageError, UnusableDatabase
from storage.store import Store, open_store
from views.language import LANGUAGES, words_in

if TYPE_CHECKING:
    from bot.web import Web

LOOK_FOR_OUTSIDE_WRITES_EVERY = 0.5  # real seconds
GRACE_AT_STOP = 0.8

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class RunningBot:
    store: Store
    writer: WritePath
    health: Health
    web: "Web | None"
    foyer_url: str | None
    task: asyncio.Task[None]  # ends only with an exception
    _intake: Intake
    _sender: Sender

    def is_idle(self, poll_is_parked: bool) -> bool:
        """Whether the bot has nothing to do until someone writes or the clock moves."""
        if self.task.done():
            self.task.result()
        return self._sender.is_idle and self._intake.is_idle(poll_is_parked)

    @property
    def has_unsent(self) -> bool:
        return self._sender.has_unsent


@asynccontextmanager
async def running_bot(
    config: Config, clock: Clock, alarm: Alarm, show_link: Callable[[str], None]
) -> AsyncIterator[RunningBot]:
    """Runs the bot while the block lasts. With no organiser yet, `show_link` is given an invitation."""
    async with AsyncExitStack() as stack:
        record = CallRecord()
        telegram = connect(config.required_token(), config.api_url, clock, record)
        store = await stack.enter_async_context(open_store(config.db, clock.now(), as_only_bot=True))
        store.resume_erasure()
        writer, health = WritePath(store, clock), Health()
        for language in LANGUAGES:
            words_in(language)  # read now, not while someone waits

        stack.callback(alarm.stop)
        timer_runner = TimerRunner(writer, alarm, health)
        intake = Intake(telegram, writer, timer_runner, health)
        sender = Sender(JobRunner(telegram, writer, record).plan, DeliveryRecorder(writer, health), clock)
        intake.on_reconnect = sender.resume
        store.listeners += [sender.take, lambda _commit: timer_runner.move_alarm()]
        await store.refresh(force=True)
        web, foyer_url = await _serve_foyer(stack, config, writer, health)

        async def on_first_contact() -> None:
            if link := await introduce(writer, telegram, config.organisers):
                show_link(link)
            log.info("Connected as @%s", telegram.username)
            sender.resume()

        stack.push_async_callback(telegram.request.shutdown)  # also if it was stopped while connecting
        stack.push_async_callback(sender.stop, GRACE_AT_STOP)
        task = asyncio.create_task(_until_one_fails(intake.run(on_first_contact), _watch_database(store)))
        stack.push_async_callback(_cancel, task)
        yield RunningBot(store, writer, health, web, foyer_url, task, intake, sender)


async def _serve_foyer(
    stack: AsyncExitStack, config: Config, writer: WritePath, health: Health
) -> "tuple[Web, str] | tuple[None, None]":
    if config.http is None:
        return None, None
    from bot.web import Web

    web = Web(lambda: scene_for(writer.store.snapshot, None, writer.clock.now()), health.trouble)
    writer.store.listeners.insert(0, lambda _commit: web.changed())
    try:
        url = await stack.enter_async_context(web.serve(*config.http))
    except OSError as error:
        raise Problem(f"NOVUSS_HTTP cannot be used: {error.strerror}. Choose another host or port.") from None
    log.info("The foyer screen is at %s", url)
    return web, url


async def _until_one_fails(*loops: Coroutine[None, None, None]) -> None:
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        await asyncio.gather(*tasks)
    finally:
        await asyncio.gather(*map(_cancel, tasks))


async def _watch_database(store: Store) -> None:
    """Looks for other programs' writes and for lost files, also while nobody writes to the bot."""
    while True:
        await asyncio.sleep(LOOK_FOR_OUTSIDE_WRITES_EVERY)
        try:
            await store.refresh()
        except UnusableDatabase:
            raise
        except StorageError:
            pass  # the intake reports it


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
