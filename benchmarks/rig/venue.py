"""A folder with a database, a local Telegram, and the processes that were started on them."""

import json
import os
import shutil
import sqlite3
import sysconfig
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.rig.process import Process
from benchmarks.rig.waiting import until
from bot.cli.new import create_from_file
from bot.cli.tournament_file import TournamentFile
from handlers.app.transaction import Transaction
from handlers.app.write_path import WritePath
from rehearsal.telegram import LocalTelegram, User
from scheduling.clock import RealClock
from storage.store import open_store

ORGANISER_ID = 100
FIRST_REFEREE_ID = 201
FIRST_STUDENT_ID = 1001
GROUP_CHAT_ID = -1001000000001
FACULTIES = ("BIF", "EEF", "DITF")


class Venue:
    def __init__(self, folder: Path, telegram: LocalTelegram) -> None:
        self.folder, self.telegram = folder, telegram
        self.database = folder / "novuss.db"
        self.processes: list[Process] = []
        self.organiser = self.person(ORGANISER_ID)
        self.referees: list[User] = []
        self.group = telegram.group(GROUP_CHAT_ID, "Novuss")

    def person(self, telegram_id: int) -> User:
        """Someone who has started the bot before, so that it may write to them."""
        user = self.telegram.user(telegram_id, f"User {telegram_id}")
        user.chat.started = True
        return user

    async def make_tournament(self, *, referees: int = 1, **settings: Any) -> None:
        """As `novuss-bot new` does. Unless told otherwise, nothing falls due for a day."""
        tomorrow = datetime.now(UTC) + timedelta(days=1)
        self.referees = [self.person(FIRST_REFEREE_ID + turn) for turn in range(referees)]
        usual = {
            "name": "Novuss",
            "venue": "Foyer",
            "tables": 4,
            "faculties": FACULTIES,
            "chat": GROUP_CHAT_ID,
            "referees": [referee.id for referee in self.referees],
            **dict.fromkeys(("applications_close", "draw_at", "starts_at"), tomorrow),
        }
        async with self.change() as transaction:
            create_from_file(transaction, TournamentFile.model_validate(usual | settings))

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Transaction]:
        """A write from outside the bot, the way the command line makes one."""
        clock = RealClock()
        async with (
            open_store(self.database, clock.now()) as store,
            WritePath(store, clock).change() as transaction,
        ):
            yield transaction

    def query(self, sql: str) -> list[Any]:
        """Read-only, so that it never tidies up after a killed bot."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql).fetchall()

    def execute(self, script: str) -> None:
        with closing(sqlite3.connect(self.database)) as connection:
            connection.executescript(script)

    async def spawn(self, command: Sequence[str], **variables: str) -> Process:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NOVUSS_")}
        environment |= {"NOVUSS_TOKEN": self.telegram.token, "NOVUSS_ORGANISERS": str(ORGANISER_ID)}
        environment |= {"NOVUSS_API_URL": self.telegram.url, **variables}
        self.processes.append(await Process.start(command, self.folder, environment))
        return self.processes[-1]

    async def launch(self, *arguments: str, **variables: str) -> Process:
        program = shutil.which("novuss-bot", path=sysconfig.get_path("scripts"))
        assert program, "novuss-bot is not installed beside this Python"
        return await self.spawn([program, *arguments], **variables)

    async def start_bot(self, **variables: str) -> Process:
        bot = await self.launch("run", **variables)
        await bot.says("Connected as")
        return bot

    async def command(self, *arguments: str) -> str:
        """What a command that must succeed prints."""
        process = await self.launch(*arguments)
        if await process.exit_code() != 0:
            raise RuntimeError(f"novuss-bot {' '.join(arguments)} failed:\n{process.stderr}")
        return process.stdout

    async def export(self) -> Any:
        return json.loads(await self.command("export", "--format", "json"))

    async def all_is_handled(self) -> None:
        await until(lambda: self.telegram.poll_is_parked, "every update to be handled")

    async def all_is_said(self) -> None:
        """Every update is confirmed, and only boards are left to send, which rest between edits."""
        unsent = "SELECT 1 FROM outbox WHERE json_extract(job, '$.kind') != 'board' LIMIT 1"
        await until(lambda: not (self.telegram.unconfirmed or self.query(unsent)), "an empty outbox")


@asynccontextmanager
async def open_venue() -> AsyncIterator[Venue]:
    with TemporaryDirectory(prefix="novuss-") as folder:
        async with LocalTelegram(RealClock()) as telegram:
            venue = Venue(Path(folder), telegram)
            try:
                yield venue
            finally:
                for process in venue.processes:
                    await process.kill()


async def foyer_url(bot: Process) -> str:
    return (await bot.says(r"The foyer screen is at (\S+)\n"))[1]
