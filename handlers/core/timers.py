"""The one idempotent step that does whatever is due."""

from datetime import datetime, timedelta

from handlers.core import boards, idle_desks
from handlers.core.write_path import WritePath
from scheduling.clock import LONG_AGO
from scheduling.timetable import Contact, next_step, take_due_steps
from scheduling.watch import watch_tables
from storage import erasure
from tournament.state import Phase
from views.boards import TABLES

LOOK_AT_TABLES_EVERY = timedelta(seconds=30)
TIDY_EVERY = timedelta(hours=6)


class Timers:
    def __init__(self, path: WritePath) -> None:
        self._path = path
        self._look_at = self._tidy_at = LONG_AGO

    @property
    def next_due(self) -> datetime:
        tournament = self._path.store.snapshot.tournament
        times = [self._tidy_at, *idle_desks.due_times(self._path.store.snapshot)]
        if tournament and (step := next_step(tournament)):
            times.append(step[1])
        if tournament and tournament.phase is Phase.PLAYING:
            times.append(self._look_at)
        return min(times)

    async def do_what_is_due(self, contact: Contact) -> None:
        if self.next_due > contact.asked_at:
            return
        async with self._path.change() as work:
            idle_desks.bring_back(work, contact.asked_at)
            if work.snapshot.tournament:
                work.apply(take_due_steps(work.tournament, contact, work.now))
            if work.is_play_on:
                work.apply(watch_tables(work.tournament, work.now))
                boards.mark_all(work, only=TABLES)  # running times and the forecast move with the clock
        self._look_at = work.now + LOOK_AT_TABLES_EVERY
        if self._tidy_at <= work.now:
            async with self._path.change() as work:
                work.unit.erase(erasure.expired(work.now))
            self._tidy_at = work.now + TIDY_EVERY
