"""What the page can see and do while the real bot runs."""

import asyncio
from collections.abc import Hashable
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from bot.app import RunningBot
from bot.checks import Checks
from bot.config import Address, Config
from bot.control.sharing import Sharing
from bot.health import TELEGRAM
from handlers.app import invitations
from handlers.app.scenes import scene_for
from storage.backup import back_up
from storage.snapshot import Role
from views.control import Finding, Message, Phones, Running
from views.language import Words
from views.scene import Scene


class Live:
    def __init__(self, bot: RunningBot, config: Config) -> None:
        assert bot.web
        assert bot.foyer_url
        assert config.http
        self._bot, self._config, self._foyer_url = bot, config, bot.foyer_url
        self.sharing = Sharing(bot.web, Address(config.http.host, urlsplit(bot.foyer_url).port or 80))
        self._invitation: tuple[str, datetime] | None = None  # the link, and when to replace it
        self._findings: list[Finding] = []
        self._checked: Hashable = None
        self._checking: asyncio.Task[None] | None = None

    async def aclose(self) -> None:
        if self._checking:
            self._checking.cancel()
            await asyncio.wait([self._checking])
        await self.sharing.close()

    async def status(self, words: Words) -> Running:
        await self.sharing.follow_network()
        self._keep_checked(words)
        is_connected = self._bot.health.trouble() is None
        return Running(
            scene=self._scene(),
            is_connected=is_connected,
            troubles=[
                Message("control-no-telegram", why=why)
                if part == TELEGRAM
                else Message("control-trouble", why=f"{part}: {why}")
                for part, why in self._bot.health.troubles.items()
            ],
            organiser_link=await self._organiser_link() if is_connected else None,
            findings=self._findings,
            foyer_url=self._foyer_url,
            phones=Phones(self.sharing.url, self.sharing.choices(), self.sharing.is_by_setting),
        )

    async def backup(self) -> tuple[str, bytes]:
        """Returns a name for the backup, and its content."""
        scene = self._scene()
        with TemporaryDirectory(prefix="novuss-") as folder:
            copy = Path(folder, f"novuss-{scene.now.astimezone(scene.zone):%Y%m%d-%H%M}.db")
            await asyncio.to_thread(back_up, self._bot.store.path, copy, scene.now)
            return copy.name, await asyncio.to_thread(copy.read_bytes)

    def check_again(self) -> None:
        self._checked, self._findings = None, []

    def _scene(self) -> Scene:
        return scene_for(self._bot.store.snapshot, None, self._bot.writer.clock.now())

    def _keep_checked(self, words: Words) -> None:
        """Checks each minute and after a change, in the background since Telegram may be slow."""
        snapshot, minute = self._bot.store.snapshot, self._bot.writer.clock.now().minute
        settings = snapshot.tournament and snapshot.tournament.settings
        facts = (minute, words, settings, len(snapshot.staff(Role.ORGANISER)), self._bot.health.trouble())
        if facts != self._checked and (self._checking is None or self._checking.done()):
            self._checked, self._checking = facts, asyncio.create_task(self._check(words))

    async def _check(self, words: Words) -> None:
        self._findings = await Checks(self._config, words, "page").run(self._bot.store)

    async def _organiser_link(self) -> str | None:
        """Returns the first organiser's link, which is renewed well before it expires."""
        if self._bot.store.snapshot.staff(Role.ORGANISER):
            return None
        if self._invitation is None or self._invitation[1] < self._bot.writer.clock.now():
            async with self._bot.writer.change() as transaction:
                link = invitations.issue(transaction, None, Role.ORGANISER)
                renew_at = transaction.now + invitations.VALID_FOR / 2
            self._invitation = (link, renew_at)
        return self._invitation[0]
