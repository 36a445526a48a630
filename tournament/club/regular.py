"""A club's player, who is one person across its tournaments."""

from dataclasses import dataclass, replace
from typing import NewType

from tournament.details import DETAILS, Details, blanks
from tournament.identity import is_same_person

RegularId = NewType("RegularId", int)
"""Never reused: an erased regular keeps the number."""

REMEMBERED = tuple(detail for detail in DETAILS if detail.handling.is_public)

_FORMER_KEPT = 10


def remembered(details: Details) -> Details:
    """Leaves out what is private, such as a student ID, as that must not outlive its tournament."""
    return replace(details, **blanks(detail for detail in DETAILS if detail not in REMEMBERED))


@dataclass(frozen=True, slots=True)
class Regular:
    id: RegularId
    details: Details
    telegram_id: int | None = None
    former_names: tuple[str, ...] = ()  # before a renaming or a merger, so that an old list still finds them
    is_listed: bool = True  # one who was removed keeps their places, and returns with their next entry

    @staticmethod
    def erased(regular_id: RegularId) -> "Regular":
        """Gives what is left of a regular who is forgotten. Others' places still rest on theirs."""
        return Regular(regular_id, Details(f"#{regular_id}"), is_listed=False)

    @property
    def name(self) -> str:
        return self.details.name

    @property
    def is_erased(self) -> bool:
        return self.name == f"#{self.id}"

    def was_called(self, details: Details) -> bool:
        return any(is_same_person(details, replace(self.details, name=name)) for name in self.former_names)

    def also_known_as(self, *names: str) -> "Regular":
        known = dict.fromkeys(name for name in (*self.former_names, *names) if name != self.name)
        return replace(self, former_names=tuple(known)[-_FORMER_KEPT:])

    def renamed(self, name: str) -> "Regular":
        return replace(self, details=replace(self.details, name=name)).also_known_as(self.name)
