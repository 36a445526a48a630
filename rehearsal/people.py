"""Made-up students and referees. They know only what their own chat shows, as people do."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from rehearsal.stage import Stage
from rehearsal.telegram import Button, ChatMessage, User

_FIRST_NAMES = (
    (
        "Anna",
        "Līga",
        "Elīna",
        "Marta",
        "Laura",
        "Zane",
        "Kristīne",
        "Alise",
        "Dārta",
        "Ieva",
        "Paula",
        "Sofija",
    ),
    (
        "Jānis",
        "Kārlis",
        "Mārtiņš",
        "Roberts",
        "Artūrs",
        "Edgars",
        "Toms",
        "Rihards",
        "Emīls",
        "Oskars",
        "Dāvis",
        "Ralfs",
    ),
)
_SURNAMES = (
    *(("Kalniņa", "Kalniņš"), ("Bērziņa", "Bērziņš"), ("Ozola", "Ozols"), ("Liepa", "Liepa")),
    *(("Krūmiņa", "Krūmiņš"), ("Zariņa", "Zariņš"), ("Balode", "Balodis"), ("Vītola", "Vītols")),
    *(("Egle", "Egle"), ("Kļaviņa", "Kļaviņš"), ("Vanaga", "Vanags"), ("Priede", "Priede")),
    *(("Lapiņa", "Lapiņš"), ("Siliņa", "Siliņš"), ("Āboliņa", "Āboliņš"), ("Strazda", "Strazds")),
    *(("Meža", "Mežs"), ("Upīte", "Upītis"), ("Caune", "Caune"), ("Gulbe", "Gulbis")),
    *(("Ivanova", "Ivanovs"), ("Petrova", "Petrovs")),
)
_RUNNING_MATCH = re.compile(r"#(\d+) [^\n]*? – #(\d+) ")


def made_up_names(count: int, rng: random.Random) -> list[str]:
    names = [
        f"{first} {surname[form]}" for form in (0, 1) for first in _FIRST_NAMES[form] for surname in _SURNAMES
    ]
    return rng.sample(names, count)


@dataclass(frozen=True, slots=True)
class Student:
    user: User
    name: str
    student_id: str

    def tap(self, button: Button) -> None:
        self.user.press(button.text, self.user.chat.last)

    def tap_first(self) -> None:
        if buttons := self.user.chat.last.buttons:
            self.tap(buttons[0])

    def tap_any_choice(self, rng: random.Random) -> None:
        """The last row leads back, and is no choice."""
        if choices := [button for row in self.user.chat.last.rows[:-1] for button in row]:
            self.tap(rng.choice(choices))


async def apply_together(stage: Stage, students: list[Student], rng: random.Random) -> None:
    """Everyone fills in the form side by side, a step at a time. The deadline may cut them short."""
    steps: tuple[Callable[[Student], object], ...] = (
        lambda student: student.user.send("/start"),
        Student.tap_first,
        lambda student: student.user.send(student.name),
        lambda student: student.tap_any_choice(rng),
        lambda student: student.user.send(student.student_id),
        Student.tap_first,
    )
    for step in steps:
        for student in students:
            step(student)
        await stage.settle()


def check_in(student: Student) -> bool:
    """False if the student was offered no key for it."""
    keyboard = student.user.chat.keyboard
    if keyboard:
        student.user.send(keyboard[0][0])
    return bool(keyboard)


class Referees:
    """They watch the tables, and take turns: one enters results by buttons, the other types them."""

    def __init__(self, stage: Stage, by_buttons: User, by_typing: User, rng: random.Random) -> None:
        self._stage, self._rng = stage, rng
        self._by_buttons, self._by_typing = by_buttons, by_typing
        self._ends: dict[tuple[str, str], datetime] = {}
        self.results_entered = 0

    async def finish_next_match(self, sparing: int | None = None) -> bool:
        """Lets time pass until a match ends, and enters its result. False if none is running.

        The match of the player whose number is `sparing` is taken only if there is no other.
        """
        listing = await self._list_running()
        pairs: list[tuple[str, str]] = _RUNNING_MATCH.findall(listing.text) if listing.buttons else []
        if not pairs:
            return False
        self._ends = {
            pair: self._ends.get(pair) or self._stage.clock.now() + self._length() for pair in pairs
        }
        pair = min(pairs, key=lambda pair: (str(sparing) in pair, self._ends[pair]))
        await self._stage.run_until(self._ends.pop(pair))
        side, discs = self._rng.randrange(2), self._rng.randint(1, 6)
        if self.results_entered % 2:
            self._by_typing.send(f"/result {pair[side]} {pair[1 - side]} {discs}")
            await self._stage.settle()
            await self._confirm_if_asked()
        else:
            self._by_buttons.press(listing.rows[pairs.index(pair)][side].text, listing)
            await self._stage.settle()
            if any(button.text == str(discs) for button in listing.buttons):  # else someone else was quicker
                self._by_buttons.press(str(discs), listing)
                await self._stage.settle()
        self.results_entered += 1
        return True

    async def _list_running(self) -> ChatMessage:
        asked = self._by_buttons.send("/result")
        await self._stage.settle()
        replies = [message for message in self._by_buttons.chat.from_bot if message.id > asked.id]
        return next((reply for reply in replies if _RUNNING_MATCH.search(reply.text)), replies[0])

    async def _confirm_if_asked(self) -> None:
        """A pair that meets twice in a row could be a repeat, and the bot asks."""
        if any(button.style == "success" for button in self._by_typing.chat.last.buttons):
            self._by_typing.send("yes")
            await self._stage.settle()

    def _length(self) -> timedelta:
        return timedelta(minutes=1 + 6 * self._rng.lognormvariate(0, 0.35))
