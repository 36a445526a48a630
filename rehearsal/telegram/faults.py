"""What can go wrong between a bot and Telegram, on demand."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from rehearsal.telegram.wire import ApiError, too_many_requests


@dataclass(frozen=True)
class Fault:
    name: str
    refusal: ApiError | None = None
    held_for: float = 0.0  # real seconds

    SERVER_ERROR: ClassVar["Fault"]
    GARBAGE: ClassVar["Fault"]
    DROP: ClassVar["Fault"]
    DROP_AFTER: ClassVar["Fault"]
    HANG: ClassVar["Fault"]

    @classmethod
    def error(cls, code: int, description: str, **parameters: int) -> "Fault":
        return cls("an error is returned", ApiError(code, description, **parameters))

    @classmethod
    def held(cls, seconds: float) -> "Fault":
        """Delays the call, as Telegram does in place of a 429 for a flood wait of up to 8 s."""
        return cls("the call is carried out late, even if the client has hung up", held_for=seconds)


Fault.SERVER_ERROR = Fault.error(500, "Internal Server Error")
Fault.GARBAGE = Fault("nothing is done, and a 200 comes back that is not JSON")
Fault.DROP = Fault("nothing is done, and the connection is closed")
Fault.DROP_AFTER = Fault("the call is carried out, but its answer is lost")
Fault.HANG = Fault("nothing is done or answered until the client gives up")

_OUTAGE = Fault.error(502, "Bad Gateway")
# HANG is left out: each one would cost the client's whole timeout in real seconds.
_TRANSIENT = (
    Fault.SERVER_ERROR,
    Fault.GARBAGE,
    Fault.DROP,
    Fault.DROP_AFTER,
    Fault("a flood wait is imposed", too_many_requests(1)),
)


@dataclass
class _Plan:
    fault: Fault
    method: str | None
    chat_id: int | None
    times: int

    def matches(self, method: str, chat_id: int) -> bool:
        return self.times > 0 and self.method in (None, method) and self.chat_id in (None, chat_id)


class Faults:
    def __init__(self, end_poll: Callable[[ApiError | None], None]) -> None:
        self.latency = 0.0  # real seconds before each answer, except getUpdates'
        self.slow_chats: dict[int, float] = {}  # real seconds on top of the latency
        self.date_errors: list[timedelta] = []  # added to the dates of the next answers, one each
        self._end_poll = end_poll
        self._down = False
        self._plans: list[_Plan] = []
        self._share = 0.0
        self._random = random.Random(0)

    @property
    def down(self) -> bool:
        """While set, every call gets 502, a parked poll too."""
        return self._down

    @down.setter
    def down(self, down: bool) -> None:
        self._down = down
        if down:
            self._end_poll(ApiError(502, "Bad Gateway"))

    def fail_next(
        self, fault: Fault, *, method: str | None = None, chat_id: int | None = None, times: int = 1
    ) -> None:
        """Fails the next calls that match. With no method or chat, any call matches, getUpdates too."""
        self._plans.append(_Plan(fault, method, chat_id, times))

    def fail_randomly(self, share: float, seed: int) -> None:
        """Fails this share of all calls in ways that a retry cures. A share of 0 ends it."""
        self._share = share
        self._random = random.Random(seed)

    def draw(self, method: str, chat_id: int) -> Fault | None:
        """Returns the fault, if any, for a call that arrives now."""
        if self._down:
            return _OUTAGE
        for plan in self._plans:
            if plan.matches(method, chat_id):
                plan.times -= 1
                return plan.fault
        return self._random.choice(_TRANSIENT) if self._random.random() < self._share else None

    def delay(self, method: str, chat_id: int) -> float:
        return 0 if method == "getUpdates" else self.latency + self.slow_chats.get(chat_id, 0)
