"""A message in a chat, and a tap on one of its buttons."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from rehearsal.telegram.files import File
from rehearsal.telegram.keyboards import Button
from rehearsal.telegram.text import Text
from rehearsal.telegram.wire import Json, present

if TYPE_CHECKING:
    from rehearsal.telegram.chat import Chat


@dataclass(frozen=True)
class Account:
    id: int
    first_name: str
    username: str | None = None
    language: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        required = {"id": self.id, "is_bot": self.is_bot, "first_name": self.first_name}
        return required | present(username=self.username, language_code=self.language)


@dataclass(eq=False)
class ChatMessage:
    """Live: an edit changes this very object."""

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
    """A tap that asks the bot nothing, on a link or a reply key, counts as answered at once."""

    chat: "Chat" = field(repr=False)
    at: datetime
    answered: bool = False
    answer: str | None = None
    alert: bool = False
