"""What one try at an outbox row consists of, and how it ended."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from handlers.app.transaction import Transaction

FollowUp = Callable[[Transaction], None]


@dataclass(frozen=True, slots=True)
class Delivery:
    follow_up: FollowUp | None = None  # stored in the same transaction that deletes the row
    is_finished: bool = True  # else the row gets another turn
    rest: float = 0.0  # seconds before a row with the same key may go


@dataclass(frozen=True, slots=True)
class ApiCall:
    run: Callable[[], Awaitable[Delivery]]
    is_unmetered: bool = False  # does not count toward Telegram's limits
