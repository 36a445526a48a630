"""What every view is given: the tournament, the moment, and the reader's language."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TypeVar, cast
from zoneinfo import ZoneInfo

from markupsafe import Markup

from tournament.club.regular import RegularId
from tournament.club.state import Club
from tournament.details import DETAILS
from tournament.entry import Player
from tournament.match import Match, PersonId
from tournament.refusal import Reason, Refusal
from tournament.settings import Settings
from tournament.state import Tournament
from views.actions import Action
from views.button_data import encode
from views.language import Words
from views.screen import Button, Style
from views.user_text import isolated

SHORT_NAME = 24
CHECK_IN_PREFIX = "in-"  # of the link on the check-in poster; the code follows

_Text = TypeVar("_Text", bound=str)
_NAMES_A_PLAYER = frozenset({"player", "opponent", "winner", "loser"})
_TYPED = frozenset({"name", "id", "student_id", "query", "title", "season"})


@dataclass(frozen=True)
class Scene:
    current: Tournament | None
    words: Words
    now: datetime
    bot_username: str | None = None
    staff_name: Callable[[PersonId], str | None] = lambda _person: None
    is_chat: bool = True
    club: Club = field(default_factory=Club)
    division_title: str | None = None  # only in a scene of one field among several

    @property
    def tournament(self) -> Tournament:
        if self.current is None:
            raise Refusal(Reason.NO_TOURNAMENT)
        return self.current

    @property
    def divisions(self) -> tuple["Scene", ...]:
        """A scene for each field, so that a view need know of only one. Mostly that is just this scene."""
        return self._narrowed or (self,)

    @cached_property
    def _narrowed(self) -> tuple["Scene", ...]:
        divisions = self.current.divisions if self.current else ()
        return tuple(
            replace(self, current=own, division_title=own.division_name or self.label("main-field"))
            for own in (divisions if len(divisions) > 1 else ())
        )

    def division(self, name: str) -> "Scene":
        return next(
            (own for own in self.divisions if own.tournament.division_name == name), self.divisions[0]
        )

    def division_of(self, player: Player) -> "Scene":
        return self.division(self.tournament.division_of(player).division_name)

    def titled(self, text: _Text) -> _Text:
        """Puts the field's name in front, if there are several fields."""
        return cast(_Text, f"{self.division_title} · " + text) if self.division_title else text

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.current.settings.timezone if self.current else _USUAL_ZONE)

    def html(self, key: str, /, **values: object) -> Markup:
        """A catalogue's message as HTML. Players, matches and moments among the values are put into words."""
        return self.words.html(key, **self._worded(values))

    def label(self, key: str, /, **values: object) -> str:
        """Does the same as `html`, but gives plain text."""
        return self.words.plain(key, **self._worded(values))

    def button(self, text: str, action: Action, style: Style | None = None) -> Button:
        return Button(text, encode(action, self.current), style=style)

    def button_for(self, key: str, action: Action, style: Style | None = None) -> Button:
        """A button whose text is a message of the catalogue."""
        return self.button(self.label(key), action, style)

    def link(self, payload: str) -> str:
        """Makes a link that opens the private chat, and sends `/start PAYLOAD`."""
        return f"https://t.me/{self.bot_username}?start={payload}"

    def name(self, player: Player, width: int | None = None) -> str:
        """Gives a player's name, with number and faculty if someone else has the same."""
        entry = self.tournament.entries[player]
        has_namesake = entry.name in self.tournament.shared_names
        name = self.as_text(shorten(entry.name, width) if width else entry.name)
        return f"{name} ({self.with_faculty(f'#{player}', player, ', ')})" if has_namesake else name

    def regular_name(self, regular: RegularId, width: int | None = None) -> str:
        """Gives a regular's name, with their number in the club if someone else has the same."""
        full = self.club.regulars[regular].name
        name = self.as_text(shorten(full, width) if width else full)
        return f"{name} (#{regular})" if full in self.club.shared_names else name

    def with_faculty(self, text: _Text, player: Player, separator: str = " · ") -> _Text:
        """Appends the player's faculty, if they have one."""
        faculty = self.tournament.entries[player].faculty
        return cast(_Text, text + separator + faculty) if faculty else text

    def as_text(self, typed: str) -> str:
        """Keeps what a user typed from becoming a link in chat. Documents and pages need no such care."""
        return isolated(typed) if self.is_chat else typed

    def names(self, players: Iterable[Player]) -> str:
        return ", ".join(map(self.name, players))

    def numbered(self, player: Player, width: int = SHORT_NAME) -> str:
        """Gives a name with its number in front, for staff, who may type the number."""
        name = self.tournament.entries[player].name
        return name if name == f"#{player}" else f"#{player} {self.as_text(shorten(name, width))}"

    def pair(self, match: Match) -> str:
        return " – ".join(self.name(player, SHORT_NAME) if player else "…" for player in match.players)

    def stage(self, match: Match) -> str:
        """Names the match's stage, with its field if that plays apart and the scene shows others too."""
        stage = self.division(match.division)._stage(match)
        return f"{match.division} · {stage}" if match.division and not self.division_title else stage

    def _stage(self, match: Match) -> str:
        if match.in_winners_bracket:
            return self.label("stage-winners", round=match.round)
        if match.is_second_final:
            return self.label("stage-second-final")
        round_ = match.round or match.swiss_round
        return self.label(f"stage-{match.stage}", group=match.group or "", round=round_)

    def signer(self, person: PersonId | None) -> str:
        if person is None:
            return self.words.plain("signer-bot")
        return self.as_text(self.staff_name(person) or self.words.plain("signer-unknown"))

    def time(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.zone):%H:%M}"

    def date_and_time(self, moment: datetime, zone: ZoneInfo | None = None) -> str:
        local = moment.astimezone(zone or self.zone)
        this_year = local.year == self.now.astimezone(self.zone).year
        return self.words.date(local, "pattern-day-time" if this_year else "pattern-year-day-time")

    def moment(self, moment: datetime) -> str:
        """Words a moment, leaving out the date if it is today."""
        is_today = moment.astimezone(self.zone).date() == self.now.astimezone(self.zone).date()
        return self.time(moment) if is_today else self.date_and_time(moment)

    @cached_property
    def _context(self) -> dict[str, object]:
        """Gives the values that any message may select on, so that no view asks which format is played."""
        if self.current is None:
            return {}
        settings, draw, kept = self.current.settings, self.current.draw, self.current.kept_details
        return {
            "format": draw.format.kind.value if draw else settings.format.kind,
            "unit": "discs" if settings.sets.first_stage == 1 else "sets",
            "audience": "students" if settings.is_for_students else "club",
            **{f"has_{detail}": "yes" if detail in kept else "no" for detail in DETAILS},
        }

    def _worded(self, values: dict[str, object]) -> dict[str, object]:
        return {
            "bot": self.bot_username or "",
            **self._context,
            **{name: self._word(name, value) for name, value in values.items()},
        }

    def _word(self, name: str, value: object) -> object:
        if isinstance(value, Match):
            return f"{self.pair(value)} ({self.stage(value)})"
        if isinstance(value, datetime):
            return self.moment(value)
        if name in _NAMES_A_PLAYER and isinstance(value, int):
            return self.name(Player(value))
        if name == "regular" and isinstance(value, int):
            return self.regular_name(RegularId(value))
        if name in _TYPED and isinstance(value, str):
            return self.as_text(value)
        if name == "setting":
            return self.words.plain(f"setting-{value}")
        return value


_USUAL_ZONE: str = Settings.model_fields["timezone"].default


def rounded(forecast: datetime) -> datetime:
    """Rounds a forecast to five minutes: finer would claim too much, and edit a board every minute."""
    return datetime.fromtimestamp(round(forecast.timestamp() / 300) * 300, forecast.tzinfo)


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"
