"""`novuss-bot new` after an earlier tournament."""

import asyncio
import sys
from io import StringIO

import pytest

from bot.cli.database import read_scene
from tests.cli import EXAMPLE
from tests.handlers.test_new_tournament import play_slowly
from tests.harness import riga


class Terminal(StringIO):
    def isatty(self):
        return True


async def test_the_same_again_takes_the_measured_pace_and_a_file_keeps_its_own(harness, cli, monkeypatch):
    await play_slowly(harness)
    finished = harness.back_up()
    made = await asyncio.to_thread(cli, "new", "--again", "2027-03-30")
    assert "the results of “Test Cup” can no longer be corrected" in made.err
    t = (await asyncio.to_thread(read_scene, harness.database)).tournament
    settings = t.settings
    assert (t.id, settings.starts_at, settings.match_minutes) == (2, riga("30 16:30"), 11)

    await harness.restore(finished)
    monkeypatch.setattr(sys, "stdin", Terminal("n\ny\n"))
    assert (await asyncio.to_thread(cli, "new", EXAMPLE)).code == 1  # a terminal is asked first
    made = await asyncio.to_thread(cli, "new", EXAMPLE)
    assert "a set took 11 minutes last time, and this plan counts on 7.4" in made.err
    t = (await asyncio.to_thread(read_scene, harness.database)).tournament
    assert (t.id, t.settings.match_minutes) == (2, 7.4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either a tournament file or --again"),
        ([EXAMPLE, "--again", "2027-04-24"], "either a tournament file or --again"),
        (["--again", "soon"], "is not a date"),
        (["--again", "10:00"], "is not a date"),
        (["--again", "04/05/2027"], "more than one way"),
    ],
)
def test_an_unclear_wish_makes_nothing(cli, arguments, cause):
    cli("new", EXAMPLE)
    assert cause in cli("new", *arguments).err
    assert cli("export", "--tournament", 2).code == 1
