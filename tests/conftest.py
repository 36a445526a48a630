import gc
import os
import re
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from rehearsal.telegram import LocalTelegram
from scheduling.clock import SteppedClock
from tests.bot_api_spec import also_check_spec
from tests.browser import browser  # noqa: F401 (a fixture)
from tests.cli import cli  # noqa: F401 (a fixture)
from tests.harness import Harness, riga

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

MEMORY_DISK = "/dev/shm"


@pytest.fixture
async def unstarted_harness(tmp_path, caplog):
    """All traffic must fit the Bot API; and unless a test expects trouble, there must be none."""
    clock = SteppedClock(riga("24 09:00"))
    async with LocalTelegram(clock) as telegram:
        harness = Harness(telegram, clock, tmp_path / "novuss.db")
        yield harness
        await harness.stop()
    also_check_spec(telegram.traffic)
    if not harness.expects_trouble:
        assert [record.message for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
        # 0 and 409 end a poll that the bot itself gave up; had it seen a 409, it would have logged an error.
        # A board is checked at each start by editing it, to which an unchanged one answers "not modified".
        assert [
            (call.method, call.response)
            for call in telegram.traffic
            if call.status not in (0, 200, 409) and not re.search("(?i)not.modified", str(call.response))
        ] == []


@pytest.fixture
async def harness(unstarted_harness):
    await unstarted_harness.start()
    return unstarted_harness


def pytest_configure():
    """Waiting for a real disk at each commit is slow, and only a power cut would show the difference."""
    if os.access(MEMORY_DISK, os.W_OK):
        tempfile.tempdir = MEMORY_DISK


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    """A group stays with one worker. The longest start first, so that none is left to end one alone."""
    for item in items:
        if item.path.parent.name == "process":  # these mostly wait, while the other workers use the cores
            item.add_marker(pytest.mark.xdist_group("process"))
        elif "browser" in item.fixturenames:  # so that it starts only once
            item.add_marker(pytest.mark.xdist_group("browser"))
    longest = ("test_evening.py", "test_kills.py", "test_random_users.py", "test_messy_evening.py")
    items.sort(key=lambda item: item.path.name not in longest)


def pytest_collection_finish():
    gc.freeze()  # else every full collection walks all that the tests have imported
    gc.set_threshold(20_000)  # most objects are gone by then, without a collection
