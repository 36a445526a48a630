"""An evening on which the bot is killed again and again, while calls to Telegram fail."""

import asyncio
import random
import time
from dataclasses import dataclass

from benchmarks.rig.audit import Audit, audit, install_witness
from benchmarks.rig.crowd import Crowd, Plan
from benchmarks.rig.venue import Venue
from benchmarks.rig.waiting import until

FAILING_SHARE = 0.1
AT_START_UP = 0.1  # this share of the kills does not wait for the bot to connect


@dataclass(frozen=True, slots=True)
class RoughEvening:
    audit: Audit
    podium: list[int]
    progress_at_kills: list[float]


async def play_rough_evening(venue: Venue, plan: Plan, kills: int) -> RoughEvening:
    crowd = Crowd(venue, plan)
    await crowd.prepare()
    install_witness(venue)
    venue.telegram.faults.fail_randomly(FAILING_SHARE, plan.seed)
    async with asyncio.TaskGroup() as evening:
        evening.create_task(crowd.play())
        killing = evening.create_task(_keep_killing(crowd, kills))
    await venue.all_is_said()
    export, deaths = await venue.export(), killing.result()
    return RoughEvening(audit(crowd, export, list(deaths)), export["podium"], list(deaths.values()))


async def _keep_killing(crowd: Crowd, kills: int) -> dict[float, float]:
    """Each kill comes just after someone has acted, when there is most to lose. Leaves the bot running."""
    rng, deaths = random.Random(crowd.plan.seed), {}
    for share in sorted(rng.random() for _ in range(kills)):
        bot = await crowd.venue.launch("run")
        if rng.random() < AT_START_UP:
            await asyncio.sleep(rng.uniform(0, 1))
        else:
            await bot.says("Connected as")
            await _reached(crowd, share)
            await asyncio.sleep(rng.choice((0.01, 0.1, 1.0)) * rng.random())  # in a commit, a send, a lull
        if not bot.is_running:
            raise RuntimeError(f"The bot stopped by itself:\n{bot.stderr}")
        await bot.kill()
        await asyncio.sleep(0.05)  # its last calls may not have been read yet
        deaths[time.monotonic()] = crowd.progress
    await crowd.venue.start_bot()
    return deaths


async def _reached(crowd: Crowd, share: float) -> None:
    await until(lambda: crowd.progress >= share, "the evening to go on", every=0.002)
