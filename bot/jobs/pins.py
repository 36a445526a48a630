"""Pins and unpins. They share a flood limit of their own, so they go one at a time, and wait together."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, RetryAfter

from bot.sending.delivery import ApiCall, Delivery
from bot.sending.failures import is_already_so, is_message_gone, says, seconds_to_wait
from bot.telegram_api.rates import Bucket
from handlers.app import boards, error_handling
from handlers.app.jobs import Retire, TakeButtonsOff
from handlers.app.transaction import Transaction
from scheduling.clock import Clock
from storage.outbox import Priority
from storage.store import Store

# Each /desk posts a new desk. One that comes faster is pinned at a later redrawing, if it is still there.
_DESKS_AT_ONCE = 2
_SECONDS_A_DESK = 300.0


class Pins:
    def __init__(self, bot: Bot, store: Store, clock: Clock) -> None:
        self._bot, self._store, self._clock = bot, store, clock
        self._one_at_a_time = asyncio.Lock()
        self._limited_until = float("-inf")
        self._desks: defaultdict[int, Bucket] = defaultdict(lambda: Bucket(_DESKS_AT_ONCE, _SECONDS_A_DESK))
        self._postponed_until: dict[int, float] = {}  # by chat

    def plan_pin(self, chat_id: int, board_key: str) -> ApiCall | None:
        if self._desks[chat_id].wait(self._clock.monotonic()):
            return None
        return ApiCall(partial(self._pin, chat_id, board_key), is_unmetered=True, is_aside=True)

    def postpone(self, chat_id: int, seconds: float) -> None:
        """Pins nothing in this chat for so long."""
        self._postponed_until[chat_id] = self._clock.monotonic() + seconds

    async def retire(self, chat_id: int, job: Retire) -> Delivery:
        """Deletes or unpins a board's message. One that is too old to delete is unpinned instead."""
        async with self._one_at_a_time:
            if job.should_delete and await self._delete(chat_id, job.message_id):
                return Delivery()
            with suppress(BadRequest):
                async with self._within_limit():
                    await self._bot.unpin_chat_message(chat_id, job.message_id)
        if chat_id < 0:  # a group's boards have no buttons
            return Delivery()
        return Delivery(
            lambda transaction: transaction.queue(chat_id, TakeButtonsOff(job.message_id), Priority.TIDY)
        )

    async def _pin(self, chat_id: int, board_key: str) -> Delivery:
        async with self._one_at_a_time:
            board = self._store.snapshot.boards.get(board_key)
            if board is None or not (board.pages and board.pages[0].needs_pin):
                return Delivery()
            if (wait := self._postponed_until.get(chat_id, float("-inf")) - self._clock.monotonic()) > 0:
                return Delivery(is_finished=False, rest=wait)
            message_id, refusal = board.pages[0].message_id, None
            try:
                async with self._within_limit():
                    await self._bot.pin_chat_message(chat_id, message_id, disable_notification=True)
            except BadRequest as error:
                refusal = None if is_already_so(error) else error
            if chat_id > 0:
                self._desks[chat_id].spend(self._clock.monotonic())
            return Delivery(partial(_pin_was_tried, key=board_key, message_id=message_id, refusal=refusal))

    async def _delete(self, chat_id: int, message_id: int) -> bool:
        """Tries to delete the message. Returns whether it is gone."""
        try:
            return await self._bot.delete_message(chat_id, message_id)
        except BadRequest as error:
            return is_message_gone(error)

    @asynccontextmanager
    async def _within_limit(self) -> AsyncIterator[None]:
        """Repeats Telegram's last order to wait, for as long as it holds, so that it need not be asked."""
        if (wait := self._limited_until - self._clock.monotonic()) > 0:
            raise RetryAfter(timedelta(seconds=wait))
        try:
            yield
        except RetryAfter as error:
            self._limited_until = self._clock.monotonic() + seconds_to_wait(error)
            raise


def _pin_was_tried(transaction: Transaction, key: str, message_id: int, refusal: BadRequest | None) -> None:
    board = transaction.snapshot.boards.get(key)
    if board is None or not board.pages or board.pages[0].message_id != message_id:
        return
    is_gone = refusal is not None and is_message_gone(refusal)
    first = replace(board.pages[0], needs_pin=False, digest="" if is_gone else board.pages[0].digest)
    transaction.save_board(replace(board, pages=(first, *board.pages[1:])))
    if is_gone:
        boards.mark(transaction, board)  # its edit fails too, and then it is posted afresh
    elif refusal and says(refusal, "rights", "admin_required"):
        error_handling.group_refused(transaction, board.chat_id, "pin")
    elif refusal:
        error_handling.report_refusal(transaction, board.chat_id, refusal.message)
