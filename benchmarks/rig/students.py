"""Made-up students, and the two ways in which they apply."""

import random
from dataclasses import dataclass

from benchmarks.rig.venue import FACULTIES, FIRST_STUDENT_ID, Venue
from benchmarks.rig.waiting import until
from rehearsal.people import made_up_names
from rehearsal.telegram import ChatMessage, User
from tournament.details import Details


@dataclass(frozen=True, slots=True)
class Student:
    user: User
    details: Details

    def type_application(self) -> None:
        """All five messages at once, without waiting for the questions."""
        for text in ("/apply", self.details.name, self.details.faculty, self.details.student_id or "", "yes"):
            self.user.send(text)

    async def tap_application(self) -> None:
        user = self.user
        user.send("/start")
        user.press("Apply", await reads(user, "Any RTU student can play"))
        await reads(user, "What is your full name?")
        user.send(self.details.name)
        user.press(self.details.faculty, await reads(user, "Which is your faculty?"))
        await reads(user, "Type your student ID")
        user.send(self.details.student_id or "")
        user.press("Confirm and apply", await reads(user, "Check your application"))


def made_up_students(venue: Venue, count: int) -> list[Student]:
    return [
        Student(
            venue.person(FIRST_STUDENT_ID + turn),
            Details(name, FACULTIES[turn % len(FACULTIES)], f"241RDB{turn:03}"),
        )
        for turn, name in enumerate(made_up_names(count, random.Random(0)))
    ]


async def reads(user: User, phrase: str, *, after: int = 0) -> ChatMessage:
    """Waits for a message from the bot that holds the phrase, and has a higher id than `after`."""

    def look() -> ChatMessage | None:
        return next((m for m in reversed(user.chat.from_bot) if m.id > after and phrase in m.text), None)

    return await until(look, f"{user.first_name} to read {phrase!r}", every=0.05)
