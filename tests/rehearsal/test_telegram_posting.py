import struct

import pytest
from telegram import (
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    CopyTextButton,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    ReplyKeyboardMarkup,
    ReplyKeyboardRemove,
)
from telegram.error import BadRequest

from rehearsal.telegram import Button
from rehearsal.telegram.files import MAX_DOWNLOAD, MAX_PHOTO
from tests.rehearsal.steps import advance, buttons, take_updates

KEY = InlineKeyboardButton("A", callback_data="a")


def png_header(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


async def test_buttons_keep_their_data_link_and_style(bot, anna):
    markup = InlineKeyboardMarkup(
        [
            [InlineKeyboardButton("Yes", callback_data="ā" * 32, style="success")],
            [InlineKeyboardButton("Link", url="https://t.me/novuss_bot")],
            [InlineKeyboardButton("Copy", copy_text=CopyTextButton("code"))],
        ]
    )
    assert (await bot.send_message(anna.id, "Ready?", reply_markup=markup)).reply_markup == markup
    assert anna.chat.last.buttons == [
        Button("Yes", data="ā" * 32, style="success"),
        Button("Link", url="https://t.me/novuss_bot"),
        Button("Copy", copy_text="code"),
    ]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[InlineKeyboardButton("A", callback_data="ā" * 33)]], "Button_data_invalid"),
        ([[InlineKeyboardButton("A")]], "text buttons are unallowed"),
        ([[InlineKeyboardButton("", callback_data="a")]], "non-empty"),
        ([[InlineKeyboardButton("A", url="nowhere")]], "is invalid"),
        ([[InlineKeyboardButton("A", callback_data="a", style="pink")]], "invalid button style"),
        ([[KEY] * 9], "markup is too long"),
        ([[KEY]] * 101, "markup is too long"),
        ([[InlineKeyboardButton("A" * 20, callback_data="a" * 20)]] * 99, "markup is too long"),
    ],
)
async def test_an_impossible_keyboard_is_refused(bot, anna, rows, reason):
    with pytest.raises(BadRequest, match=reason):
        await bot.send_message(anna.id, "Ready?", reply_markup=InlineKeyboardMarkup(rows))
    assert anna.chat.from_bot == []


async def test_a_reply_keyboard_stays_until_it_is_removed(bot, anna):
    await bot.send_message(anna.id, "Menu", reply_markup=ReplyKeyboardMarkup([["Me", "Tables"]]))
    await bot.send_message(anna.id, "News")
    assert anna.chat.keyboard == [["Me", "Tables"]]
    await bot.send_message(anna.id, "Bye", reply_markup=ReplyKeyboardRemove())
    assert anna.chat.keyboard == []


async def test_an_edit_must_change_something_and_drops_buttons_it_does_not_repeat(bot, anna):
    sent = await bot.send_message(anna.id, "Ready?", reply_markup=buttons("Yes"))
    with pytest.raises(BadRequest, match="Message is not modified"):
        await sent.edit_text("Ready? ", reply_markup=buttons("Yes"))
    await sent.edit_reply_markup(buttons("No"))
    await sent.edit_text("Done")
    assert (anna.chat.last.text, anna.chat.last.buttons, anna.chat.last.edits) == ("Done", [], 2)


async def test_a_persons_message_or_one_with_a_reply_keyboard_cannot_be_edited(bot, anna):
    menu = await bot.send_message(anna.id, "Menu", reply_markup=ReplyKeyboardMarkup([["Me"]]))
    for message_id in (anna.send("hello").id, menu.id):
        with pytest.raises(BadRequest, match="can't be edited"):
            await bot.edit_message_text("New", anna.id, message_id)


async def test_a_message_can_be_deleted_for_48_hours(bot, anna, clock):
    first, second = await bot.send_message(anna.id, "one"), await bot.send_message(anna.id, "two")
    await first.delete()
    with pytest.raises(BadRequest, match="Message to edit not found"):
        await first.edit_text("three")
    advance(clock, hours=49)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await second.delete()


