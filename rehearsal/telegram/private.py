"""The chat between one person and the bot."""

from rehearsal.telegram.account import Account
from rehearsal.telegram.chat import Chat, ChatMessage
from rehearsal.telegram.wire import Json, bad_request, forbidden, present
from rehearsal.telegram.world import World


class PrivateChat(Chat):
    def __init__(self, world: World, person: Account) -> None:
        super().__init__(person.id, person.first_name, world.bot, world.clock, world.changed)
        self.person = person
        self.started = False
        self.blocked = False
        self.deactivated = False

    def to_json(self) -> Json:
        return present(id=self.id, type="private", first_name=self.title, username=self.person.username)

    def membership(self, account: Account) -> Json:
        if account == self.bot and self.blocked:
            return {"status": "kicked", "user": account.to_json(), "until_date": 0}
        status = "member" if account in (self.bot, self.person) else "left"
        return {"status": status, "user": account.to_json()}

    def delivers(self, message: ChatMessage) -> bool:
        return True

    def check_visible(self) -> None:
        if not self.started:
            raise bad_request("chat not found")

    def check_writable(self) -> None:
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")
