"""Steps that the local Telegram's tests share."""

import asyncio
from datetime import timedelta

from telegram import InlineKeyboardButton, InlineKeyboardMarkup


def advance(clock, **duration):
    clock.move_to(clock.now() + timedelta(**duration))


def buttons(*labels):
    """One row, each button's data being its label in lower case."""
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton(label, callback_data=label.lower()) for label in labels]]
    )


async def take_updates(bot):
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(offset=updates[-1].update_id + 1)
    return updates


async def until(condition):
    async with asyncio.timeout(5):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


async def parked_poll(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: telegram.poll_is_parked)
    return poll
