from benchmarks.rig.crowd import Plan
from benchmarks.rig.killer import play_rough_evening


async def test_kills_and_failing_calls_lose_nothing_and_apply_nothing_twice(venue):
    evening = await play_rough_evening(venue, Plan(players=6, groups=2, advance=2, tables=2, seed=1), kills=6)

    assert evening.audit.faults == []
    assert len(set(evening.podium) - {None}) == 3
