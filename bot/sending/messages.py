"""Sends and edits screens through the Bot API."""

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyKeyboardMarkup,
    ReplyKeyboardRemove,
)
from telegram.constants import ParseMode

from views.screen import Screen

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


async def send_screen(bot: Bot, chat_id: int, screen: Screen, *, is_silent: bool, topic: int | None) -> int:
    """Sends the screen, and returns the id of its message."""
    message = await bot.send_message(
        chat_id,
        screen.text,
        parse_mode=ParseMode.HTML,
        link_preview_options=_NO_PREVIEW,
        disable_notification=is_silent,
        message_thread_id=topic,
        reply_markup=_buttons(screen) or _keyboard(screen),
    )
    return message.message_id


async def edit_screen(bot: Bot, chat_id: int, message_id: int, screen: Screen) -> None:
    await bot.edit_message_text(
        screen.text,
        chat_id,
        message_id,
        parse_mode=ParseMode.HTML,
        link_preview_options=_NO_PREVIEW,
        reply_markup=_buttons(screen),
    )


def _buttons(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(b.text, url=b.url, callback_data=b.data, style=b.style) for b in row]
        for row in screen.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def _keyboard(screen: Screen) -> ReplyKeyboardMarkup | ReplyKeyboardRemove | None:
    if screen.keyboard:
        return ReplyKeyboardMarkup([[screen.keyboard]], resize_keyboard=True, is_persistent=True)
    return None if screen.keyboard is None else ReplyKeyboardRemove()
