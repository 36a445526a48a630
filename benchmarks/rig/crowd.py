"""A whole evening. People act on what their chats show and never try twice, so whatever is lost shows."""

import asyncio
import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from benchmarks.rig.calls import Call, CallWatch
from benchmarks.rig.students import Student, made_up_students, reads
from benchmarks.rig.venue import Venue
from benchmarks.rig.waiting import until
from rehearsal.telegram import User

_SECOND = timedelta(seconds=1)


@dataclass(frozen=True, slots=True)
class Plan:
    players: int
    groups: int  # of three players at least, or the bot would make fewer
    advance: int
    tables: int
    seed: int = 0

    @property
    def matches(self) -> int:
        sizes = [len(range(group, self.players, self.groups)) for group in range(self.groups)]
        return sum(size * (size - 1) // 2 for size in sizes) + self.groups * self.advance


class Crowd:
    """Every third student and referee uses the buttons; the others type."""

    def __init__(self, venue: Venue, plan: Plan) -> None:
        self.venue, self.plan = venue, plan
        self.students = made_up_students(venue, plan.players)
        self.results: dict[str, tuple[int, int]] = {}  # by match: the winner and the discs, as entered
        self._deeds = 0
        self._rng = random.Random(plan.seed)

    @property
    def progress(self) -> float:
        """From 0 to 1: the share of applications, check-ins and results that have been sent."""
        return self._deeds / (2 * self.plan.players + self.plan.matches)

    async def prepare(self) -> None:
        await self.venue.make_tournament(
            referees=self.plan.tables,  # a chat takes one message a second, so one referee would be slow
            tables=self.plan.tables,
            format={"groups": self.plan.groups, "advance": self.plan.advance},
            check_in_opens=datetime.now(UTC) + 3 * _SECOND,
        )

    async def play(self) -> None:
        async with asyncio.TaskGroup() as everyone:
            for turn, student in enumerate(self.students):
                everyone.create_task(self._arrive(student, by_buttons=turn % 3 == 0))
        await self._bring_the_draw_forward()
        await self._referee()
        for student in self.students:
            await reads(student.user, "the winners")

    async def _arrive(self, student: Student, *, by_buttons: bool) -> None:
        if by_buttons:
            await student.tap_application()
        else:
            student.type_application()
        self._deeds += 1
        await reads(student.user, "You are in")
        await reads(student.user, "Check-in is open")
        if by_buttons:
            student.user.press("I am here")
        else:
            student.user.send("/checkin")
        self._deeds += 1
        await reads(student.user, "You are checked in")

    async def _bring_the_draw_forward(self) -> None:
        """A time fixed beforehand would be too early on a busy machine, or else waste the wait.

        A bot that was down at the time of the draw extends check-in by minutes, so it may take several goes.
        """
        for _ in range(100):
            async with self.venue.change() as transaction:
                due = transaction.now + _SECOND
                settings = transaction.tournament.settings.changed(
                    applications_close=due, draw_at=due, starts_at=due + _SECOND / 2
                )
                transaction.update(tournament=replace(transaction.tournament, settings=settings))
                outcomes = len(self._draws_and_extensions())
            if await self._is_drawn(outcomes):
                return
        raise RuntimeError("The draw was put off a hundred times")

    async def _is_drawn(self, earlier: int) -> bool:
        return "Drawn" in await until(lambda: self._draws_and_extensions()[earlier:], "the draw")

    def _draws_and_extensions(self) -> list[str]:
        rows = self.venue.query("SELECT kind FROM log WHERE kind IN ('Drawn', 'CheckInExtended') ORDER BY id")
        return [kind for (kind,) in rows]

    async def _referee(self) -> None:
        """A match is played only once both of its players have their call."""
        watch = CallWatch(self.venue.telegram.traffic)
        free: asyncio.Queue[User] = asyncio.Queue()
        for referee in self.venue.referees:
            free.put_nowait(referee)
        async with asyncio.TaskGroup() as tables:
            for _ in range(self.plan.matches):
                call = await until(lambda: next(watch.news(), None), "the next call")
                tables.create_task(self._enter(call, free))

    async def _enter(self, call: Call, free: asyncio.Queue[User]) -> None:
        referee = await free.get()
        winner, loser = self._rng.sample(call.players, 2)
        discs = self._rng.randint(1, 8)
        if self.venue.referees.index(referee) % 3 == 0:
            asked = referee.send("/result")
            listing = await reads(referee, f"#{winner} ", after=asked.id)
            wanted = f":{call.reference}:{winner}:"
            referee.press(next(b.text for b in listing.buttons if wanted in (b.data or "")), listing)
            await until(lambda: "How many discs" in listing.text, "the question about discs")
            referee.press(str(discs), listing)
        else:
            asked = referee.send(f"/result {winner} {loser} {discs}")
        self.results[call.match] = (winner, discs)
        self._deeds += 1
        await reads(referee, "✅", after=asked.id)
        free.put_nowait(referee)
