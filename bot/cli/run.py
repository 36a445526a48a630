"""`novuss-bot run`: runs the bot until it is stopped."""

import asyncio
import gc
import logging
from typing import Annotated

import typer

from bot.cli.database import announce_if_new
from bot.cli.rehearse import rehearse
from bot.cli.signals import limit_the_stop, stop_signal
from bot.config import Config, load_config
from bot.logs import log_to_stderr
from bot.problem import Problem
from storage.errors import StorageError

OWN_FAULT = 70  # the exit code after a crash, which tells a service manager that a restart may help

log = logging.getLogger(__name__)


def run(
    or_rehearse: Annotated[
        bool, typer.Option("--or-rehearse", help="With no token, start the rehearsal.")
    ] = False,
) -> None:
    """Run the bot until Ctrl-C."""
    config = load_config()
    if or_rehearse and config.token is None:
        typer.echo(
            "NOVUSS_TOKEN is not set, so this is a rehearsal on a local Telegram. See docs/organisers.md."
        )
        rehearse()
        return
    log_to_stderr(config.required_token())
    announce_if_new(config.db)
    try:
        asyncio.run(_run(config))
    except (Problem, StorageError, OSError):
        raise
    except Exception:
        log.exception("The bot stopped on a fault of its own")  # through the formatter that hides the token
        raise typer.Exit(OWN_FAULT) from None


async def _run(config: Config) -> None:
    with stop_signal() as stop:
        from bot.app import running_bot
        from scheduling.alarm import SchedulerAlarm
        from scheduling.clock import CorrectedClock, RealClock

        async with running_bot(config, CorrectedClock(RealClock()), SchedulerAlarm(), show_link) as bot:
            tournament = bot.store.snapshot.tournament
            about = (
                f"“{tournament.settings.name}” ({tournament.phase})" if tournament else "no tournament yet"
            )
            log.info("Started on %s: %s", config.db.resolve(), about)
            gc.freeze()  # else each full collection walks all that was imported, and stalls the loop
            bot.task.add_done_callback(lambda _: stop.set())
            await stop.wait()
            if bot.task.done():
                bot.task.result()
            limit_the_stop()
    log.info("Stopped")


def show_link(link: str) -> None:
    typer.echo(f"There is no organiser yet. Open this one-time link in Telegram to become one:\n{link}")
