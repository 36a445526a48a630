"""Turns the events of a transaction into messages and jobs, by the tables at the foot of each feature.

A feature's `NOTICES` say who is told of an event. Its `REACTIONS` do anything else, such as queue a document.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from handlers import calling_aloud
from handlers.app.delivery import deliver
from handlers.app.notice import Notice, in_division
from handlers.app.transaction import Transaction
from handlers.features import FEATURES
from handlers.prospects import with_reasons
from tournament.events import DivisionEvent, Event
from tournament.state import Tournament


def _table(name: str) -> dict[type[Event], list[Callable[..., Any]]]:
    table = defaultdict(list)
    for feature in FEATURES:
        for kind, function in getattr(feature, name, {}).items():
            table[kind].append(function)
    return dict(table)


_NOTICES, _REACTIONS = _table("NOTICES"), _table("REACTIONS")


def notices_for(event: Event, tournament: Tournament) -> Iterator[Notice]:
    for tell in _NOTICES.get(type(event), ()):
        if isinstance(event, DivisionEvent):
            own = tournament.division(event.division)
            yield from (in_division(event.division, notice) for notice in tell(event, own))
        else:
            yield from tell(event, tournament)


def publish(transaction: Transaction, before: Tournament | None) -> None:
    happened, tournament = transaction.happened, transaction.tournament
    told = [(line, notice) for line in happened for notice in notices_for(line.event, tournament)]
    stops, news = with_reasons(told, happened, before or tournament, tournament)
    deliver(transaction, calling_aloud.with_stops_aloud(transaction, stops))  # first, and joined to nothing
    calling_aloud.follow(transaction)
    deliver(transaction, news)
    for line in happened:
        for react in _REACTIONS.get(type(line.event), ()):
            react(line.event, transaction)
