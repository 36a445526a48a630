"""Sends the outbox within Telegram's limits: in order within a chat, chats side by side, urgent first."""

import asyncio
import heapq
import logging
import math
from collections import deque
from collections.abc import Callable, Coroutine

from telegram.error import RetryAfter, TelegramError

from bot.sending.chat_queue import JITTER, SECOND, ChatQueue
from bot.sending.delivery import ApiCall, Delivery, SlowWork, ending_in
from bot.sending.delivery_recorder import DeliveryRecorder
from bot.sending.failures import after_fault, after_refusal, is_transient, seconds_to_wait
from bot.telegram_api.rates import Bucket, Window, backoff
from handlers.app.jobs import Job, job_from_json
from scheduling.clock import Clock
from storage.outbox import OutboxRow, Priority
from storage.store import Commit

PER_SECOND = 30
KEPT_FOR_CALLS = 2  # of each second's messages, so that a pair's calls need not wait
LIMITED_CHATS_MEAN_THE_BOT = 3  # a 429 does not say whether it is for the chat or for the bot

_TOO_SHORT = 1e-5  # seconds; what is left of a wait after rounding
_SWEEP_EVERY = 60.0

log = logging.getLogger(__name__)


class Sender:
    def __init__(
        self,
        plan: Callable[[OutboxRow, Job], ApiCall | SlowWork | None],
        recorder: DeliveryRecorder,
        clock: Clock,
    ) -> None:
        self._plan_call, self._recorder, self._clock = plan, recorder, clock
        self._queues: dict[int | str, ChatQueue] = {}
        self._ready: list[tuple[Priority, int, int | str]] = []  # a heap; an entry may be out of date
        self._budget = Window(PER_SECOND, SECOND)
        # Bulk goes out evenly. In bursts, it would leave a call no room for up to a second.
        self._bulk = Bucket(2, SECOND / PER_SECOND)
        # The 0 stays for the first burst: all of it may be late, with no quicker answer to show it.
        self._round_trips = deque([0.0], maxlen=PER_SECOND + 1)
        self._limited_until = self._sweep_at = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._cancel_timer: Callable[[], None] = lambda: None
        self._is_running = False

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    @property
    def has_unsent(self) -> bool:
        return any(queue.rows for queue in self._queues.values())

    def take(self, commit: Commit) -> None:
        """Queues the rows that a commit added to the outbox."""
        if commit.is_reload:
            for queue in self._queues.values():
                queue.clear()
        for row in commit.queued:
            if _queue_key(row) not in self._queues:
                self._queues[_queue_key(row)] = ChatQueue(row.chat_id)
            self._queues[_queue_key(row)].add(row)
        for key in dict.fromkeys(map(_queue_key, commit.queued)):
            self._offer(key)
        self._pump()

    def resume(self) -> None:
        """Starts sending or, after an outage, tries everything again at once."""
        self._is_running = True
        for key, queue in list(self._queues.items()):
            queue.retry_at = 0.0
            self._offer(key)
        self._pump()

    async def stop(self, grace: float) -> None:
        """Stops sending. Calls in flight get `grace` seconds to end, so that a restart repeats none."""
        self._is_running = False
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _offer(self, key: int | str) -> None:
        """Marks a queue as ready, now or when its chat may be written to again."""
        queue = self._queues.get(key)
        if queue is None or queue.is_busy or not queue.rows or not self._is_running:
            return
        queue.cancel_timer()
        now = self._clock.monotonic()
        if (wait := queue.wait(now)) == math.inf:
            return  # all its rows are under way
        if wait > _TOO_SHORT:
            queue.cancel_timer = self._clock.call_later(wait, lambda: self._wake(key))
        elif queue.chat_id is None:
            self._start(key, queue)  # not a message, so no limit applies
        else:
            heapq.heappush(self._ready, (queue.urgency(), queue.head(now).id, key))

    def _wake(self, key: int | str) -> None:
        self._offer(key)
        self._pump()

    def _pump(self) -> None:
        self._cancel_timer()
        while self._ready and self._is_running:
            priority, _, key = self._ready[0]
            now, queue = self._clock.monotonic(), self._queues.get(key)
            if queue is None or queue.is_busy or not queue.rows:
                heapq.heappop(self._ready)
            elif queue.urgency() != priority or queue.wait(now) > _TOO_SHORT:
                heapq.heappop(self._ready)
                self._offer(key)
            elif (wait := self._wait_for_budget(priority, now)) > _TOO_SHORT:
                self._cancel_timer = self._clock.call_later(wait, self._pump)
                return
            else:
                heapq.heappop(self._ready)
                self._start(key, queue)

    def _wait_for_budget(self, priority: Priority, now: float) -> float:
        spacing = self._bulk.wait(now) if priority >= Priority.NOTICE else 0.0
        room = self._budget.wait(now, sparing=0 if priority is Priority.CALL else KEPT_FOR_CALLS)
        return max(self._limited_until - now, room, spacing)

    def _start(self, key: int | str, queue: ChatQueue) -> None:
        now = self._clock.monotonic()
        row = queue.head(now)
        job, api_call = self._plan(queue, row)
        if isinstance(api_call, SlowWork):
            assert job
            self._go_on_beside(key, queue, row, self._prepare(key, queue, row, job, api_call))
            return
        if api_call and not api_call.is_unmetered:
            self._budget.spend(now)
            self._bulk.spend(now)
        if row.priority is Priority.TIDY:
            queue.discard(row)  # the queue goes on without waiting for the answer
            self._spawn(self._tidy(key, queue, row, job, api_call))
        elif api_call and api_call.is_aside:
            self._go_on_beside(key, queue, row, self._carry_out(key, queue, row, job, api_call, now))
        else:
            queue.is_busy = True
            self._spawn(self._carry_out(key, queue, row, job, api_call, now))

    def _go_on_beside(
        self, key: int | str, queue: ChatQueue, row: OutboxRow, work: Coroutine[None, None, None]
    ) -> None:
        queue.hold(row)
        self._spawn(work)
        self._offer(key)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _plan(self, queue: ChatQueue, row: OutboxRow) -> tuple[Job | None, ApiCall | SlowWork | None]:
        job = None
        try:
            job = job_from_json(row.job)
            planned = self._plan_call(row, job)
        except Exception as error:
            log.exception("Outbox row %d could not be prepared, and is dropped", row.id)
            return job, ending_in(after_fault(job, error)) if job else None
        return job, (isinstance(planned, SlowWork) and queue.prepared_for(row, job)) or planned

    async def _prepare(
        self, key: int | str, queue: ChatQueue, row: OutboxRow, job: Job, work: SlowWork
    ) -> None:
        try:
            api_call = await work.prepare()
        except Exception as error:
            log.exception("Outbox row %d (%s) failed, and is dropped", row.id, job.kind)
            api_call = ending_in(after_fault(job, error))
        queue.keep_prepared(row, job, api_call)
        queue.release(row)
        self._wake(key)

    async def _carry_out(
        self,
        key: int | str,
        queue: ChatQueue,
        row: OutboxRow,
        job: Job | None,
        api_call: ApiCall | None,
        sent_at: float,
    ) -> None:
        delivery = await self._try(queue, row, job, api_call) if job and api_call else Delivery()
        if delivery:
            queue.failures = 0
            if api_call and not api_call.is_unmetered:
                self._allow_for_delay(sent_at)
            await self._recorder.record(row, delivery)
            self._move_on(queue, row, delivery)
        if not (api_call and api_call.is_aside):
            queue.is_busy = False
        self._sweep()
        self._wake(key)

    def _move_on(self, queue: ChatQueue, row: OutboxRow, delivery: Delivery) -> None:
        rested_at = self._clock.monotonic() + delivery.rest
        if not delivery.is_finished:
            queue.hold(row, rested_at)
            return
        queue.release(row)
        queue.discard(row)
        if row.key and delivery.rest:
            queue.rests[row.key] = rested_at

    async def _tidy(
        self, key: int | str, queue: ChatQueue, row: OutboxRow, job: Job | None, api_call: ApiCall | None
    ) -> None:
        """Tries a tidying row once, and deletes it whatever the outcome."""
        delivery = await self._try(queue, row, job, api_call) if job and api_call else None
        await self._recorder.record(row, delivery or Delivery())
        queue.discard(row)  # a reload of the outbox may have brought it back
        self._wake(key)

    async def _try(self, queue: ChatQueue, row: OutboxRow, job: Job, api_call: ApiCall) -> Delivery | None:
        """Makes the call. Returns None if it must be tried again later."""
        try:
            return await api_call.run()
        except RetryAfter as error:
            seconds = seconds_to_wait(error)
            log.warning("Telegram asks to wait %d s (%s)", seconds, job.kind)
            if api_call.is_unmetered:  # such a limit is the call's own, and says nothing of messages
                queue.hold(row, self._clock.monotonic() + seconds)
            else:
                self._note_limit(queue, seconds)
        except TelegramError as error:
            if not is_transient(error):
                return after_refusal(row, job, error)
            queue.failures += 1
            retry_at = self._clock.monotonic() + backoff(queue.failures)
            if api_call.is_unmetered:
                queue.hold(row, retry_at)
            else:
                queue.retry_at = retry_at
        except Exception as error:
            log.exception("Outbox row %d (%s) failed, and is dropped", row.id, job.kind)
            return after_fault(job, error)
        finally:
            if not api_call.is_unmetered:  # only now, since a document leaves long after its job began
                queue.budget.spend(self._clock.monotonic())
        return None

    def _allow_for_delay(self, sent_at: float) -> None:
        """Counts a slowly answered message as sent later, since Telegram counts from its arrival."""
        now = self._clock.monotonic()
        self._round_trips.append(now - sent_at)
        if (late := now - min(self._round_trips) - JITTER / 2) > sent_at:
            self._budget.postpone(sent_at, late)

    def _note_limit(self, queue: ChatQueue, seconds: float) -> None:
        now = self._clock.monotonic()
        queue.limited_until = now + seconds
        limited = [chat.limited_until for chat in self._queues.values() if chat.limited_until > now]
        if len(limited) >= LIMITED_CHATS_MEAN_THE_BOT:
            self._limited_until = min(limited)

    def _sweep(self) -> None:
        if (now := self._clock.monotonic()) >= self._sweep_at:
            self._queues = {
                key: queue for key, queue in self._queues.items() if not queue.is_forgettable(now)
            }
            self._sweep_at = now + _SWEEP_EVERY


def _queue_key(row: OutboxRow) -> int | str:
    return row.chat_id or f"row {row.id}"
