"""Made-up players. They know only what their own chat shows, as people do."""

import random
import re
from dataclasses import dataclass

from rehearsal.stage import Stage
from rehearsal.telegram import Button, User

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
_ASKS_NAME = re.compile("full name|vārds un uzvārds")
_SAMPLE_STUDENT_ID = "000RDB000"
_FOR_WOMEN, _FOR_MEN = re.compile("(?i)women|sievie"), re.compile(r"(?i)\bmen|vīrie")
_LONGEST_FORM = 10  # answers; a form that refuses one would otherwise be answered for ever


def made_up_names(count: int, rng: random.Random) -> list[str]:
    names = [
        f"{first} {surname[form]}" for form in (0, 1) for first in _FIRST_NAMES[form] for surname in _SURNAMES
    ]
    return rng.sample(names, count)


def is_category_of(name: str, category: str) -> bool:
    is_woman = name.split()[0] in _FIRST_NAMES[0]
    return bool((_FOR_WOMEN if is_woman else _FOR_MEN).search(category))


@dataclass(frozen=True, slots=True)
class Student:
    """A made-up student, or a club's player if the form asks for no student ID."""

    user: User
    name: str
    student_id: str

    def tap_styled(self, style: str) -> bool:
        """Taps the newest message's button of this style. Returns False if it has none."""
        button = next((button for button in self.user.chat.last.buttons if button.style == style), None)
        if button:
            self._tap(button)
        return button is not None

    def answer_form(self, rng: random.Random) -> bool:
        """Answers the question that is shown. False once no more will follow."""
        question = self.user.chat.last
        if self.tap_styled("success"):
            return False
        if _SAMPLE_STUDENT_ID in question.text:
            self.user.send(self.student_id)
        elif _ASKS_NAME.search(question.text):
            self.user.send(self.name)
        elif choices := [button for row in question.rows[:-1] for button in row]:  # the last row leads back
            self._tap(rng.choice([b for b in choices if is_category_of(self.name, b.text)] or choices))
        else:
            return False
        return True

    def _tap(self, button: Button) -> None:
        self.user.press(button.text, self.user.chat.last)


async def apply_together(stage: Stage, students: list[Student], rng: random.Random) -> None:
    """Has everyone fill in the form side by side, a step at a time. The deadline may cut them short."""
    for student in students:
        student.user.send("/start")
    await stage.settle()
    applying = [student for student in students if student.tap_styled("primary")]
    for _ in range(_LONGEST_FORM):
        await stage.settle()
        if not applying:
            break
        applying = [student for student in applying if student.answer_form(rng)]


def check_in(student: Student) -> bool:
    """Taps the student's check-in key. Returns False if the bot offered none."""
    keyboard = student.user.chat.keyboard
    if keyboard:
        student.user.send(keyboard[0][0])
    return bool(keyboard)
