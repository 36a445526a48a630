"""Checks what an evening depends on, and says how to mend each fault, for `doctor` and the control page."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Literal

from bot.config import Config
from bot.problem import Problem
from bot.receiving.connection_monitor import clock_error
from scheduling.clock import Clock, CorrectedClock, RealClock
from storage.errors import StorageError
from storage.files import check_place
from storage.integrity import check_sound
from storage.snapshot import Role, Snapshot
from storage.store import Store, open_store
from views.control import Finding
from views.language import Words

Medium = Literal["terminal", "page"]  # a remedy for the page names no command


class Checks:
    def __init__(self, config: Config, words: Words, medium: Medium) -> None:
        self._config, self._words, self._medium = config, words, medium

    async def run(self, store: Store | None = None) -> list[Finding]:
        """Makes all the checks. Without a running bot's store, it opens the database itself."""
        try:
            snapshot = await self._read_database(store)
            database = self._found("check-database", True, str(self._config.db.resolve()))
            findings = [database, *self._tournament(snapshot)]
        except StorageError as error:
            snapshot, findings = Snapshot(), [self._found("check-database", False, str(error))]
        return findings + [finding async for finding in self._telegram(snapshot)]

    async def _read_database(self, store: Store | None) -> Snapshot:
        path = self._config.db
        if store:  # `check_place` would open the file, and so drop the bot's locks on it
            await asyncio.to_thread(check_sound, path)
            return store.snapshot
        check_place(path)
        if not path.is_file():
            raise StorageError(
                f"{path} does not exist. `novuss-bot run` or `new` makes it; or check NOVUSS_DB."
            )
        check_sound(path)
        async with open_store(path, RealClock().now()) as opened, opened.unit_of_work() as unit:
            return unit.snapshot

    def _tournament(self, snapshot: Snapshot) -> Iterator[Finding]:
        appointed = (person.telegram_id for person in snapshot.staff(Role.ORGANISER))
        count = len({*self._config.organisers, *appointed})
        yield self._found("check-organisers", count > 0, str(count or self._say("check-no-organiser")))
        if (tournament := snapshot.tournament) is None:
            yield self._found("check-tournament", False, self._say("check-no-tournament"))
            return
        settings = tournament.settings
        named = self._say("check-tournament-is", name=settings.name, phase=tournament.phase.value)
        yield self._found("check-tournament", True, named)
        local = f"{RealClock().now().astimezone(settings.zone):%Y-%m-%d %H:%M}"
        yield self._found("check-zone", True, self._say("check-zone-is", zone=settings.timezone, time=local))
        if settings.chat is None:
            yield self._found("check-group", True, self._say("check-no-group", bot=_username(snapshot)))

    def _clock(self, clock: Clock) -> Finding:
        if not clock.last_difference:
            return self._found("check-clock", True, self._say("check-clock-right"))
        error = self._say("operations-clock-error", **clock_error(clock.last_difference))
        return self._found("check-clock", False, self._say("check-clock-wrong", error=error))

    async def _telegram(self, snapshot: Snapshot) -> AsyncIterator[Finding]:
        from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

        from bot.telegram_api.probe import probe
        from bot.telegram_api.rights import missing_rights

        config, clock = self._config, CorrectedClock(RealClock())
        chat_id = snapshot.tournament.settings.chat if snapshot.tournament else None
        try:
            async with probe(config.required_token(), config.api_url, clock) as bot:
                yield self._found("check-token", True, f"@{bot.username}")
                yield self._clock(clock)
                if chat_id:
                    rights = await missing_rights(bot, chat_id)
                    lacking = [self._say(f"trouble-{right}", bot=bot.username) for right in rights]
                    seen = " ".join(lacking) or self._say("check-group-works", chat=str(chat_id))
                    yield self._found("check-group", not lacking, seen)
        except Problem as problem:
            yield self._found("check-token", False, str(problem))
        except InvalidToken:
            yield self._found("check-token", False, self._say("check-token-refused"))
        except (BadRequest, Forbidden, ChatMigrated) as error:
            lost = self._say("check-group-lost", error=error.message, bot=_username(snapshot))
            yield self._found("check-group", False, lost)
        except TelegramError as error:
            silent = self._say("check-no-answer", url=config.api_url, error=error.message)
            yield self._found("check-telegram", False, silent)

    def _found(self, subject_key: str, is_well: bool, seen: str) -> Finding:
        return Finding(self._words.plain(subject_key), is_well, seen)

    def _say(self, key: str, **values: object) -> str:
        return self._words.html(key, medium=self._medium, **values).striptags()


def _username(snapshot: Snapshot) -> str:
    return snapshot.deployment.bot_username or "NAME_OF_BOT"
