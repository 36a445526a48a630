"""The local Telegram, as tests, benchmarks and rehearsals hold it."""

from collections.abc import Callable
from typing import Self

from rehearsal.telegram.account import Account
from rehearsal.telegram.channel import Channel
from rehearsal.telegram.faults import Faults
from rehearsal.telegram.group import Group
from rehearsal.telegram.server import Exchange, Server
from rehearsal.telegram.user import User
from rehearsal.telegram.wire import Json
from rehearsal.telegram.world import World
from scheduling.clock import Clock


class LocalTelegram:
    """Serves one bot while entered. Use it from its event loop's thread only.

    async with LocalTelegram(clock) as telegram:
        bot = Bot(telegram.token, f"{telegram.url}/bot", f"{telegram.url}/file/bot")
        telegram.user(7, "Anna").send("/start")
        updates = await bot.get_updates()
    """

    def __init__(
        self,
        clock: Clock,
        token: str = "123456:LOCAL-token_0123456789abcdefghijklmn",
        username: str = "novuss_bot",
    ) -> None:
        self.token = token
        self.username = username
        self._world = World(clock, Account(int(token.partition(":")[0]), "Bot", username, is_bot=True))
        self.faults = Faults(self._world.updates.end_poll)
        self.traffic: list[Exchange] = []
        self._server = Server(self._world, token, self.faults, self.traffic)
        self._users: dict[int, User] = {}
        self._url: str | None = None

    async def __aenter__(self) -> Self:
        self._url = await self._server.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._server.stop()

    @property
    def url(self) -> str:
        """The server's root, without /bot<token>."""
        if self._url is None:
            raise RuntimeError("The local Telegram has no address until it is entered with `async with`")
        return self._url

    @property
    def on_change(self) -> list[Callable[[], None]]:
        """Listeners, called after any chat or menu changes."""
        return self._world.listeners

    @property
    def limits_enforced(self) -> bool:
        """Whether rate limits apply. Limits on size always do."""
        return self._world.limits.enforced

    @limits_enforced.setter
    def limits_enforced(self, enforced: bool) -> None:
        self._world.limits.enforced = enforced

    @property
    def poll_is_parked(self) -> bool:
        """Whether a getUpdates is waiting, with nothing to deliver."""
        return self._world.updates.poll_is_parked

    @property
    def unconfirmed(self) -> int:
        """How many updates no offset has confirmed yet."""
        return self._world.updates.unconfirmed

    def limit_pins(self, seconds: float) -> None:
        """Refuses all pins and unpins for this long. The size of their flood limit is not published."""
        self._world.limits.limit_pins(seconds)

    def act_as_self_hosted(self, *, is_local: bool = False) -> None:
        """Serves no more files. With `is_local`, getFile gives a path on the server's own disk."""
        self._world.files.are_served = False
        self._world.files.folder = "/var/lib/telegram-bot-api/elsewhere" if is_local else ""

    def push_raw(self, update: Json) -> None:
        """Queues an update as it is, however malformed, under the next id."""
        self._world.updates.push_raw(update)

    def restart_update_ids(self, at: int) -> None:
        """Numbers further updates from `at`, as Telegram does after an idle week."""
        self._world.updates.restart_ids(at)

    def user(
        self,
        id: int,  # noqa: A002
        first_name: str,
        language: str | None = "en",
        username: str | None = None,
    ) -> User:
        """The person with this id, who is made at the first call."""
        if id <= 0:
            raise ValueError(f"A person's id is positive, unlike {id}")
        if id not in self._users:
            user = User(self._world, Account(id, first_name, username, language))
            self._world.add(user.chat)
            self._users[id] = user
        return self._users[id]

    def group(
        self,
        id: int,  # noqa: A002
        title: str,
        *,
        forum: bool = False,
        bot_is_admin: bool = True,
        can_pin: bool = True,
    ) -> Group:
        """The group with this id, which is made at the first call with the bot already in it."""
        if isinstance(known := self._world.chats.get(id), Group):
            return known
        group = Group(self._world, id, title, forum=forum, bot_is_admin=bot_is_admin, can_pin=can_pin)
        self._world.add(group)
        return group

    def channel(self, id: int, title: str) -> Channel:  # noqa: A002
        """The channel with this id, which is made at the first call with the bot as its admin."""
        if isinstance(known := self._world.chats.get(id), Channel):
            return known
        channel = Channel(self._world, id, title)
        self._world.add(channel)
        return channel
