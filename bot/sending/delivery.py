"""What one try at an outbox row consists of, and how it ended."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from handlers.app.transaction import Transaction

FollowUp = Callable[[Transaction], None]


@dataclass(frozen=True, slots=True)
class Delivery:
    follow_up: FollowUp | None = None  # stored in the same transaction that deletes the row
    is_finished: bool = True  # else the row gets another turn
    rest: float = 0.0  # seconds before that turn, or else before a board with the same key may go


@dataclass(frozen=True, slots=True)
class ApiCall:
    run: Callable[[], Awaitable[Delivery]]
    is_unmetered: bool = False  # does not count toward Telegram's limits
    is_aside: bool = False  # the chat's other rows go on while it is under way


@dataclass(frozen=True, slots=True)
class SlowWork:
    """Work that comes before a call, such as making a document. The chat's other rows go on meanwhile."""

    prepare: Callable[[], Awaitable[ApiCall]]


def ending_in(delivery: Delivery) -> ApiCall:
    """Makes a call that asks nothing of Telegram."""

    async def run() -> Delivery:
        return delivery

    return ApiCall(run, is_unmetered=True)
