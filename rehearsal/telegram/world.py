"""The state that the Bot API and the people share."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rehearsal.telegram.account import Account
from rehearsal.telegram.chat import Chat, Press
from rehearsal.telegram.files import Files
from rehearsal.telegram.limits import RateLimits
from rehearsal.telegram.menus import Menus
from rehearsal.telegram.params import Params
from rehearsal.telegram.updates import Updates
from rehearsal.telegram.wire import bad_request
from scheduling.clock import Clock


class World:
    def __init__(self, clock: Clock, bot: Account) -> None:
        self.clock = clock
        self.bot = bot
        self.updates = Updates(clock)
        self.limits = RateLimits(clock)
        self.files = Files()
        self.menus = Menus()
        self.chats: dict[int, Chat] = {}
        self.open_presses: dict[str, Press] = {}  # by the id of the callback query
        self.query_ids = map(str, itertools.count(4_000_000_001))
        self.listeners: list[Callable[[], None]] = []

    def add(self, chat: Chat) -> None:
        if chat.id in self.chats or chat.id == self.bot.id:
            raise ValueError(f"The id {chat.id} is taken")
        self.chats[chat.id] = chat

    def chat_in(self, params: Params) -> Chat:
        if not params.text("chat_id"):
            raise bad_request("chat_id is empty")
        if chat := self.chats.get(params.integer("chat_id")):
            return chat
        raise bad_request("chat not found")

    def is_named(self, username: str) -> bool:
        """Whether this is the bot's username, in any letter case."""
        return username.lower() == str(self.bot.username).lower()

    def changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    @contextmanager
    def changing_membership(self, chat: Chat, by: Account, deed: str) -> Iterator[None]:
        """Tells the bot if the block changes its standing in the chat."""
        before = chat.membership(self.bot)
        yield
        if (after := chat.membership(self.bot)) != before:
            change = {
                "chat": chat.to_json(),
                "from": by.to_json(),
                "date": int(self.clock.now().timestamp()),
                "old_chat_member": before,
                "new_chat_member": after,
            }
            self.updates.push("my_chat_member", change)
        chat.record(f"{by.first_name} {deed}")
