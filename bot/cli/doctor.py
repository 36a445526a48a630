"""`novuss-bot doctor`: prints the checks."""

import asyncio

import typer

from bot.checks import Checks
from bot.config import load_config
from bot.problem import Problem
from views.language import words_in


def doctor() -> None:
    """Check the token, the database, the clock, the time zone, the group chat and the bot's rights in it."""
    faults = []
    for subject, is_well, seen in asyncio.run(Checks(load_config(), words_in("en"), "terminal").run()):
        typer.echo(f"{'ok  ' if is_well else 'FAIL'} {subject}: {seen}")
        faults += [] if is_well else [f"{subject}: {seen}"]
    if faults:
        raise Problem("\n".join(["To mend:", *faults]))
