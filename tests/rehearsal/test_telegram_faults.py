import asyncio

import pytest
from telegram.error import NetworkError, RetryAfter, TelegramError, TimedOut

from rehearsal.telegram import Fault
from tests.rehearsal.steps import parked_poll, until


@pytest.mark.parametrize(
    ("fault", "error", "delivered"),
    [
        (Fault.error(429, "Too Many Requests: retry after 7", retry_after=7), RetryAfter, 0),
        (Fault.SERVER_ERROR, NetworkError, 0),
        (Fault.GARBAGE, TelegramError, 0),
        (Fault.DROP, NetworkError, 0),
        (Fault.DROP_AFTER, NetworkError, 1),
    ],
)
async def test_a_fault_fails_one_call_and_the_next_goes_through(telegram, bot, anna, fault, error, delivered):
    telegram.faults.fail_next(fault)
    with pytest.raises(error):
        await bot.send_message(anna.id, "one")
    assert len(anna.chat.from_bot) == delivered
    await bot.send_message(anna.id, "two")


async def test_a_hanging_call_ends_unanswered_when_the_client_gives_up(telegram, bot, anna):
    telegram.faults.fail_next(Fault.HANG)
    with pytest.raises(TimedOut):
        await bot.send_message(anna.id, "one", read_timeout=0.05)
    await until(lambda: telegram.traffic[-1].method == "sendMessage")
    assert (telegram.traffic[-1].status, anna.chat.from_bot) == (0, [])


async def test_a_fault_waits_for_its_method_and_chat(telegram, bot, anna):
    telegram.faults.fail_next(Fault.SERVER_ERROR, method="sendMessage", chat_id=anna.id, times=2)
    await bot.get_chat(anna.id)
    await bot.send_message(telegram.group(-5, "Club").id, "Board")
    for _ in range(2):
        with pytest.raises(NetworkError):
            await bot.send_message(anna.id, "one")
    await bot.send_message(anna.id, "one")


async def test_an_outage_fails_every_call_and_the_parked_poll(telegram, bot):
    poll = await parked_poll(telegram, bot)
    telegram.faults.down = True
    for call in (poll, bot.get_me()):
        with pytest.raises(NetworkError, match="Bad Gateway"):
            await call
    telegram.faults.down = False
    await bot.get_me()


async def test_a_slow_chat_gets_its_message_at_once_and_holds_up_no_other(telegram, bot, anna):
    telegram.faults.latency = 0.02
    telegram.faults.slow_chats[anna.id] = 30
    slow = asyncio.create_task(bot.send_message(anna.id, "one"))
    await until(lambda: anna.chat.from_bot)
    await bot.send_message(telegram.group(-5, "Club").id, "Board")
    assert telegram.traffic[-1].answered - telegram.traffic[-1].arrived >= 0.019
    assert slow.cancel()
    await asyncio.wait([slow])


async def test_random_faults_repeat_with_their_seed(telegram, bot):
    async def statuses(seed):
        telegram.faults.fail_randomly(0.5, seed)
        for _ in range(20):
            await asyncio.gather(bot.get_me(), return_exceptions=True)
        return [exchange.status for exchange in telegram.traffic[-20:]]

    first = await statuses(seed=1)
    assert len(set(first)) > 2
    assert first == await statuses(seed=1) != await statuses(seed=2)


async def test_a_held_send_is_delivered_though_the_client_has_given_up(telegram, bot, anna):
    telegram.faults.fail_next(Fault.held(0.3))
    with pytest.raises(TimedOut):
        await bot.send_message(anna.id, "one", read_timeout=0.05)
    await until(lambda: anna.chat.from_bot)
