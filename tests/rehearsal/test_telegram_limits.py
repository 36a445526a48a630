import pytest
from telegram.error import RetryAfter

from tests.rehearsal.steps import advance, buttons, take_updates


@pytest.fixture(autouse=True)
def enforce_limits(telegram):
    telegram.limits_enforced = True


async def send(bot, chat_id, times=1):
    for _ in range(times):
        await bot.send_message(chat_id, "News")


async def imposed_wait(call):
    with pytest.raises(RetryAfter) as refusal:
        await call
    return refusal.value.retry_after.total_seconds()


async def test_a_private_chat_takes_a_burst_of_three_and_then_one_a_second(bot, anna, clock):
    await send(bot, anna.id, times=3)
    assert await imposed_wait(send(bot, anna.id)) == 1
    advance(clock, seconds=1)
    await send(bot, anna.id)
    assert await imposed_wait(send(bot, anna.id)) == 1


async def test_a_group_takes_twenty_in_any_minute(telegram, bot, clock):
    club = telegram.group(-5, "Club")
    await send(bot, club.id)
    advance(clock, seconds=45)
    await send(bot, club.id, times=19)
    assert await imposed_wait(send(bot, club.id)) == 15
    advance(clock, seconds=15)
    await send(bot, club.id)
    assert await imposed_wait(send(bot, club.id)) == 45


async def test_the_whole_bot_sends_thirty_in_any_second(telegram, bot, anna, clock):
    for chat_id in (-5, -6):
        await send(bot, telegram.group(chat_id, "Club").id, times=15)
    advance(clock, seconds=0.999)
    assert await imposed_wait(send(bot, anna.id)) == 1
    advance(clock, seconds=0.001)
    await send(bot, anna.id)


async def test_edits_share_the_budget_but_answers_pins_and_menus_are_free(bot, anna):
    sent = await bot.send_message(anna.id, "one")
    await sent.edit_text("two")
    await sent.edit_reply_markup(buttons("Yes"))
    assert await imposed_wait(sent.edit_text("three")) == 1
    anna.press("Yes")
    [update] = await take_updates(bot)
    assert await update.callback_query.answer()
    assert await sent.pin()
    assert await bot.set_my_commands([("help", "Help")])
