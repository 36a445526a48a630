"""`novuss-bot start`: runs the bot from a page in the browser. start.py and `make run` end here."""

import asyncio
import gc
import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer
from filelock import FileLock, Timeout

from bot.cli.database import announce_if_new
from bot.cli.desktop import open_in_browser
from bot.cli.examples import example_file
from bot.cli.rehearse import USUAL_PLAYERS
from bot.cli.run import show_link
from bot.cli.signals import limit_the_stop, stop_signal
from bot.config import Config, load_config, make_private
from bot.logs import log_to_stderr
from bot.problem import Problem

LOCK_FILE = Path(".start.lock")
LINK_FILE = Path(".start.link")  # how a second start finds the page, after its tab was closed
PATIENCE = 30  # seconds for which a second start waits for the first one's link
BROWSER_PATIENCE = 3


def start(
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the page's link.")] = False,
) -> None:
    """Run the bot from a page in your browser. With no token yet, the page begins with a rehearsal."""
    config, lock = load_config(), FileLock(LOCK_FILE)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        link = _link_of_running_copy()
        typer.echo(f"It is running already. Its page is at {link}")
        if not no_open:
            open_in_browser(link, patience=BROWSER_PATIENCE)
        return
    try:
        LINK_FILE.unlink(missing_ok=True)
        asyncio.run(_serve(config, opens_browser=not no_open))
    finally:
        LINK_FILE.unlink(missing_ok=True)
        lock.release()


def _link_of_running_copy() -> str:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if LINK_FILE.is_file() and (link := LINK_FILE.read_text(encoding="ascii")):
            return link
        time.sleep(0.1)
    raise Problem("Another copy runs in this folder, but it has no page. Close its window, and start again.")


async def _serve(config: Config, *, opens_browser: bool) -> None:
    with stop_signal() as stop:
        from bot.control.server import FROM_REHEARSAL, ControlPage
        from bot.control.session import Session

        session, stopping = Session(config, stop), asyncio.create_task(_limit_once_set(stop))
        async with AsyncExitStack() as rehearsing:
            rehearsal = None
            if config.token is None:
                from bot.cli.staging import staged_application

                staged = staged_application(example_file(), USUAL_PLAYERS, FROM_REHEARSAL)
                rehearsal = await rehearsing.enter_async_context(staged)
            async with ControlPage(session, rehearsal).serve() as link:
                _hand_over(link, is_rehearsal=rehearsal is not None, opens_browser=opens_browser)
                if rehearsal is not None:
                    await session.wait()
                    await rehearsing.aclose()
                gc.freeze()  # else each full collection walks all that was imported, and stalls the loop
                await session.run(_announce, show_link)
        await stopping
    typer.echo("Stopped.")


def _hand_over(link: str, *, is_rehearsal: bool, opens_browser: bool) -> None:
    make_private(LINK_FILE)
    LINK_FILE.write_text(link, encoding="ascii")
    what = "There is no token yet, so this is a rehearsal. It" if is_rehearsal else "The bot's page"
    typer.echo(f"{what} is at {link}\nKeep that link to yourself, and this window open. Ctrl-C stops it.")
    if opens_browser:
        open_in_browser(link)


def _announce(config: Config) -> None:
    """Begins the log only now, so that the rehearsal's bot is not taken for the real one."""
    log_to_stderr(config.required_token())
    announce_if_new(config.db)


async def _limit_once_set(stop: asyncio.Event) -> None:
    await stop.wait()
    limit_the_stop()
