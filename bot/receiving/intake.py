"""Stores updates, then confirms them to Telegram, and handles them one at a time."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from urllib.parse import urlencode

from telegram import Bot
from telegram.error import Conflict, InvalidToken, NetworkError, RetryAfter, TelegramError

from bot.health import DATABASE, TELEGRAM, Health
from bot.problem import TokenProblem
from bot.receiving.connection_monitor import ConnectionMonitor
from bot.receiving.flood import FloodGate, RawUpdate, sender_of
from bot.receiving.timer_runner import TimerRunner
from bot.sending.failures import seconds_to_wait
from bot.telegram_api.connection import TIMEOUT
from bot.telegram_api.rates import backoff
from handlers.app import error_handling
from handlers.app.write_path import WritePath
from handlers.chat.router import UPDATE_KINDS, UpdateRouter
from scheduling.timetable import Contact
from storage import inbox
from storage.errors import StorageError, UnusableDatabase
from storage.inbox import InboxRow

BATCH = 100
LONG_POLL = 10  # seconds; a connection that died in silence is noticed soon after
REPEATED_POLL = 3  # seconds for which Telegram may hold a repeated poll, whatever was asked
AWAY_AFTER = timedelta(seconds=10)  # a shorter gap turns nobody away

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, bot: Bot, writer: WritePath, timer_runner: TimerRunner, health: Health) -> None:
        self.router = UpdateRouter(bot)
        self.on_reconnect: Callable[[], None] = lambda: None
        self._bot, self._writer, self._timer_runner, self._health = bot, writer, timer_runner, health
        self._clock = writer.clock
        self._gate, self._monitor = FloodGate(BATCH), ConnectionMonitor(writer)
        self._offset: int | None = None
        self._asked_offset: int | None = None
        self._is_connected = False
        self._failures = 0
        self._failing_since: datetime | None = None
        self._back_since: datetime | None = None
        self._is_polling = self._is_backing_off = False

    def is_idle(self, poll_is_parked: bool) -> bool:
        return self._is_backing_off or (
            self._is_polling and poll_is_parked and not self._timer_runner.rung.is_set()
        )

    async def run(self, on_first_contact: Callable[[], Awaitable[None]]) -> None:
        """Polls until it is cancelled, or until the token or the database turns out to be unusable."""
        while True:
            began = self._clock.now()
            try:
                if not self._is_connected:
                    await self.router.application.initialize()
                    await self._bot.delete_webhook(drop_pending_updates=False)
                    await on_first_contact()
                    self._is_connected = True
                await self._take_in()
            except InvalidToken:
                raise TokenProblem(
                    "Telegram refuses the token. Check NOVUSS_TOKEN against @BotFather's."
                ) from None
            except UnusableDatabase:
                raise
            except (TelegramError, StorageError) as error:
                self._monitor.contact_was_lost()
                self._failing_since = self._failing_since or began
                await self._back_off(error)

    async def _take_in(self) -> None:
        asked_at = self._clock.now()
        # Asked again for the same offset at once, Telegram hands out one update however many wait.
        most = 1 if self._offset == self._asked_offset else BATCH
        self._asked_offset = self._offset
        updates = await self._poll()
        if updates is None:
            return
        may_have_leftovers = self._failures or self._back_since is None  # after a failure or a restart
        contact = self._note_contact(
            min(asked_at, self._clock.now())
        )  # the answer may have set the clock back
        if updates or may_have_leftovers:
            for row in await self._store(updates):
                await self._handle(row)
            self._health.working(DATABASE)
        # With nothing to confirm, no offset is sent: after a quiet week the ids may start again lower.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        if len(updates) not in (most, BATCH):  # that was all
            await self._monitor.look()
            await self._timer_runner.do_what_is_due(contact)
        self._failures, self._failing_since = 0, None

    async def _poll(self) -> list[RawUpdate] | None:
        """Waits for updates. Returns None if the alarm rings first.

        A timed step needs a poll that began after its time, so the one under way is of no use to it.
        """
        self._timer_runner.rung.clear()
        self._timer_runner.move_alarm()
        if self._failures or self._back_since is None or self._timer_runner.is_due:
            return await self._get_updates(0)
        poll, alarm = (
            asyncio.create_task(self._get_updates(LONG_POLL)),
            asyncio.create_task(self._timer_runner.rung.wait()),
        )
        self._is_polling = True
        try:
            await asyncio.wait((poll, alarm), return_when=asyncio.FIRST_COMPLETED)
            return poll.result() if poll.done() else None
        finally:
            self._is_polling = False
            poll.cancel()
            alarm.cancel()

    async def _get_updates(self, seconds: int) -> list[RawUpdate]:
        """Fetches updates unparsed, since one that the library cannot parse would fail its whole batch."""
        query = {"timeout": seconds, "limit": BATCH, "allowed_updates": json.dumps(UPDATE_KINDS)}
        query |= {} if self._offset is None else {"offset": self._offset}
        url = f"{self._bot.base_url}/getUpdates?{urlencode(query)}"
        answer: object = await self._bot.request.post(url, read_timeout=max(seconds, REPEATED_POLL) + TIMEOUT)
        if isinstance(answer, list) and all(
            isinstance(u, dict) and isinstance(u.get("update_id"), int) for u in answer
        ):
            return answer
        raise NetworkError("The answer is not a list of updates")

    def _note_contact(self, asked_at: datetime) -> Contact:
        self._health.working(TELEGRAM)
        if self._back_since is None or (self._failing_since and asked_at - self._failing_since >= AWAY_AFTER):
            self._back_since = asked_at
        if self._failures:
            self.on_reconnect()
        return Contact(asked_at, self._back_since)

    async def _store(self, updates: list[RawUpdate]) -> list[InboxRow]:
        store, now = self._writer.store, self._clock.now()
        rows = [
            InboxRow(update["update_id"], sender_of(update), now, json.dumps(update))
            for update in updates
            if self._gate.admits(update, store.snapshot, now)
        ]
        await store.write(map(inbox.put, rows))
        return await store.read(inbox.load_waiting)

    async def _handle(self, row: InboxRow) -> None:
        try:
            async with self._writer.change() as transaction:
                await self.router.handle(transaction, row)
                transaction.unit.write(inbox.mark_done(row))
        except StorageError:
            raise  # not the update's fault: it waits in the inbox
        except Exception as error:
            log.exception("Update %d could not be handled, and is set aside", row.update_id)
            async with self._writer.change() as transaction:
                error_handling.set_aside(transaction, row, error)

    async def _back_off(self, error: TelegramError | StorageError) -> None:
        self._failures += 1
        if isinstance(error, Conflict):
            self._is_connected = "webhook" not in error.message.lower()
            self._health.failing(TELEGRAM, "another copy of the bot uses this token. Stop one of them.")
        else:
            self._health.failing(DATABASE if isinstance(error, StorageError) else TELEGRAM, str(error))
        self._is_backing_off = True
        try:
            await self._clock.sleep(
                seconds_to_wait(error) if isinstance(error, RetryAfter) else backoff(self._failures)
            )
        finally:
            self._is_backing_off = False
