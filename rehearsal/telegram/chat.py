"""A chat: the messages as they now stand, and the history of how they came to."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo

from rehearsal.telegram.account import Account
from rehearsal.telegram.files import File
from rehearsal.telegram.history import SOUND, Entry, describe_keyboard, write_out
from rehearsal.telegram.keyboards import Button
from rehearsal.telegram.text import Text
from rehearsal.telegram.wire import Json, present
from scheduling.clock import Clock

PIN_CACHED_FOR = 60  # seconds, in a supergroup


@dataclass(eq=False)
class ChatMessage:
    """A message as it now stands. An edit changes this very object."""

    chat: "Chat" = field(repr=False)
    id: int
    at: datetime
    sender: Account
    body: Text
    rows: list[list[Button]] = field(default_factory=list)
    file: File | None = None
    thread: int | None = None
    silent: bool = False
    editable: bool = True
    details: Json = field(default_factory=dict)  # further fields of the API's Message, such as a sticker
    edits: int = 0
    edited_at: datetime | None = None

    @property
    def from_bot(self) -> bool:
        return self.sender == self.chat.bot

    @property
    def text(self) -> str:
        return self.body.plain

    @property
    def html(self) -> str:
        return self.body.to_html()

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]

    def to_json(self) -> Json:
        entities = [entity.to_json() for entity in self.body.entities]
        if self.file:
            content = self.file.message_fields() | present(caption=self.text, caption_entities=entities)
        else:
            content = present(text=self.text, entities=entities)
        chat = self.chat.to_json()
        author = {"sender_chat": chat} if chat["type"] == "channel" else {"from": self.sender.to_json()}
        return {
            "message_id": self.id,
            **author,
            "chat": chat,
            "date": int(self.at.timestamp()),
            **content,
            **self.details,
            **present(
                edit_date=self.edited_at and int(self.edited_at.timestamp()),
                message_thread_id=self.thread,
                is_topic_message=self.thread in self.chat.topics,
                reply_markup=present(inline_keyboard=[[key.to_json() for key in row] for row in self.rows]),
            ),
        }


@dataclass(eq=False)
class Press:
    """A tap on a button. One on a link or a reply key asks the bot nothing, and counts as answered."""

    chat: "Chat" = field(repr=False)
    at: datetime
    answered: bool = False
    answer: str | None = None
    alert: bool = False


def describe(message: ChatMessage) -> list[str]:
    lines = message.text.splitlines()
    if message.file:
        lines.insert(0, f"({'photo' if message.file.is_photo else 'document'}: {message.file.name})")
    if "sticker" in message.details:
        lines.insert(0, "(sticker)")
    return lines + [" ".join(f"[{button.text}]" for button in row) for row in message.rows]


class Chat(ABC):
    def __init__(
        self, chat_id: int, title: str, bot: Account, clock: Clock, changed: Callable[[], None]
    ) -> None:
        self.id = chat_id
        self.title = title
        self.bot = bot
        self.pinned: list[ChatMessage] = []  # in the order of pinning
        self.keyboard: list[list[str]] = []
        self.topics: set[int] = set()
        self.deleted_but_cached: set[int] = set()
        self._clock = clock
        self._changed = changed
        self._message_ids = itertools.count(1)
        self._messages: dict[int, ChatMessage] = {}
        self._history: list[Entry] = []
        self._stale_pin: ChatMessage | None = None
        self._is_stale_until = float("-inf")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.title!r}>"

    @property
    def messages(self) -> list[ChatMessage]:
        return list(self._messages.values())

    @property
    def from_bot(self) -> list[ChatMessage]:
        return [message for message in self._messages.values() if message.from_bot]

    @property
    def last(self) -> ChatMessage:
        """The bot's newest message."""
        for message in reversed(self._messages.values()):
            if message.from_bot:
                return message
        raise LookupError(f"The bot has written nothing to {self.title}")

    @property
    def newest_pin(self) -> ChatMessage | None:
        return max(self.pinned, key=lambda message: message.id, default=None)

    @property
    def cached_pin(self) -> ChatMessage | None:
        """The pin that getChat gives. For a while after the newest has gone, it is that one, or none."""
        return self._stale_pin if self._clock.monotonic() < self._is_stale_until else self.newest_pin

    def find(self, message_id: int) -> ChatMessage | None:
        return self._messages.get(message_id)

    def transcript(self, zone: tzinfo = UTC) -> str:
        return write_out(self._history, zone)

    def draft(self, sender: Account, body: Text) -> ChatMessage:
        """Makes a numbered and dated message, which nobody sees until it is posted."""
        return ChatMessage(self, next(self._message_ids), self._clock.now(), sender, body)

    def post(self, message: ChatMessage, keyboard: list[list[str]] | None = None) -> None:
        self._messages[message.id] = message
        lines = describe(message)
        if keyboard is not None:
            self.keyboard = keyboard
            lines += describe_keyboard(keyboard) or ["(keyboard removed)"]
        topic = f" in topic {message.thread}" if message.thread else ""
        sound = f" {SOUND}" if message.from_bot and not message.silent else ""
        self.record(f"{message.sender.first_name} #{message.id}{topic}{sound}", lines)

    def edit(self, message: ChatMessage, body: Text, rows: list[list[Button]]) -> None:
        message.body, message.rows = body, rows
        message.edits += 1
        message.edited_at = self._clock.now()
        self.record(f"{message.sender.first_name} edits #{message.id}", describe(message))

    def delete(self, message: ChatMessage, *, stays_cached: bool = False) -> None:
        """Deletes a message. With `stays_cached`, calls about it are refused with MESSAGE_ID_INVALID."""
        if self.find(message.id) is not message:
            raise LookupError(f"Message #{message.id} is not in {self.title}")
        del self._messages[message.id]
        if stays_cached:
            self.deleted_but_cached.add(message.id)
        if message in self.pinned:
            self._drop_pin(message, is_still_shown=True)
        self.record(f"#{message.id} is deleted")

    def pin(self, message: ChatMessage, *, silent: bool) -> None:
        if message not in self.pinned:
            self.pinned.append(message)
            self.record(f"#{message.id} is pinned" + ("" if silent else f" {SOUND}"))

    def unpin(self, message: ChatMessage) -> None:
        if message in self.pinned:
            self._drop_pin(message, is_still_shown=False)
            self.record(f"#{message.id} is unpinned")

    def _drop_pin(self, message: ChatMessage, *, is_still_shown: bool) -> None:
        if message is self.newest_pin and self.to_json()["type"] == "supergroup":
            self._stale_pin = message if is_still_shown else None
            self._is_stale_until = self._clock.monotonic() + PIN_CACHED_FOR
        self.pinned.remove(message)

    def record(self, headline: str, lines: Iterable[str] = ()) -> None:
        """Adds to the transcript, and tells the listeners. Every change of a chat goes through here."""
        self._history.append(Entry(self._clock.now(), headline, tuple(lines)))
        self._changed()

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def membership(self, account: Account) -> Json:
        """The account's standing here, as the API's ChatMember."""

    @abstractmethod
    def delivers(self, message: ChatMessage) -> bool:
        """Whether the bot is told of a person's message."""

    @abstractmethod
    def check_visible(self) -> None:
        """Raises Telegram's error unless the bot may look at this chat."""

    @abstractmethod
    def check_writable(self) -> None:
        """Raises Telegram's error unless the bot may write here."""
