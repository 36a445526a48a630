"""What the page is told about the bot."""

from dataclasses import dataclass
from typing import NamedTuple

from views.scene import Scene


class Message(NamedTuple):
    key: str
    why: str = ""  # the cause in the system's own words, which are English


class Finding(NamedTuple):
    subject: str
    is_well: bool
    seen: str  # or what must be done


class Phones(NamedTuple):
    url: str | None  # while they can open the foyer screen
    choices: list[str]  # this computer's addresses, the likeliest first
    is_by_setting: bool


@dataclass(frozen=True, slots=True)
class Running:
    scene: Scene
    is_connected: bool
    troubles: list[Message]
    organiser_link: str | None  # until there is an organiser
    findings: list[Finding]  # none until the checks have ended
    foyer_url: str
    phones: Phones
