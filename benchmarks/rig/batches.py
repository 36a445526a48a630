"""How long a process took over its updates, as Telegram can tell."""

from dataclasses import dataclass
from itertools import pairwise

from benchmarks.rig.process import Process
from benchmarks.rig.venue import Venue
from benchmarks.rig.waiting import until


@dataclass(frozen=True, slots=True)
class Batch:
    updates: int
    handed_out: float
    confirmed: float  # by the next poll, which comes only once all of the batch is handled and committed


async def stop_and_list_batches(venue: Venue, process: Process) -> list[Batch]:
    traffic = venue.telegram.traffic
    await venue.all_is_handled()
    await process.kill()
    await until(lambda: not venue.telegram.poll_is_parked, "the last poll to be recorded")
    polls = sorted((call for call in traffic if call.method == "getUpdates"), key=lambda call: call.arrived)
    return [
        Batch(len(updates), poll.answered, following.arrived)
        for poll, following in pairwise(polls)
        if (updates := poll.response.get("result"))
    ]
