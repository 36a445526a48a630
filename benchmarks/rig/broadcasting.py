"""A tournament under way whose announcements go to 500 private chats, over a line with 100 ms of latency."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.rig.process import Process
from benchmarks.rig.seeding import enrol, skip_the_news, start_play
from benchmarks.rig.students import reads
from benchmarks.rig.venue import Venue, open_venue
from benchmarks.rig.waiting import until
from rehearsal.telegram import Exchange

RECIPIENTS = 500
REFEREES = 8
TABLES = 16
LATENCY = 0.1

_METERED = ("sendMessage", "editMessageText")


@asynccontextmanager
async def full_hall() -> AsyncIterator[tuple[Venue, Process]]:
    async with open_venue() as venue:
        await venue.make_tournament(referees=REFEREES, tables=TABLES)
        await enrol(venue, RECIPIENTS - REFEREES)
        await start_play(venue)
        skip_the_news(venue)
        venue.telegram.faults.latency = LATENCY
        bot = await venue.start_bot(NOVUSS_HTTP="127.0.0.1:0")
        await venue.all_is_said()
        yield venue, bot


class Broadcast:
    """The group chat gets it too, but is not counted: it has a limit of its own, which the boards use up."""

    def __init__(self, venue: Venue, text: str) -> None:
        self._venue, self._text = venue, text
        self._seen = len(venue.telegram.traffic)
        self._deliveries: list[Exchange] = []

    async def begin(self) -> None:
        organiser = self._venue.organiser
        organiser.press("Send it", await reads(organiser, "Send this", after=self._ask()))
        await until(lambda: self.deliveries, "the broadcast to begin")

    @property
    def deliveries(self) -> list[Exchange]:
        news = self._venue.telegram.traffic[self._seen :]
        self._seen += len(news)
        self._deliveries += [
            call
            for call in news
            if call.status == 200
            and call.params.get("text", "").endswith(self._text)
            and call.params["chat_id"] > 0
        ]
        return self._deliveries

    @property
    def is_over(self) -> bool:
        return len(self.deliveries) >= RECIPIENTS

    def rates(self) -> tuple[float, float]:
        """Messages a second from its first delivery to its last: its own, and all that count to the limit."""
        first, *_, last = sorted(call.arrived for call in self.deliveries)
        during = (call for call in self._venue.telegram.traffic if first < call.arrived <= last)
        everything = sum(call.method in _METERED and call.status == 200 for call in during)
        return (RECIPIENTS - 1) / (last - first), everything / (last - first)

    def _ask(self) -> int:
        return self._venue.organiser.send(f"/announce {self._text}").id


def count_429s(venue: Venue) -> int:
    return sum(call.status == 429 for call in venue.telegram.traffic)
