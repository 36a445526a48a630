"""A group, and what its owner can do to the bot in it."""

from rehearsal.telegram.account import Account
from rehearsal.telegram.chat import Chat, ChatMessage
from rehearsal.telegram.text import COMMAND, Text
from rehearsal.telegram.wire import Json, bad_request, forbidden, present
from rehearsal.telegram.world import World

OWNER = Account(999_000_001, "Group owner")
GENERAL_TOPIC = 1

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "is_anonymous": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": False,
    "can_restrict_members": False,
    "can_promote_members": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}
_MUTED_RIGHTS = {
    "can_send_messages": False,
    "can_send_audios": False,
    "can_send_documents": False,
    "can_send_photos": False,
    "can_send_videos": False,
    "can_send_video_notes": False,
    "can_send_voice_notes": False,
    "can_send_polls": False,
    "can_send_other_messages": False,
    "can_add_web_page_previews": False,
    "can_react_to_messages": False,
    "can_edit_tag": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_manage_topics": False,
}


class Group(Chat):
    def __init__(
        self, world: World, chat_id: int, title: str, *, forum: bool, bot_is_admin: bool, can_pin: bool
    ) -> None:
        if chat_id >= 0:
            raise ValueError(f"A group's id is negative, unlike {chat_id}")
        super().__init__(chat_id, title, world.bot, world.clock, world.changed)
        self.forum = forum
        self.type = "supergroup" if forum or str(chat_id).startswith("-100") else "group"
        self.can_pin = can_pin
        self.can_send = True
        self._world = world
        self._promoted = bot_is_admin
        self._kicked = False
        self._successor: Group | None = None
        self._members: set[int] = set()

    @property
    def bot_is_admin(self) -> bool:
        return self._promoted and self.can_send and not self._kicked

    def kick_bot(self) -> None:
        with self._world.changing_membership(self, OWNER, "removes the bot"):
            self._kicked = True

    def add_bot(self) -> None:
        with self._world.changing_membership(self, OWNER, "adds the bot"):
            self._kicked = False

    def set_rights(self, *, can_pin: bool | None = None, can_send: bool | None = None) -> None:
        with self._world.changing_membership(self, OWNER, "changes the bot's rights"):
            self.can_pin = self.can_pin if can_pin is None else can_pin
            self.can_send = self.can_send if can_send is None else can_send

    def upgrade(self, new_id: int) -> "Group":
        """Turns the group into a supergroup: a new chat, in which the old message ids mean nothing."""
        successor = Group(
            self._world, new_id, self.title, forum=False, bot_is_admin=self._promoted, can_pin=self.can_pin
        )
        successor.type = "supergroup"
        successor.can_send = self.can_send
        successor._kicked = self._kicked
        successor._members = set(self._members)
        self._world.add(successor)
        self._successor = successor
        self._announce(f"The group becomes supergroup {new_id}", migrate_to_chat_id=new_id)
        successor._announce(f"The supergroup continues group {self.id}", migrate_from_chat_id=self.id)
        return successor

    def add_topic(self, topic_id: int) -> None:
        if not self.forum:
            raise ValueError(f"{self.title} is not a forum")
        if topic_id <= GENERAL_TOPIC:
            raise ValueError("Topic ids start at 2: the General topic goes without one")
        self.topics.add(topic_id)
        self.record(f"Topic {topic_id} is created")

    def delete_topic(self, topic_id: int) -> None:
        self.topics.remove(topic_id)
        for message in self.messages:
            if message.thread == topic_id:
                self.delete(message)
        self.record(f"Topic {topic_id} is deleted")

    def post(self, message: ChatMessage, keyboard: list[list[str]] | None = None) -> None:
        self._members.add(message.sender.id)
        super().post(message, keyboard)

    def to_json(self) -> Json:
        return present(id=self.id, type=self.type, title=self.title, is_forum=self.forum)

    def membership(self, account: Account) -> Json:
        member = {"status": "member", "user": account.to_json()}
        if account != self.bot:
            return member if account.id in self._members else member | {"status": "left"}
        if self._kicked:
            return member | {"status": "kicked", "until_date": 0}
        pinning = {"can_pin_messages": self.can_pin}
        if not self.can_send:
            restriction = {"status": "restricted", "is_member": True, "until_date": 0}
            return member | restriction | _MUTED_RIGHTS | pinning
        if self.bot_is_admin:
            return member | {"status": "administrator"} | _ADMIN_RIGHTS | pinning
        return member

    def delivers(self, message: ChatMessage) -> bool:
        if self._kicked:
            return False
        if self.bot_is_admin:
            return True
        # Privacy mode. Telegram passes on a bare command only at times, so a bot must not count on it.
        if command := COMMAND.match(message.text):
            return command["bot"] is not None and self._world.is_named(command["bot"])
        replied_to = message.details.get("reply_to_message")
        return replied_to is not None and replied_to["from"]["id"] == self.bot.id

    def check_visible(self) -> None:
        if self._successor:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self._successor.id
            )
        if self._kicked:
            raise forbidden(f"bot was kicked from the {self.type} chat")

    def check_writable(self) -> None:
        self.check_visible()
        if not self.can_send:
            raise bad_request("not enough rights to send text messages to the chat")

    def _announce(self, headline: str, **details: int) -> None:
        """Posts a service message, which reaches a bot in privacy mode too."""
        if not self._kicked:
            self._world.updates.push("message", self.draft(OWNER, Text()).to_json() | details)
        self.record(headline)
