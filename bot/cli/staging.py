"""Sets the real bot on the rehearsal's stage, with a database of its own in a temporary folder."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app import RunningBot, running_bot
from bot.cli.new import create_from_file
from bot.config import Address, Config
from bot.problem import Problem
from bot.tournament_file import TournamentFile
from handlers.core.scenes import scene_for
from handlers.core.write_path import WritePath
from rehearsal import evening
from rehearsal.evening import Evening, Plan
from rehearsal.phones import OWN_STUDENT_ID, Director, OwnEntry, Phase, Server, Situation
from rehearsal.stage import Stage
from rehearsal.telegram import LocalTelegram
from scheduling.alarm import ClockAlarm
from scheduling.clock import SteppedClock
from storage.snapshot import Snapshot
from tournament.state import Tournament
from views.scene import CHECK_IN_PREFIX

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
                    create_from_file(work, file)
                yield Evening(stage, _plan(bot.store.snapshot, clock.now()), players, seed), bot


@asynccontextmanager
async def staged_phones(
    file: TournamentFile, players: int, seed: int, port: int | None
) -> AsyncIterator[tuple[str, RunningBot]]:
    """Yields the page's address while the made-up students are still applying."""
    async with AsyncExitStack() as stack:
        staged, bot = await stack.enter_async_context(staged_evening(file, players, seed, with_foyer=True))
        director = await stack.enter_async_context(direct(staged, bot))
        try:
            url = await stack.enter_async_context(Server(director, bot.foyer_url).serve(port))
        except OSError:
            raise Problem(f"Port {port} cannot be used. Choose another, or leave out --port.") from None
        yield url, bot


def direct(staged: Evening, bot: RunningBot) -> Director:
    return Director(staged, lambda: _situation(bot.store.snapshot, staged.stage.clock.now()))


def _plan(snapshot: Snapshot, now: datetime) -> Plan:
    scene = scene_for(snapshot, None, now)
    settings, code = scene.tournament.settings, scene.tournament.seeds.check_in_code
    return Plan(
        settings.name,
        settings.applications_close,
        settings.check_in_opens,
        settings.draw_at,
        settings.starts_at,
        scene.link(CHECK_IN_PREFIX + code) if settings.check_in_by_code else None,
    )


def _situation(snapshot: Snapshot, now: datetime) -> Situation:
    tournament = snapshot.tournament
    assert tournament
    matches = list(tournament.matches())
    visitor = {person.id for person in snapshot.staff() if person.telegram_id not in evening.REFEREE_IDS}
    return Situation(
        tournament_id=tournament.id,
        plan=_plan(snapshot, now),
        zone=tournament.settings.zone,
        phase=Phase(tournament.phase),
        is_paused=tournament.is_paused,
        matches_running=len(tournament.running),
        matches_done=sum(match.result is not None for match in matches),
        matches_in_all=len(matches),
        own_entry=_own_entry(tournament),
        has_entered_result=any(match.entered and match.entered.by in visitor for match in matches),
    )


def _own_entry(tournament: Tournament) -> OwnEntry | None:
    entry = tournament.entry_of_account(OWN_STUDENT_ID)
    if entry is None or not entry.is_active:
        return None
    match = tournament.running_match_of(entry.number)
    return OwnEntry(
        entry.number, entry.is_accepted, entry in tournament.missing, match.table if match else None
    )
