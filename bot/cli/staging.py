"""Sets the real bot on the rehearsal's stage, with a database of its own in a temporary folder."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self
from urllib.parse import urlsplit

from aiohttp.web import Application
from pydantic import SecretStr

from bot.app import RunningBot, running_bot
from bot.cli.earlier_stages import add_earlier_stages
from bot.cli.new import create_from_file
from bot.cli.tournament_file import TournamentFile
from bot.config import Address, Config
from bot.problem import Problem
from handlers.app import invitations
from handlers.app.scenes import scene_for
from handlers.app.write_path import WritePath
from rehearsal import evening
from rehearsal.evening import Evening, Plan
from rehearsal.phones import OWN_STUDENT_ID, Director, OwnEntry, Phase, Server, Situation
from rehearsal.stage import Stage
from rehearsal.telegram import LocalTelegram
from scheduling.alarm import ClockAlarm
from scheduling.clock import RealClock, SteppedClock
from storage.snapshot import Role, Snapshot
from storage.store import Store
from tournament.state import Tournament
from views.scene import CHECK_IN_PREFIX, Scene

_HOST = "127.0.0.1"
_HEAD_START = timedelta(hours=12)


class StagedBot:
    """The bot on the stage. The made-up people keep this one object while the bot in it is restarted."""

    def __init__(self, config: Config, clock: SteppedClock) -> None:
        self._config, self._clock = config, clock
        self._life = AsyncExitStack()
        self.running: RunningBot

    async def __aenter__(self) -> Self:
        bot = running_bot(self._config, self._clock, ClockAlarm(self._clock), show_link=print)
        self.running = await self._life.enter_async_context(bot)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._life.aclose()

    async def restart(self) -> None:
        """Restarts the bot on the same database, with the foyer screen at the same address."""
        if port := urlsplit(self.running.foyer_url or "").port:
            self._config = self._config.model_copy(update={"http": Address(_HOST, port)})
        await self.__aexit__()
        await self.__aenter__()

    @property
    def store(self) -> Store:
        return self.running.store

    @property
    def has_unsent(self) -> bool:
        return self.running.has_unsent

    def is_idle(self, poll_is_parked: bool) -> bool:
        return self.running.is_idle(poll_is_parked)


@asynccontextmanager
async def staged_evening(
    file: TournamentFile | None, players: int, seed: int, *, with_foyer: bool = False
) -> AsyncIterator[tuple[Evening, StagedBot]]:
    """Yields a bot on the stage and the made-up people. With no file, it has staff but no tournament."""
    clock = SteppedClock(_opening_time(file))
    with TemporaryDirectory(prefix="novuss-rehearsal-") as folder:
        async with LocalTelegram(clock) as telegram:
            # Every value is given, so that nothing of a real deployment can be picked up.
            config = Config.model_construct(
                token=SecretStr(telegram.token),
                db=Path(folder) / "rehearsal.db",
                organisers=(evening.ORGANISER_ID,),
                api_url=telegram.url,
                http=Address(_HOST, 0) if with_foyer else None,
            )
            async with StagedBot(config, clock) as bot:
                stage = Stage(telegram, clock, bot)
                telegram.group(evening.GROUP_CHAT_ID, file.name if file else evening.NO_NAME)
                await stage.settle()
                async with WritePath(bot.store, clock).change() as transaction:
                    if file:
                        own_chat = {"chat": evening.GROUP_CHAT_ID, "topic": None, "referees": ()}
                        create_from_file(transaction, file.model_copy(update=own_chat))
                    for referee in (evening.OWN_REFEREE_ID, *evening.REFEREE_IDS):
                        invitations.grant(transaction, referee, Role.REFEREE)
                    staged = Evening(stage, _situation(transaction.snapshot, clock.now()).plan, players, seed)
                    if file:
                        add_earlier_stages(transaction, [student.name for student in staged.students], seed)
                yield staged, bot


@asynccontextmanager
async def staged_phones(
    file: TournamentFile | None, players: int, seed: int, port: int | None
) -> AsyncIterator[tuple[str, StagedBot]]:
    """Yields the page's address while the made-up students are still applying."""
    async with AsyncExitStack() as stack:
        staged, bot = await stack.enter_async_context(staged_evening(file, players, seed, with_foyer=True))
        director = await stack.enter_async_context(direct(staged, bot))
        try:
            url = await stack.enter_async_context(Server(director, bot.running.foyer_url).serve(port))
        except OSError:
            raise Problem(f"Port {port} cannot be used. Choose another, or leave out --port.") from None
        yield url, bot


@asynccontextmanager
async def staged_application(file: TournamentFile, players: int, real_url: str) -> AsyncIterator[Application]:
    """Yields the rehearsal's page for another server to mount, with a link that leads out of it."""
    async with (
        staged_evening(file, players, seed=1, with_foyer=True) as (staged, bot),
        direct(staged, bot) as director,
    ):
        yield Server(director, bot.running.foyer_url, real_url).application()


def direct(staged: Evening, bot: StagedBot) -> Director:
    return Director(staged, lambda: _situation(bot.store.snapshot, staged.stage.clock.now()))


def _opening_time(file: TournamentFile | None) -> datetime:
    """Returns the time at which the rehearsal begins: while the file's applications are still open."""
    if file is None:
        return RealClock().now().replace(second=0, microsecond=0)
    return min(file.applications_close, file.check_in_opens or file.draw_at) - _HEAD_START


def _plan(scene: Scene) -> Plan:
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
    scene, tournament = scene_for(snapshot, None, now), snapshot.tournament
    if tournament is None:
        return Situation(scene.zone)
    matches = list(tournament.matches())
    visitor = {person.id for person in snapshot.staff() if person.telegram_id not in evening.REFEREE_IDS}
    return Situation(
        zone=scene.zone,
        tournament_key=tournament.seeds.lots,
        plan=_plan(scene),
        phase=Phase(tournament.phase),
        is_trial=snapshot.deployment.trial_host is not None,
        is_for_students=tournament.settings.is_for_students,
        has_season=tournament.settings.season is not None,
        has_group_chat=tournament.settings.chat is not None,
        is_paused=tournament.is_paused,
        counts_sets=any(tournament.length_of(match).sets > 1 for match in tournament.running.values()),
        matches_running=len(tournament.running),
        matches_done=sum(match.result is not None for match in matches),
        matches_in_all=tournament.matches_in_all,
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