async def test_a_press_is_answered_once_briefly_and_in_time(bot, anna, clock):
    await bot.send_message(anna.id, "Ready?", reply_markup=buttons("Yes"))
    press, late = anna.press("Yes"), anna.press("Yes")
    query, late_query = (update.callback_query for update in await take_updates(bot))
    with pytest.raises(BadRequest, match="Message_too_long"):
        await query.answer("a" * 201)
    await query.answer("Noted", show_alert=True)
    with pytest.raises(BadRequest, match="Query is too old"):
        await query.answer()
    advance(clock, seconds=151)
    with pytest.raises(BadRequest, match="Query is too old"):
        await late_query.answer()
    assert (press.answered, press.answer, press.alert, late.answered) == (True, "Noted", True, False)


async def test_a_document_arrives_whole_and_can_be_sent_again_by_its_id(bot, anna):
    sent = await bot.send_document(
        anna.id, b"%PDF\r\n", "<b>1</b>", parse_mode="HTML", filename="Bērziņš 1.pdf"
    )
    assert (sent.caption, sent.document.mime_type) == ("1", "application/pdf")
    await bot.send_document(anna.id, sent.document.file_id)
    file = anna.chat.last.file
    assert (file.name, file.content, file.is_photo) == ("Bērziņš 1.pdf", b"%PDF\r\n", False)


async def test_a_photo_has_limits_on_its_caption_shape_and_size(bot, anna):
    sent = await bot.send_photo(anna.id, png_header(800, 600), "a" * 1024)
    assert (sent.photo[0].width, anna.chat.last.file.is_photo) == (800, True)
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(anna.id, png_header(800, 600), "a" * 1025)
    with pytest.raises(BadRequest, match="Photo_invalid_dimensions"):
        await bot.send_photo(anna.id, png_header(9000, 1001))
    with pytest.raises(BadRequest, match="too big for a photo"):
        await bot.send_photo(anna.id, bytes(MAX_PHOTO + 1))


async def test_a_persons_document_can_be_downloaded_up_to_20_megabytes(bot, anna):
    anna.send_document("players.csv", b"name\nAnna\n")
    anna.send_document("film.mp4", bytes(MAX_DOWNLOAD + 1))
    sheet, film = (update.message.document for update in await take_updates(bot))
    assert await (await sheet.get_file()).download_as_bytearray() == b"name\nAnna\n"
    with pytest.raises(BadRequest, match="File is too big"):
        await film.get_file()


async def test_a_person_sees_the_menu_of_the_narrowest_scope_in_their_language(telegram, bot, anna):
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("help", "Palīdzība")], BotCommandScopeAllPrivateChats(), "lv")
    await bot.set_my_commands([("draw", "Draw")], BotCommandScopeChat(anna.id))
    assert anna.commands == [("draw", "Draw")]
    await bot.delete_my_commands(BotCommandScopeChat(anna.id))
    assert anna.commands == [("help", "Palīdzība")]
    assert telegram.user(8, "Bob").commands == [("help", "Help")]
    assert [command.description for command in await bot.get_my_commands()] == ["Help"]


async def test_a_menu_needs_valid_names_and_a_chat_that_the_bot_knows(telegram, bot):
    with pytest.raises(BadRequest, match="Bot_command_invalid"):
        await bot.set_my_commands([("no-show", "Absent")])
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.set_my_commands([("draw", "Draw")], BotCommandScopeChat(telegram.user(8, "Bob").id))


async def test_descriptions_have_their_limits(bot):
    assert await bot.set_my_description("a" * 512, "lv")
    assert await bot.set_my_short_description("a" * 120)
    with pytest.raises(BadRequest):
        await bot.set_my_description("a" * 513)
    with pytest.raises(BadRequest):
        await bot.set_my_short_description("a" * 121)
