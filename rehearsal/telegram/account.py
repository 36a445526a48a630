"""A user or a bot, as Telegram shows it."""

from dataclasses import dataclass

from rehearsal.telegram.wire import Json, present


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
