"""Made-up referees. They know only what their own chat shows, as people do."""

import random
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from rehearsal.stage import Stage
from rehearsal.telegram import Button, ChatMessage, User

_RUNNING_MATCH = re.compile(r"#(\d+) [^\n]*? – #(\d+) ")
_SCORE = re.compile(r"(\d):(\d)")
_DRAW = 2  # its button follows the two players'
_CHANCE_OF_DRAW = 0.3

Pair = tuple[str, str]  # the players' numbers


@dataclass(slots=True)
class _Play:
    """A match on a table. How it goes is settled when its first set ends."""

    ends_at: datetime
    side: int | None = None  # the winner, or `_DRAW`
    count: str = ""  # as its button has it: the discs left, or the sets


class Referees:
    """Two referees who take turns: one enters results by buttons, the other types them."""

    def __init__(self, stage: Stage, by_buttons: User, by_typing: User, rng: random.Random) -> None:
        self._stage, self._rng = stage, rng
        self._by_buttons, self._by_typing = by_buttons, by_typing
        self._plays: dict[Pair, _Play] = {}
        self.results_entered = 0

    async def finish_next_match(self, sparing: int | None = None) -> bool:
        """Lets time pass until a match ends, and enters its result. False if none is running.

        The match of the player whose number is `sparing` is taken only if there is no other.
        """
        while rows := _rows_by_pair(listing := await self._list_running()):
            self._plays = {pair: self._plays.get(pair) or _Play(self._after_sets(1)) for pair in rows}
            pair = min(rows, key=lambda pair: (str(sparing) in pair, self._plays[pair].ends_at))
            play = self._plays[pair]
            await self._stage.run_until(play.ends_at)
            if play.side is None:
                play.side = self._pick_side(rows[pair])
            await self._tap(rows[pair][play.side], listing)
            if not play.count:
                play.count = self._pick_count(listing.buttons)
                if score := _SCORE.fullmatch(play.count):
                    play.ends_at = self._after_sets(int(score[1]) + int(score[2]) - 1)
                    continue
            del self._plays[pair]
            await self._enter(pair, play, listing)
            return True
        return False

    def _pick_side(self, row: list[Button]) -> int:
        is_drawn = len(row) > _DRAW and self._rng.random() < _CHANCE_OF_DRAW
        return _DRAW if is_drawn else self._rng.randrange(2)

    def _pick_count(self, offered: list[Button]) -> str:
        scores = [button.text for button in offered if _SCORE.fullmatch(button.text)]
        return self._rng.choice(scores) if scores else str(self._rng.randint(1, 6))

    async def _enter(self, pair: Pair, play: _Play, question: ChatMessage) -> None:
        key = next((button for button in question.buttons if button.text == play.count), None)
        if key is None:  # someone else was quicker
            return
        if self.results_entered % 2:
            first, second = reversed(pair) if play.side == 1 else pair
            self._by_typing.send(f"/result {first} {second} {play.count}")
            await self._stage.settle()
            await self._confirm_if_asked()
        else:
            await self._tap(key, question)
        self.results_entered += 1

    async def _tap(self, button: Button, message: ChatMessage) -> None:
        """Taps a button by its data, since the row of every table may have one labelled "Draw"."""
        assert button.data
        self._by_buttons.press_data(button.data, message)
        await self._stage.settle()

    async def _list_running(self) -> ChatMessage:
        asked = self._by_buttons.send("/result")
        await self._stage.settle()
        replies = [message for message in self._by_buttons.chat.from_bot if message.id > asked.id]
        return next((reply for reply in replies if _RUNNING_MATCH.search(reply.text)), replies[0])

    async def _confirm_if_asked(self) -> None:
        """Says yes if the bot asks whether a result is a repeat, as when a pair meets twice in a row."""
        if any(button.style == "success" for button in self._by_typing.chat.last.buttons):
            self._by_typing.send("yes")
            await self._stage.settle()

    def _after_sets(self, sets: int) -> datetime:
        minutes = sum(1 + 6 * self._rng.lognormvariate(0, 0.35) for _ in range(sets))
        return self._stage.clock.now() + timedelta(minutes=minutes)


def _rows_by_pair(listing: ChatMessage) -> dict[Pair, list[Button]]:
    return dict(zip(_RUNNING_MATCH.findall(listing.text), listing.rows, strict=False))
