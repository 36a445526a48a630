"""The one idempotent step that does whatever is due."""

from datetime import datetime, timedelta

from handlers import desk
from handlers.app import boards
from handlers.app.write_path import WritePath
from scheduling.clock import LONG_AGO
from scheduling.timetable import Contact, next_step, take_due_steps
from scheduling.watch import watch_tables
from storage import erasure
from tournament.progress import Phase
from views.boards.group_boards import TABLES

LOOK_AT_TABLES_EVERY = timedelta(seconds=30)
TIDY_EVERY = timedelta(hours=6)


class Timers:
    def __init__(self, writer: WritePath) -> None:
        self._writer = writer
        self._looked_at = self._tidied_at = LONG_AGO

    @property
    def next_due(self) -> datetime:
        tournament = self._writer.store.snapshot.tournament
        times = [self._due_after(self._tidied_at, TIDY_EVERY), *desk.due_times(self._writer.store.snapshot)]
        if tournament and (step := next_step(tournament)):
            times.append(step[1])
        if tournament and tournament.phase is Phase.PLAYING:
            times.append(self._due_after(self._looked_at, LOOK_AT_TABLES_EVERY))
        return min(times)

    async def do_what_is_due(self, contact: Contact) -> None:
        if self.next_due > contact.asked_at:
            return
        async with self._writer.change() as transaction:
            desk.bring_back(transaction, contact.asked_at)
            if transaction.snapshot.tournament:
                club = transaction.snapshot.club
                transaction.apply(take_due_steps(transaction.tournament, club, contact, transaction.now))
            if transaction.is_play_on:
                transaction.apply(watch_tables(transaction.tournament, transaction.now))
                boards.mark_all(
                    transaction, only=TABLES
                )  # running times and the forecast move with the clock
        self._looked_at = transaction.now
        if self._due_after(self._tidied_at, TIDY_EVERY) <= transaction.now:
            async with self._writer.change() as transaction:
                transaction.unit.erase(erasure.expired(transaction.now))
            self._tidied_at = transaction.now

    def _due_after(self, last_time: datetime, interval: timedelta) -> datetime:
        """Returns when a repeated step is due. That is at once if the clock has been set back since."""
        return last_time + interval if last_time <= self._writer.clock.now() else LONG_AGO
