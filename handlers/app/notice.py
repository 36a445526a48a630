"""A notice: a message that an event causes, with its readers, its urgency and how long it holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import partial

from markupsafe import Markup

from tournament.entry import Player
from tournament.match import Match, MatchId, PersonId
from tournament.progress import Phase
from tournament.state import Tournament
from views.button_data import match_reference
from views.chat.status import with_status
from views.divisions import heading
from views.preview import Preview
from views.scene import Scene
from views.screen import Screen, lines

Render = Callable[[Scene], Screen | Markup]


class Audience(Enum):
    GROUP_CHAT = auto()
    REFEREES = auto()
    ORGANISERS = auto()


class Urgency(Enum):
    CALL = auto()  # goes first, with a sound
    WARNING = auto()  # with a sound
    NEWS = auto()  # silent during play
    QUIET = auto()  # always silent


@dataclass(frozen=True, slots=True)
class Subject:
    """What a message claims. One that waited through an outage is dropped if that no longer holds."""

    tournament_id: int
    phases: tuple[Phase, ...] = (Phase.PLAYING,)
    until: datetime | None = None
    match: MatchId | None = None
    match_state: str | None = None

    def holds(self, tournament: Tournament | None, now: datetime) -> bool:
        if tournament is None or tournament.id != self.tournament_id or tournament.phase not in self.phases:
            return False
        if self.until and now > self.until:
            return False
        return self.match is None or _state_of(tournament.find_match(self.match)) == self.match_state


@dataclass(frozen=True, slots=True)
class Notice:
    to: Sequence[Player | Audience]  # someone who is named twice hears it once
    render: Callable[[Scene], Screen | Markup | Preview]
    urgency: Urgency = Urgency.NEWS
    subject: Subject | None = None
    skips_actor: bool = False  # who caused it has had a reply
    asks_actor: bool = False  # if one of the staff caused it, it goes to them alone
    stops_table: int | None = None  # it says to stop playing there, so it goes before all else, and alone
    for_actor: Callable[[Scene], Markup | None] | None = None  # what their reply leaves to be said


Caused = tuple[Notice, PersonId | None]  # a notice, with the person whose act led to it


def until_the_draw(tournament: Tournament, until: datetime | None = None) -> Subject:
    return Subject(tournament.id, (Phase.APPLICATIONS, Phase.CLOSED, Phase.CHECK_IN), until)


def about_match(tournament: Tournament, match: Match) -> Subject:
    """Holds for as long as this pair waits, or stays at this table."""
    return Subject(tournament.id, match=match.id, match_state=_state_of(match))


def _state_of(match: Match | None) -> str | None:
    if match is None or not match.is_open:
        return None
    return match_reference(match) + (f" {match.call.table} {match.call.at.timestamp()}" if match.call else "")


def saying(key: str, /, **values: object) -> Render:
    return lambda scene: scene.html(key, **values)


def in_division(name: str, notice: Notice) -> Notice:
    """Words a notice from one field's scene. Unless it goes to players alone, it says which field that is."""

    def render(scene: Scene) -> Screen | Preview:
        own = scene.division(name)
        shown = notice.render(own)
        title = heading(own) if any(isinstance(reader, Audience) for reader in notice.to) else None
        if isinstance(shown, Preview):
            return shown.with_lead(title)
        screen = Screen.of(shown)
        return replace(screen, text=lines(title, Markup(screen.text)))

    return replace(notice, render=render)


def stop_playing(players: Sequence[Player], match: Match, render: Render) -> Notice:
    """Makes the notice that stops a match at its table. Pass the match as it was, while it had one."""
    return Notice(players, render, Urgency.CALL, stops_table=match.table)


def status_notice(player: Player, key: str | None, subject: Subject | None = None) -> Notice:
    """Tells a player this message, and then where it leaves them. With no `subject`, it is a deed's news."""
    return Notice(
        [player], partial(with_status, key=key, player=player), subject=subject, skips_actor=not subject
    )
