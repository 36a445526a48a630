from textwrap import dedent
from zoneinfo import ZoneInfo

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, ReplyKeyboardMarkup
from telegram.error import BadRequest, Forbidden

from tests.rehearsal.steps import advance, buttons, take_updates


async def test_the_same_id_is_the_same_person(telegram, anna):
    assert telegram.user(anna.id, "Anna") is anna


async def test_commands_are_marked_wherever_they_stand(bot, anna):
    anna.send("/log@novuss_bot 🏆 /me 2/1")
    [update] = await take_updates(bot)
    assert list(update.message.parse_entities().values()) == ["/log@novuss_bot", "/me"]
    assert update.effective_user.language_code == "lv"


async def test_forwards_edits_stickers_and_photos_arrive_as_such(bot, anna):
    anna.send("/draw", forwarded=True)
    anna.edit(anna.send("/drwa"), "/draw")
    anna.send_sticker()
    anna.send_photo()
    forward, _, edit, sticker, photo = await take_updates(bot)
    assert forward.message.forward_origin
    assert edit.edited_message.text == "/draw"
    assert sticker.message.sticker
    assert photo.message.photo


async def test_a_press_goes_to_the_newest_message_and_prefers_the_exact_label(bot, anna):
    await bot.send_message(anna.id, "Old", reply_markup=buttons("Win", "Help me"))
    await bot.send_message(anna.id, "New", reply_markup=buttons("Win by default", "Win"))
    anna.press("Win")
    anna.press("Help")
    queries = [update.callback_query for update in await take_updates(bot)]
    assert [(query.message.text, query.data) for query in queries] == [("New", "win"), ("Old", "help me")]


async def test_a_reply_key_sends_its_text_and_a_deep_link_its_payload(bot, anna):
    link = InlineKeyboardButton("Join", url="https://t.me/novuss_bot?start=join_1")
    await bot.send_message(anna.id, "Menu", reply_markup=ReplyKeyboardMarkup([["🎯 My match"]]))
    await bot.send_message(anna.id, "Welcome", reply_markup=InlineKeyboardMarkup([[link]]))
    anna.press("My match")
    anna.press("Join")
    assert [update.message.text for update in await take_updates(bot)] == ["🎯 My match", "/start join_1"]


@pytest.mark.parametrize(
    "url", ["https://t.me/other_bot?start=a", f"https://t.me/novuss_bot?start={'a' * 65}"]
)
async def test_a_link_that_would_not_work_is_reported(anna, url):
    with pytest.raises(ValueError, match=r"does not lead to|up to 64"):
        anna.open_link(url)


async def test_a_missing_button_is_reported_with_what_the_screen_shows(bot, anna):
    await bot.send_message(anna.id, "Ready?", reply_markup=buttons("Yes", "No"))
    with pytest.raises(LookupError, match=r"(?s)no button 'Maybe'.*Ready\?\n\[Yes\] \[No\]"):
        anna.press("Maybe")


async def test_a_press_on_a_deleted_message_carries_no_content(bot, anna):
    await bot.send_message(anna.id, "Ready?")
    message = anna.chat.last
    anna.chat.delete(message)
    anna.press_data("forged", message)
    [update] = await take_updates(bot)
    assert (update.callback_query.data, update.callback_query.message.is_accessible) == ("forged", False)


async def test_the_bot_cannot_write_first(telegram, bot):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(8, "Hello")
    telegram.user(8, "Bob").send("/help", telegram.group(-5, "Club"))
    with pytest.raises(Forbidden, match="bot can't initiate conversation with a user"):
        await bot.send_message(8, "Hello")


async def test_blocking_is_announced_and_bars_the_bot_until_it_is_undone(bot, anna):
    anna.block()
    with pytest.raises(Forbidden, match="bot was blocked by the user"):
        await bot.send_message(anna.id, "Hello")
    anna.unblock()
    await bot.send_message(anna.id, "Hello")
    changes = [update.my_chat_member.new_chat_member.status for update in await take_updates(bot)]
    assert changes == ["kicked", "member"]


async def test_a_deleted_account_is_found_out_only_by_writing(telegram, bot, anna):
    anna.deactivate()
    assert telegram.unconfirmed == 0
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(anna.id, "Hello")


async def test_listeners_see_each_change_once_it_is_made(telegram, bot, anna):
    seen = []
    telegram.on_change.append(lambda: seen.append(anna.chat.messages[-1].text))
    anna.send("one")
    await (await bot.send_message(anna.id, "two")).edit_text("three")
    assert seen == ["one", "two", "three"]


async def test_the_transcript_tells_the_whole_story(bot, anna, clock):
    call = await bot.send_message(anna.id, "Table 3\nAnna – Bob", reply_markup=buttons("Here", "Late"))
    advance(clock, seconds=65)
    anna.press("Here")
    [update] = await take_updates(bot)
    await update.callback_query.answer("Noted")
    await call.edit_text("Playing")
    await bot.send_message(anna.id, "Good luck", disable_notification=True)
    assert anna.chat.transcript(ZoneInfo("Europe/Riga")) == dedent("""\
        --- 2026-03-12 (EET) ---
        18:00:00 Anna #1
                 /start
        18:00:00 Bot #2 🔔
                 Table 3
                 Anna – Bob
                 [Here] [Late]
        18:01:05 Anna taps [Here] on #2
        18:01:05 Bot shows a toast
                 Noted
        18:01:05 Bot edits #2
                 Playing
        18:01:05 Bot #3
                 Good luck""")
