import pytest

from benchmarks.rig.venue import open_venue
from tests.bot_api_spec import also_check_spec


@pytest.fixture
async def venue():
    """Whatever a test does there, no process shows the token or a traceback, and all calls fit the API."""
    async with open_venue() as venue:
        yield venue
    secret = venue.telegram.token.partition(":")[2]
    for process in venue.processes:
        print(process.stderr[-2000:])  # pytest shows it for a test that failed
        assert secret not in process.stdout + process.stderr
        assert "Traceback" not in process.stderr
    # A call that a kill cut off halfway has no parameters to check.
    whole = [exchange for exchange in venue.telegram.traffic if exchange.status or exchange.params]
    also_check_spec(whole)
