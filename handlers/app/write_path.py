"""Every change goes through here, whether it comes from chat, a timer or the command line."""

import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from handlers.app import boards
from handlers.app.publishing import publish
from handlers.app.transaction import Transaction
from handlers.app.waiting import serve_those_who_waited
from handlers.chat import menu_updates
from scheduling.clock import Clock
from storage import log
from storage.store import Store
from tournament import events

_TOO_SMALL_FOR_OPERATOR = (events.Warned, events.Forewarned, events.OnTheWay)

operator_log = logging.getLogger(__name__)


class WritePath:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Transaction]:
        async with self.store.unit_of_work() as unit:
            before = unit.snapshot.tournament
            transaction = Transaction(unit, self.clock.now())
            yield transaction
            if transaction.snapshot.tournament and transaction.snapshot.tournament is not before:
                serve_those_who_waited(transaction)
            after = transaction.snapshot.tournament
            for line in transaction.happened:
                unit.write(log.append(after.id if after else None, line))
            if after and after is not before:
                publish(transaction, before)
                boards.follow(transaction, before)
            menu_updates.follow(transaction, before)
        for line in transaction.happened:
            if not isinstance(line.event, _TOO_SMALL_FOR_OPERATOR):
                operator_log.info("%s", _for_operator(line.event))


def _for_operator(event: events.Event) -> str:
    """Words an event for the operator's log. Players stand by number, so that it holds nothing personal."""
    words = re.sub(r"(?<!^)(?=[A-Z])", " ", type(event).__name__).capitalize()
    if isinstance(event, events.MatchEvent):
        match = event.match
        table = f", table {match.table}" if match.table else ""
        return f"{words}: match {match.id}{table}" + (
            f", won by player {match.winner}" if match.winner else ""
        )
    return f"{words}: player {event.player}" if isinstance(event, events.PlayerEvent) else words
