from benchmarks.rig.crowd import Plan
from benchmarks.rig.killer import play_rough_evening


async def test_kills_and_failing_calls_lose_nothing_and_apply_nothing_twice(venue):
    evening = await play_rough_evening(venue, Plan(players=6, groups=2, advance=2, tables=2, seed=1), kills=6)

    assert evening.audit.faults == []
    assert len(set(evening.podium) - {None}) == 3
    entries = venue.query("SELECT number, name, telegram_id FROM entries")
    for number, name, account in entries:
        assert not any(name in process.stderr for process in venue.processes)
        files = [message.file.content for message in venue.person(account).chat.from_bot if message.file]
        assert number not in evening.podium or any(file.startswith(b"%PDF") for file in files)
