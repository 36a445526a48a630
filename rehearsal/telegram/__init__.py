"""A local Telegram: the Bot API over HTTP on loopback, with its limits, its errors and people to talk to.

`local` is the way in. A call travels `server` -> `api` -> `posting` -> `chat`; a person's action travels
`user` -> `updates` -> the bot's poll. `world` holds the state that both sides share.
"""

from rehearsal.telegram.channel import Channel
from rehearsal.telegram.chat import Chat, ChatMessage, Press
from rehearsal.telegram.faults import Fault, Faults
from rehearsal.telegram.files import File
from rehearsal.telegram.group import Group
from rehearsal.telegram.keyboards import Button
from rehearsal.telegram.local import LocalTelegram
from rehearsal.telegram.menus import Command
from rehearsal.telegram.server import Exchange
from rehearsal.telegram.updates import RawUpdate
from rehearsal.telegram.user import User

__all__ = [
    "Button",
    "Channel",
    "Chat",
    "ChatMessage",
    "Command",
    "Exchange",
    "Fault",
    "Faults",
    "File",
    "Group",
    "LocalTelegram",
    "Press",
    "RawUpdate",
    "User",
]
