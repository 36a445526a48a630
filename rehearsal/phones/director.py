"""Moves the evening on when the visitor asks, and has the made-up people keep up with the visitor."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from typing import Self

from rehearsal.evening import LONGEST_LULL, Evening
from rehearsal.phones.phone import hand_out
from rehearsal.phones.situation import Phase, Situation

WAIT = timedelta(minutes=5)
# While playing on, a move lasts this many real seconds at least, so that the eye can follow.
STEP_LASTS = 0.8
MATCH_LASTS = 0.2

log = logging.getLogger(__name__)


class Director:
    """Runs the evening around the visitor. Once it is entered, the made-up students start to apply."""

    def __init__(self, evening: Evening, situation: Callable[[], Situation]) -> None:
        self.phones = hand_out(evening)
        self.situation = situation
        self.telegram = evening.stage.telegram
        self.is_ready = False
        self.is_playing_on = False
        self.is_stuck = False  # the last try to play a match came to nothing
        self.has_failed = False
        self.on_change: list[Callable[[], None]] = []
        self._evening = evening
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._stop = asyncio.Event()
        self._applied_to: str | None = None  # a tournament's key, since /new begins another
        self._checked_in_for: tuple[str | None, datetime | None] | None = None

    async def __aenter__(self) -> Self:
        self.telegram.on_change.append(self._changed)
        self._in_background(self._open)
        return self

    async def __aexit__(self, *exception: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def now(self) -> datetime:
        return self._evening.stage.clock.now()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Runs one action at a time, and then waits until the bot and the made-up people have answered."""
        async with self._lock:
            self.is_stuck = self.has_failed = False
            try:
                yield
                await self._evening.stage.settle()
                await self._evening.go_to(self.now)  # a step that the action made overdue happens now
                await self._keep_up()
            finally:
                self._changed()

    async def take_step(self) -> None:
        async with self.turn():
            await self._take_step()

    async def play_one_match(self) -> None:
        async with self.turn():
            own = self.situation().own_entry
            await self._play_match(sparing=own.number if own else None)

    async def wait(self) -> None:
        async with self.turn():
            until = self.now + WAIT
            while (step := self.situation().next_step(self.now)) and step.at <= until:
                await self._take_step()
                await self._keep_up()
            await self._evening.go_to(until)

    async def play_on(self) -> None:
        """Starts playing to the end in the background. The visitor can use the phones between the moves."""
        if not self.is_playing_on:
            self.is_playing_on = True
            self._stop = asyncio.Event()
            stop = self._stop
            self._in_background(lambda: self._play_on(stop))
            self._changed()

    async def stop(self) -> None:
        self._stop.set()
        self.is_playing_on = False
        self._changed()

    async def set_language(self, language: str) -> None:
        async with self.turn():
            for phone in self.phones.values():
                phone.user.set_language(language)
            self._start_own_chats()

    async def _open(self) -> None:
        async with self.turn():
            self._start_own_chats()
            self._evening.greet_referees()
        self.is_ready = True
        self._changed()

    def _start_own_chats(self) -> None:
        for phone in self.phones.values():
            if phone.is_private:
                phone.user.send("/start")

    async def _keep_up(self) -> None:
        situation = self.situation()
        self._evening.plan = situation.plan
        if situation.plan is None or situation.is_trial:  # a trial brings its own made-up players
            return
        takes_applications = situation.is_before_draw and self.now < situation.plan.applications_close
        if takes_applications and self._applied_to != situation.tournament_key:
            self._applied_to = situation.tournament_key
            await self._evening.have_students_apply()
        # A postponement wipes the check-ins, so each opening counts anew.
        opening = (situation.tournament_key, situation.plan.check_in_opens)
        if situation.phase is not Phase.CHECK_IN:
            self._checked_in_for = None
        elif self._checked_in_for != opening:
            self._checked_in_for = opening
            await self._evening.have_students_check_in()

    async def _take_step(self) -> bool:
        step = self.situation().next_step(self.now)
        if step:
            await self._evening.go_to(step.at)
        return step is not None

    async def _play_match(self, sparing: int | None = None) -> bool:
        for _ in range(LONGEST_LULL):
            situation = self.situation()
            if situation.phase is not Phase.PLAYING:
                return False
            if situation.matches_running:
                await self._evening.referees.finish_next_match(sparing)
                if self.situation().matches_done > situation.matches_done:
                    return True
            elif situation.is_paused:
                return False
            else:
                await self._evening.go_to(self.now + timedelta(minutes=1))
        self.is_stuck = True
        return False

    async def _play_on(self, stop: asyncio.Event) -> None:
        try:
            while not stop.is_set():
                began = time.monotonic()
                async with self.turn():
                    has_stepped = await self._take_step()
                    has_moved = has_stepped or await self._play_match()
                if not has_moved or self.situation().is_over:
                    break
                await asyncio.sleep(began + (STEP_LASTS if has_stepped else MATCH_LASTS) - time.monotonic())
        finally:
            if not stop.is_set():  # else the visitor may have started it again
                await self.stop()

    def _in_background(self, work: Callable[[], Awaitable[None]]) -> None:
        async def watched() -> None:
            try:
                await work()
            except Exception:
                log.exception("The made-up people could not go on")
                self.has_failed = True
                self._changed()

        task = asyncio.create_task(watched())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _changed(self) -> None:
        for listener in self.on_change:
            listener()
