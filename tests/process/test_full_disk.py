import sys

import aiohttp
import pytest

from benchmarks.rig.students import made_up_students, reads
from benchmarks.rig.venue import foyer_url
from benchmarks.rig.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")


def limit_file_size(process, size):
    import resource

    _, most = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (most if size is None else size, most))


@pytest.mark.parametrize("room", [0, 60_000], ids=["no room", "room for a few commits"])
async def test_on_a_full_disk_nothing_unstored_is_confirmed_and_all_goes_on_once_there_is_room(venue, room):
    await venue.make_tournament(chat=None)
    bot = await venue.start_bot(NOVUSS_HTTP="127.0.0.1:0")
    await venue.all_is_said()
    await until(lambda: venue.telegram.poll_is_parked, "a long poll")
    limit_file_size(bot, (venue.folder / "novuss.db-wal").stat().st_size + room)
    (student,) = made_up_students(venue, 1)

    student.type_application()

    await bot.says("ERROR +The database is failing.*novuss.db could not be written.*free space")
    seen = len(venue.telegram.traffic)
    await until(lambda: sum(e.method == "getUpdates" for e in venue.telegram.traffic[seen:]) > 1, "retries")
    assert venue.telegram.unconfirmed == 5
    assert venue.query("SELECT * FROM entries") == []
    assert not any("You are in" in message.text for message in student.user.chat.from_bot)
    async with aiohttp.request("GET", f"{await foyer_url(bot)}/healthz") as response:
        assert response.status == 503

    limit_file_size(bot, None)

    await reads(student.user, "You are in")
    assert len(student.user.chat.from_bot) == 5
    assert venue.query("SELECT count(*) FROM log WHERE kind = 'Applied'") == [(1,)]
    assert bot.stderr.count("The database is failing") == bot.stderr.count("The database works again") == 1
