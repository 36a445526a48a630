import asyncio
import time

import pytest
from telegram.error import Conflict, NetworkError

from tests.rehearsal.steps import advance, buttons, parked_poll, take_updates, until


async def test_an_update_is_delivered_until_an_offset_confirms_it(telegram, bot, anna):
    anna.send("one")
    anna.send("two")
    [first] = await bot.get_updates(limit=1)
    assert len(await bot.get_updates()) == telegram.unconfirmed == 2
    [second] = await bot.get_updates(offset=first.update_id + 1)
    assert (second.message.text, telegram.unconfirmed) == ("two", 1)


async def test_a_negative_offset_keeps_only_the_newest_updates(bot, anna):
    anna.send("one")
    anna.send("two")
    assert [update.message.text for update in await bot.get_updates(offset=-1)] == ["two"]


async def test_a_poll_stops_being_parked_the_moment_an_update_is_queued(telegram, bot, anna):
    poll = await parked_poll(telegram, bot)
    anna.send("hello")
    assert not telegram.poll_is_parked
    assert [update.message.text for update in await poll] == ["hello"]


async def test_a_poll_times_out_in_real_seconds_while_the_clock_stands_still(bot):
    assert await bot.get_updates(timeout=1) == ()


async def test_a_newer_poll_ends_the_older_one(telegram, bot):
    older = await parked_poll(telegram, bot)
    await bot.get_updates()
    with pytest.raises(Conflict, match="terminated by other getUpdates request"):
        await older


async def test_a_client_that_hangs_up_is_no_longer_parked(telegram, bot):
    poll = await parked_poll(telegram, bot)
    poll.cancel()
    await asyncio.wait([poll])
    await until(lambda: not telegram.poll_is_parked)


async def test_closing_does_not_wait_for_a_parked_poll(telegram, bot):
    poll = await parked_poll(telegram, bot)
    began = time.monotonic()
    await telegram.__aexit__(None, None, None)
    assert time.monotonic() - began < 2
    with pytest.raises(NetworkError):
        await poll


async def test_a_webhook_bars_polling_and_its_deletion_keeps_the_updates(telegram, bot, anna):
    poll = await parked_poll(telegram, bot)
    await bot.set_webhook("https://example.invalid/hook")
    with pytest.raises(Conflict, match="terminated by setWebhook"):
        await poll
    anna.send("hello")
    with pytest.raises(Conflict, match="while webhook is active"):
        await bot.get_updates()
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count) == ("https://example.invalid/hook", 1)
    await bot.delete_webhook()
    assert len(await bot.get_updates()) == 1


async def test_a_press_waits_150_seconds_and_a_message_24_hours(telegram, bot, anna, clock):
    await bot.send_message(anna.id, "Ready?", reply_markup=buttons("Yes"))
    anna.press("Yes")
    anna.send("hello")
    advance(clock, seconds=150)
    assert telegram.unconfirmed == 2
    advance(clock, seconds=1)
    assert [update.message.text for update in await bot.get_updates()] == ["hello"]
    advance(clock, hours=24)
    assert await bot.get_updates() == ()


async def test_the_choice_of_allowed_updates_outlasts_the_call_that_made_it(bot, anna):
    await bot.get_updates(allowed_updates=["message"])
    await bot.get_updates()
    anna.edit(anna.send("one"), "two")
    assert [update.message.text for update in await bot.get_updates()] == ["one"]


async def test_an_offset_from_before_the_ids_restarted_confirms_nothing(telegram, bot, anna):
    anna.send("before")
    [before] = await take_updates(bot)
    telegram.restart_update_ids(5)
    anna.send("after")
    assert [update.update_id for update in await bot.get_updates(offset=before.update_id + 1)] == [5]
    with pytest.raises(RuntimeError, match="still unconfirmed"):
        telegram.restart_update_ids(1)


async def test_a_raw_update_arrives_as_it_was_pushed(telegram, bot):
    telegram.push_raw({"novelty": 1})
    [update] = await bot.get_updates()
    assert update.api_kwargs == {"novelty": 1}
