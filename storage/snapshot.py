"""Everything that the bot knows, as one immutable value that is replaced after each commit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from enum import IntEnum
from typing import Any

from tournament.club.state import Club
from tournament.details import Details
from tournament.entry import Player
from tournament.match import MatchId, PersonId
from tournament.settings import Language
from tournament.state import Tournament


class Role(IntEnum):
    """Each role may do all that the ones below it may."""

    ANYONE = 0
    REFEREE = 1
    ORGANISER = 2


@dataclass(frozen=True, slots=True)
class Dialogue:
    """A question that waits for its answer, with the answers so far."""

    step: str
    answers: dict[str, Any] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)  # the answers offered as buttons, with their labels
    asked_at: datetime | None = None  # None if format 1 did not keep it
    is_confirmation: bool = False  # all is answered, and waits for a yes


@dataclass(frozen=True, slots=True)
class PendingConfirmation:
    """A preview that a person was shown, and may confirm once."""

    token: str  # random, and carried by the preview's buttons
    digests: frozenset[str]  # of what the preview said
    chat_id: int
    opens_at: datetime  # a "yes" that was sent before this cannot have meant it
    lapses_at: datetime
    yes: str | None = None  # the data of the button that a typed "yes" presses; None once the talk moves on


@dataclass(frozen=True, slots=True)
class Claim:
    """A person says that a guest's entry is theirs, and an organiser must agree."""

    player: Player
    details: Details
    made_at: datetime


@dataclass(frozen=True, slots=True)
class CallsAloud:
    """A message that asks a referee to call players. It is deleted once all its matches are over."""

    message_id: int
    tables: tuple[tuple[MatchId, int], ...]


@dataclass(frozen=True, slots=True)
class Person:
    id: PersonId
    telegram_id: int
    language: Language | None = None  # None until they first write
    chose_language: bool = False
    role: Role = Role.ANYONE
    name: str | None = None  # from Telegram, kept for staff only, to sign the log
    is_reachable: bool = True
    last_seen: date | None = None
    dialogue: Dialogue | None = None
    offers: tuple[PendingConfirmation, ...] = ()
    just_confirmed: str | None = None  # a dialogue's last option, until their next deed: to know a double tap
    prompt: int | None = None  # the message that holds their open question
    claim: Claim | None = None
    last_edit: datetime | None = None  # of any of their messages
    entered_as: Details | None = None  # in an earlier tournament, with no student ID, to apply again quickly
    follows: bool = False  # has asked to hear of the next tournament
    menu: str | None = None  # a digest of the command menu last set for their chat alone
    last_entry: tuple[int, MatchId] | None = None  # tournament and match, for /undo
    calls_aloud: tuple[CallsAloud, ...] = ()


@dataclass(frozen=True, slots=True)
class Invitation:
    """A one-time link that gives a role, or a guest's entry."""

    expires_at: datetime
    role: Role = Role.ANYONE
    guest: tuple[int, Player] | None = None  # tournament and player
    issued_by: int | None = None  # a Telegram id; None for the link that `run` prints


@dataclass(frozen=True, slots=True)
class Page:
    message_id: int
    digest: str  # of what the message shows
    needs_pin: bool = False


@dataclass(frozen=True, slots=True)
class Board:
    """The messages that show one view in one chat."""

    chat_id: int
    name: str
    pages: tuple[Page, ...] = ()
    is_held: bool = False  # a referee is using its message for a menu, so it must not be redrawn
    held_at: datetime | None = None  # their last tap in that menu; None if format 1 did not keep it

    @property
    def key(self) -> str:
        return f"{self.chat_id}:{self.name}"


@dataclass(frozen=True, slots=True)
class Announcement:
    author: int
    recipients: int
    reached: int = 0
    failed: int = 0


@dataclass(frozen=True, slots=True)
class Deployment:
    bot_username: str | None = None
    people_seen: int = 0
    alerts: frozenset[str] = frozenset()  # troubles that the organisers have been told of
    trial_host: PersonId | None = None  # set while the current tournament is a trial
    bot_id: int | None = None
    last_contact: datetime | None = None  # with Telegram; noted only now and then
    clock_correction: timedelta = timedelta()  # Telegram's time minus this machine's, as last measured


@dataclass(frozen=True, slots=True)
class Inheritance:
    """How far the numbers went when format 1 was migrated. Its buttons cannot have meant any higher ones."""

    tournament: int
    players: int
    people: int


@dataclass(frozen=True, slots=True)
class Snapshot:
    tournament: Tournament | None = None
    people: Mapping[int, Person] = field(default_factory=dict)  # by Telegram id
    invitations: Mapping[str, Invitation] = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    announcements: Mapping[int, Announcement] = field(default_factory=dict)
    deployment: Deployment = Deployment()
    inheritance: Inheritance = Inheritance(0, 0, 0)
    club: Club = field(default_factory=Club)

    def staff(self, role: Role = Role.REFEREE) -> list[Person]:
        return [person for person in self.people.values() if person.role >= role]

    def out_of_reach(self, players: Iterable[Player]) -> list[Player]:
        """Picks the players who have no Telegram account, or have blocked the bot."""

        def is_reachable(account: int | None) -> bool:
            return account is not None and (account not in self.people or self.people[account].is_reachable)

        assert self.tournament
        return [player for player in players if not is_reachable(self.tournament.entries[player].telegram_id)]

    def person_numbered(self, person_id: PersonId) -> Person | None:
        return next((person for person in self.people.values() if person.id == person_id), None)
