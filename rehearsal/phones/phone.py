"""The four phones that the visitor holds."""

from dataclasses import dataclass
from enum import StrEnum, auto
from urllib.parse import parse_qs, urlsplit

from rehearsal.evening import OWN_REFEREE_ID, Evening
from rehearsal.telegram import Chat, User

OWN_STUDENT_ID = 1000

_LINKS_FOR_STUDENTS = (["apply"], ["checkin"])


class Seat(StrEnum):
    STUDENT = auto()
    REFEREE = auto()
    ORGANISER = auto()
    GROUP = auto()


@dataclass(frozen=True, slots=True)
class Phone:
    """One person with one chat open."""

    user: User
    chat: Chat

    @property
    def is_private(self) -> bool:
        return self.chat is self.user.chat


def hand_out(evening: Evening) -> dict[Seat, Phone]:
    student = evening.stage.telegram.user(OWN_STUDENT_ID, "Student")
    referee = evening.stage.telegram.user(OWN_REFEREE_ID, "Referee")
    return {
        Seat.STUDENT: Phone(student, student.chat),
        Seat.REFEREE: Phone(referee, referee.chat),
        Seat.ORGANISER: Phone(evening.organiser, evening.organiser.chat),
        Seat.GROUP: Phone(evening.organiser, evening.group),
    }


def seat_that_opens(url: str, tapped_on: Seat) -> Seat:
    """Picks the phone on which a link opens. One in the group chat opens for whoever it is meant for."""
    if tapped_on is not Seat.GROUP:
        return tapped_on
    is_for_students = parse_qs(urlsplit(url).query).get("start") in _LINKS_FOR_STUDENTS
    return Seat.STUDENT if is_for_students else Seat.ORGANISER
