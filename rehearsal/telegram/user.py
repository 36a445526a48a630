"""A person with a phone. Every action returns at once: it changes a chat and queues an update."""

import base64
import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

from rehearsal.telegram.account import Account
from rehearsal.telegram.chat import Chat, ChatMessage, Press, describe
from rehearsal.telegram.history import describe_keyboard
from rehearsal.telegram.keyboards import Button
from rehearsal.telegram.menus import Command
from rehearsal.telegram.private import PrivateChat
from rehearsal.telegram.text import Text
from rehearsal.telegram.world import World

# Every anonymous admin of every group writes under this one account.
ANONYMOUS_ADMIN = Account(1087968824, "Group", "GroupAnonymousBot", is_bot=True)

_STRANGER = Account(999_000_002, "Someone else")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")
_ONE_PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="
)
_STICKER = {
    "file_id": "sticker",
    "file_unique_id": "unique-sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
    "emoji": "👍",
}


class User:
    def __init__(self, world: World, account: Account) -> None:
        self.id = account.id
        self.first_name = account.first_name
        self.username = account.username
        self.language = account.language
        self.chat = PrivateChat(world, account)
        self._world = world
        self._account = account

    def __repr__(self) -> str:
        return f"<User {self.id} {self.first_name!r}>"

    @property
    def commands(self) -> list[Command]:
        """The menu in this person's private chat."""
        return self._world.menus.in_private_chat(self.id, self.language or "")

    def set_language(self, language: str) -> None:
        """Changes the app's language. The bot learns of it with this person's next message."""
        self.language = language
        self._account = replace(self._account, language=language)

    def send(
        self,
        text: str,
        chat: Chat | None = None,
        *,
        thread: int | None = None,
        forwarded: bool = False,
        anonymous: bool = False,
        reply_to: ChatMessage | None = None,
    ) -> ChatMessage:
        chat = chat or self.chat
        if anonymous and chat is self.chat:
            raise ValueError("Nobody is anonymous in a private chat")
        message = chat.draft(ANONYMOUS_ADMIN if anonymous else self._account, Text.typed(text))
        message.thread = thread
        if anonymous:
            message.details["sender_chat"] = chat.to_json()
        if forwarded:
            origin = {"type": "user", "date": int(message.at.timestamp()), "sender_user": _STRANGER.to_json()}
            message.details["forward_origin"] = origin
        if reply_to:
            message.details["reply_to_message"] = reply_to.to_json()
        return self._post(message)

    def edit(self, message: ChatMessage, text: str) -> None:
        if message.sender not in (self._account, ANONYMOUS_ADMIN):
            raise ValueError(f"{self.first_name} did not write message #{message.id}")
        message.chat.edit(message, Text.typed(text), [])
        if message.chat.delivers(message):
            self._world.updates.push("edited_message", message.to_json())

    def react(self, message: ChatMessage) -> None:
        """Reacts to a message. The bot may get that as an edit, with neither a new text nor `edit_date`."""
        if not message.from_bot and message.chat.delivers(message):
            self._world.updates.push("edited_message", message.to_json())
        message.chat.record(f"{self.first_name} reacts to #{message.id}")

    def send_sticker(self) -> ChatMessage:
        message = self.chat.draft(self._account, Text())
        message.details["sticker"] = _STICKER
        return self._post(message)

    def send_photo(self, *, caption: str = "") -> ChatMessage:
        return self._send_file("photo.png", _ONE_PIXEL, caption, is_photo=True)

    def send_document(self, name: str, content: bytes, *, caption: str = "") -> ChatMessage:
        return self._send_file(name, content, caption, is_photo=False)

    def open_link(self, url: str) -> ChatMessage:
        if not self._leads_to_bot(url):
            raise ValueError(f"{url} does not lead to @{self._world.bot.username}")
        payload = parse_qs(urlsplit(url).query).get("start", [""])[0]
        if not _PAYLOAD.fullmatch(payload):
            raise ValueError(f"A deep link carries up to 64 of A-Za-z0-9_-, which {payload!r} is not")
        return self.send(f"/start {payload}")

    def press(self, label: str, message: ChatMessage | None = None) -> Press:
        """Taps a button of this message, or else of the newest one that has it, or else a reply key."""
        messages = [message] if message else self.chat.messages
        for candidate in reversed(messages):
            buttons = candidate.buttons
            if (index := _match(label, [button.text for button in buttons])) is not None:
                return self._tap(buttons[index], candidate)
        keyboard = [] if message else self.chat.keyboard
        keys = [key for row in keyboard for key in row]
        if (index := _match(label, keys)) is not None:
            return Press(self.chat, self.send(keys[index]).at, answered=True)
        screen = [f"{shown.sender.first_name}: " + "\n".join(describe(shown)) for shown in messages[-3:]]
        problem = f"{self.first_name} sees no button {label!r}. The screen shows:"
        raise LookupError("\n\n".join([problem, *screen, *describe_keyboard(keyboard)]))

    def press_data(self, data: str, message: ChatMessage) -> Press:
        """Sends any callback data, as a stale screen or a modified client can."""
        return self._query(data, message, shown_as=f"data {data!r}")

    def block(self) -> None:
        with self._world.changing_membership(self.chat, self._account, "blocks the bot"):
            self.chat.blocked = True

    def unblock(self) -> None:
        with self._world.changing_membership(self.chat, self._account, "unblocks the bot"):
            self.chat.blocked = False

    def deactivate(self) -> None:
        """Deletes the account, of which a bot learns only by failing to write."""
        self.chat.deactivated = True
        self.chat.record(f"{self.first_name} deletes the account")

    def _send_file(self, name: str, content: bytes, caption: str, *, is_photo: bool) -> ChatMessage:
        message = self.chat.draft(self._account, Text.typed(caption))
        message.file = self._world.files.add(name, content, is_photo=is_photo)
        return self._post(message)

    def _post(self, message: ChatMessage) -> ChatMessage:
        if message.chat is self.chat:
            self.chat.started = True
            if self.chat.blocked:  # a phone offers no way to write but "Restart bot"
                self.unblock()
        if message.chat.delivers(message):
            self._world.updates.push("message", message.to_json())
        message.chat.post(message)
        return message

    def _tap(self, button: Button, message: ChatMessage) -> Press:
        if button.data:
            return self._query(button.data, message, shown_as=f"[{button.text}]")
        message.chat.record(f"{self.first_name} taps [{button.text}] on #{message.id}")
        if button.url and self._leads_to_bot(button.url):
            self.open_link(button.url)
        return Press(message.chat, self._world.clock.now(), answered=True)

    def _query(self, data: str, message: ChatMessage, shown_as: str) -> Press:
        chat, query_id = message.chat, next(self._world.query_ids)
        press = self._world.open_presses[query_id] = Press(chat, self._world.clock.now())
        inaccessible = {"chat": chat.to_json(), "message_id": message.id, "date": 0}
        query = {
            "id": query_id,
            "from": self._account.to_json(),
            "message": message.to_json() if chat.find(message.id) else inaccessible,
            "chat_instance": str(chat.id),
            "data": data,
        }
        self._world.updates.push("callback_query", query)
        chat.record(f"{self.first_name} taps {shown_as} on #{message.id}")
        return press

    def _leads_to_bot(self, url: str) -> bool:
        link = urlsplit(url if "://" in url else f"https://{url}")
        return link.netloc in ("t.me", "telegram.me") and self._world.is_named(link.path.strip("/"))


def _match(label: str, texts: Sequence[str]) -> int | None:
    """The index of the text that equals the label, or else of the first that contains it."""
    if label in texts:
        return texts.index(label)
    return next((index for index, text in enumerate(texts) if label in text), None)
