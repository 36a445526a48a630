"""Takes a token from the page: finds it in what was pasted, tries it at Telegram, and saves it."""

import re
from pathlib import Path

from dotenv import set_key
from telegram.error import InvalidToken, TelegramError

from bot.config import ENV_FILE, make_private
from bot.telegram_api.probe import probe
from views.control import Message

_TOKEN = re.compile(r"\d{5,}:[\w-]{20,}", re.ASCII)


class NotTaken(Exception):
    """The token was not saved. The message says why, and never repeats what was pasted."""

    def __init__(self, message: Message) -> None:
        self.message = message


async def take_token(pasted: str, api_url: str) -> str:
    """Returns the token, once it is saved. All of @BotFather's message may be pasted."""
    found = _TOKEN.search(pasted)
    if found is None:
        raise NotTaken(Message("control-token-malformed"))
    try:
        async with probe(found[0], api_url):
            _save(found[0])
    except InvalidToken:
        raise NotTaken(Message("control-token-refused")) from None
    except TelegramError:
        raise NotTaken(Message("control-token-no-network")) from None
    except OSError as error:
        raise NotTaken(Message("control-token-not-saved", why=f"{Path.cwd()}: {error.strerror}")) from None
    return found[0]


def _save(token: str) -> None:
    make_private(ENV_FILE)
    set_key(ENV_FILE.resolve(), "NOVUSS_TOKEN", token, quote_mode="never")
