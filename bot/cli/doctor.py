"""`novuss-bot doctor`: checks what an evening depends on, and says how to mend each fault."""

import asyncio
from collections.abc import AsyncIterator, Iterator

import typer

from bot.config import Config, load_config
from bot.problem import Problem
from bot.receiving.connection_monitor import clock_error
from scheduling.clock import Clock, CorrectedClock, RealClock
from storage.errors import StorageError
from storage.files import check_place
from storage.integrity import check_sound
from storage.snapshot import Role, Snapshot
from storage.store import open_store
from views.language import words_in

Finding = tuple[str, bool, str]  # what was checked, whether it is well, and what was seen or must be done


def doctor() -> None:
    """Check the token, the database, the clock, the time zone, the group chat and the bot's rights in it."""
    faults = []
    for subject, is_well, words in asyncio.run(_examine(load_config())):
        typer.echo(f"{'ok  ' if is_well else 'FAIL'} {subject}: {words}")
        faults += [] if is_well else [f"{subject}: {words}"]
    if faults:
        raise Problem("\n".join(["To mend:", *faults]))


async def _examine(config: Config) -> list[Finding]:
    try:
        snapshot = await _read_database(config)
        findings = [("Database", True, str(config.db.resolve())), *_examine_tournament(config, snapshot)]
    except StorageError as error:
        snapshot, findings = Snapshot(), [("Database", False, str(error))]
    return findings + [finding async for finding in _examine_telegram(config, snapshot)]


async def _read_database(config: Config) -> Snapshot:
    check_place(config.db)
    if not config.db.is_file():
        raise StorageError(
            f"{config.db} does not exist. `novuss-bot run` or `new` makes it; or check NOVUSS_DB."
        )
    check_sound(config.db)
    async with open_store(config.db, RealClock().now()) as store, store.unit_of_work() as unit:
        return unit.snapshot


def _examine_tournament(config: Config, snapshot: Snapshot) -> Iterator[Finding]:
    count = len({*config.organisers, *(person.telegram_id for person in snapshot.staff(Role.ORGANISER))})
    yield (
        "Organisers",
        count > 0,
        str(count or "None. Start `novuss-bot run`, and open the link that it prints."),
    )
    if (tournament := snapshot.tournament) is None:
        yield "Tournament", False, "None. Send /new to the bot, or run `novuss-bot new FILE`."
        return
    settings = tournament.settings
    yield "Tournament", True, f"“{settings.name}” ({tournament.phase})"
    local = RealClock().now().astimezone(settings.zone)
    advice = "If that is wrong, set this computer's clock, or the time zone in /settings."
    yield "Time zone", True, f"{settings.timezone}, where it is {local:%Y-%m-%d %H:%M}. {advice}"
    if settings.chat is None:
        yield (
            "Group chat",
            True,
            "None, so there are no boards. To have them, send /here@NAME_OF_BOT in a group.",
        )


def _examine_clock(clock: Clock) -> Finding:
    if not clock.correction:
        return "Clock", True, "No difference of over a minute from Telegram's was seen"
    error = words_in("en").plain("operations-clock-error", **clock_error(clock.correction))
    return "Clock", False, f"This computer's clock is {error}. The bot goes by Telegram's, but set it right."


async def _examine_telegram(config: Config, snapshot: Snapshot) -> AsyncIterator[Finding]:
    from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

    from bot.telegram_api.connection import connect
    from bot.telegram_api.rights import missing_rights

    chat_id = snapshot.tournament.settings.chat if snapshot.tournament else None
    clock = CorrectedClock(RealClock())
    try:
        async with connect(config.required_token(), config.api_url, clock) as bot:
            yield "Token", True, f"@{bot.username}"
            yield _examine_clock(clock)
            if chat_id:
                lacking = [
                    words_in("en").plain(f"trouble-{right}", bot=bot.username)
                    for right in await missing_rights(bot, chat_id)
                ]
                yield "Group chat", not lacking, " ".join(lacking) or f"{chat_id}; the bot may post and pin"
    except Problem as problem:
        yield "Token", False, str(problem)
    except InvalidToken:
        yield "Token", False, "Telegram refuses it. Copy NOVUSS_TOKEN again from @BotFather."
    except (BadRequest, Forbidden, ChatMigrated) as error:
        yield (
            "Group chat",
            False,
            f"{error.message}. Add the bot to the group, and send /here@NAME_OF_BOT there.",
        )
    except TelegramError as error:
        yield (
            "Telegram",
            False,
            f"No answer from {config.api_url} ({error.message}). Check the network and NOVUSS_API_URL.",
        )
