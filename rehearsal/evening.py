"""A whole tournament with made-up people, one part at a time."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta

from rehearsal.people import Student, apply_together, check_in, made_up_names
from rehearsal.referees import Referees
from rehearsal.stage import Stage

ORGANISER_ID = 100
REFEREE_IDS = (201, 202)  # the made-up ones
OWN_REFEREE_ID = 200  # for whoever practises
GROUP_CHAT_ID = -1001000000001
FIRST_STUDENT_ID = 1001
NO_NAME = "Novuss"  # of the group and the page, while there is no tournament

LONGEST_LULL = 20  # minutes with no match running, as after a match is put back

_MOMENT = timedelta(seconds=1)


@dataclass(frozen=True, slots=True)
class Plan:
    """What the tournament's poster would tell anyone."""

    name: str
    applications_close: datetime
    check_in_opens: datetime | None
    draw_at: datetime
    starts_at: datetime
    check_in_link: str | None  # if the code at the venue is the only way


class Evening:
    def __init__(self, stage: Stage, plan: Plan | None, players: int, seed: int) -> None:
        self.stage, self.plan = stage, plan
        self._rng = random.Random(seed)
        telegram = stage.telegram
        self.group = telegram.group(GROUP_CHAT_ID, plan.name if plan else NO_NAME)
        self.organiser = telegram.user(ORGANISER_ID, "Organiser")
        self.referee_users = [
            telegram.user(number, f"Referee {turn}") for turn, number in enumerate(REFEREE_IDS, 1)
        ]
        self.referees = Referees(stage, self.referee_users[0], self.referee_users[1], self._rng)
        self.students = [
            Student(
                telegram.user(
                    FIRST_STUDENT_ID + turn, name.split()[0], language="lv" if turn % 3 == 2 else "en"
                ),
                name,
                f"241RDB{turn:03}",
            )
            for turn, name in enumerate(made_up_names(players, self._rng))
        ]

    @property
    def is_over(self) -> bool:
        return any(message.text.startswith("🏆") for message in self.group.pinned)

    async def take_applications(self) -> None:
        self.organiser.send("/start")
        self.greet_referees()
        await self.have_students_apply()

    def greet_referees(self) -> None:
        """Has each referee start the bot, which can write only to those who have written to it."""
        for referee in self.referee_users:
            referee.send("/start")

    async def have_students_apply(self) -> None:
        await apply_together(self.stage, self.students, self._rng)

    async def open_check_in(self) -> None:
        """Goes to the start of check-in, if there is one, and has the made-up students check in."""
        if self.plan is None or self.plan.check_in_opens is None:
            return
        await self.go_to(self.plan.check_in_opens)
        await self.have_students_check_in()

    async def have_students_check_in(self) -> None:
        for student in self.students:
            if self.plan and self.plan.check_in_link:
                student.user.open_link(self.plan.check_in_link)
            else:
                check_in(student)
        await self.stage.settle()

    async def go_to(self, moment: datetime) -> None:
        await self.stage.run_until(moment + _MOMENT)
        await self.stage.settle()

    async def play_one_match(self) -> bool:
        """Plays the next match to its end. Returns False once there is nothing to play."""
        for _ in range(LONGEST_LULL):
            if self.is_over:
                break
            if await self.referees.finish_next_match():
                return True
            await self.go_to(self.stage.clock.now() + timedelta(minutes=1))
        return False
