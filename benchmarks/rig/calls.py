"""The calls to the tables, as Telegram saw them go out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from handlers.calls import OnMyWay
from handlers.chat.routing import ACTIONS
from rehearsal.telegram import Exchange
from views.button_data import Tap

_TABLE = re.compile(r"Go to <b>Table (\d+)</b>")


@dataclass(slots=True)
class Call:
    reference: str  # the match, as buttons name it
    table: int
    sent: dict[int, float] = field(default_factory=dict)  # by chat: when Telegram's answer left

    @property
    def match(self) -> str:
        return self.reference.split("/")[0]

    @property
    def players(self) -> list[int]:
        return [int(player) for player in self.reference.split("/")[1:]]


class CallWatch:
    def __init__(self, traffic: list[Exchange]) -> None:
        self._traffic = traffic
        self._seen = 0
        self._calls: dict[str, Call] = {}

    def news(self) -> Iterator[Call]:
        """Each match once, when both of its players have their call."""
        while self._seen < len(self._traffic):
            exchange = self._traffic[self._seen]
            self._seen += 1
            if exchange.response.get("ok") and (table := _TABLE.search(exchange.params.get("text", ""))):
                tap = Tap.parse(
                    exchange.params["reply_markup"]["inline_keyboard"][0][0]["callback_data"], ACTIONS
                )
                assert tap.kind is OnMyWay
                call = self._calls.setdefault(tap.texts[0], Call(tap.texts[0], int(table[1])))
                if exchange.params["chat_id"] not in call.sent:
                    call.sent[exchange.params["chat_id"]] = exchange.answered
                    if len(call.sent) == 2:
                        yield call
