"""Sets the real bot on the rehearsal's stage, with a database of its own in a temporary folder."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app import RunningBot, running_bot
from bot.cli.files import create_from_file
from bot.config import Address, Config
from bot.tournament_file import TournamentFile
from handlers.core.write_path import WritePath
from handlers.students.start import CHECK_IN_PREFIX
from rehearsal import evening
from rehearsal.evening import Evening, Plan
from rehearsal.stage import Stage
from rehearsal.telegram import LocalTelegram
from scheduling.alarm import ClockAlarm
from scheduling.clock import SteppedClock

_HEAD_START = timedelta(hours=12)


@asynccontextmanager
async def staged_evening(
    file: TournamentFile, players: int, seed: int, *, with_foyer: bool = False
) -> AsyncIterator[tuple[Evening, RunningBot]]:
    """The clock starts before the file's deadline, whatever the year."""
    referees = (evening.OWN_REFEREE_ID, *evening.REFEREE_IDS)
    file = file.model_copy(update={"chat": evening.GROUP_CHAT_ID, "topic": None, "referees": referees})
    clock = SteppedClock(min(file.applications_close, file.check_in_opens or file.draw_at) - _HEAD_START)
    with TemporaryDirectory(prefix="novuss-rehearsal-") as folder:
        async with LocalTelegram(clock) as telegram:
            # Every value is given, so that nothing of a real deployment can be picked up.
            config = Config.model_construct(
                token=SecretStr(telegram.token),
                db=Path(folder) / "rehearsal.db",
                organisers=(evening.ORGANISER_ID,),
                api_url=telegram.url,
                http=Address("127.0.0.1", 0) if with_foyer else None,
            )
            async with running_bot(config, clock, ClockAlarm(clock), show_link=print) as bot:
                stage = Stage(telegram, clock, bot)
                telegram.group(evening.GROUP_CHAT_ID, file.name)
                await stage.settle()
                async with WritePath(bot.store, clock).change() as work:
                    code = create_from_file(work, file).seeds.check_in_code
                link = work.scene(None).link(CHECK_IN_PREFIX + code) if file.check_in_by_code else None
                plan = Plan(
                    file.name,
                    file.applications_close,
                    file.check_in_opens,
                    file.draw_at,
                    file.starts_at,
                    link,
                )
                yield Evening(stage, plan, players, seed), bot
