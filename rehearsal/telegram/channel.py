"""A channel: its posts have no author but the channel itself, and a bot can only be its admin."""

from rehearsal.telegram.chat import ChatMessage
from rehearsal.telegram.group import OWNER, Group
from rehearsal.telegram.text import Text
from rehearsal.telegram.world import World


class Channel(Group):
    def __init__(self, world: World, chat_id: int, title: str) -> None:
        super().__init__(world, chat_id, title, forum=False, bot_is_admin=True, can_pin=True)
        self.type = "channel"

    def publish(self, text: str) -> ChatMessage:
        """Posts as the channel's owner. The bot hears of it only if it has asked for `channel_post`."""
        message = self.draft(OWNER, Text.typed(text))
        if self.delivers(message):
            self._world.updates.push("channel_post", message.to_json())
        self.post(message)
        return message
