"""Fetches a file that was sent in a chat."""

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken


class NotServed(Exception):
    """The Bot API server has the file, but does not hand it over. A self-hosted one never does."""


async def download(bot: Bot, file_id: str) -> bytes:
    file = await bot.get_file(file_id)
    try:
        return bytes(await file.download_as_bytearray())
    except (BadRequest, Forbidden, InvalidToken, OSError):  # the library takes a file's 404 for a bad token
        raise NotServed from None
