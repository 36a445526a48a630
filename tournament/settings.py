"""What the organisers decide about a tournament. Times are kept in UTC."""

from datetime import UTC, date, datetime, time
from functools import cache
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from tournament.details import DETAILS, Detail, find_choice
from tournament.match import MatchKind
from tournament.scoring import Scoring, ScoringKind
from tournament.sets import MAX_SETS, Length
from tournament.text import fold, tidy

MAX_PLAYERS = 512
MAX_TABLES = 32
MAX_ADVANCE = 4
MAX_ROUNDS = 15
MAX_SET_MINUTES = 60
PLAYOFF_SIZES = (0, 2, 4, 8, 16)
SEASON_POINTS = (25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
END_OF_DAY = time(23, 59, 59)
TIMES = ("applications_close", "check_in_opens", "draw_at", "starts_at", "hall_closes")

_IN_ORDER = (
    ("applications_close", "draw_at"),
    ("check_in_opens", "draw_at"),
    ("draw_at", "starts_at"),
    ("starts_at", "hall_closes"),
)
_TIDIED = BeforeValidator(lambda value: tidy(value) if isinstance(value, str) else value)

Language = Literal["en", "lv"]
Line = Annotated[str, StringConstraints(min_length=1, max_length=200), _TIDIED]
ShortName = Annotated[str, StringConstraints(min_length=1, max_length=40), _TIDIED]
Link = Annotated[str, StringConstraints(pattern=r"^https?://[^\s/]+\.[^\s]+$", max_length=500)]
Points = Annotated[int, Field(ge=0, le=1000)]
FieldSize = Annotated[int, Field(ge=2, le=MAX_PLAYERS)]
SetCount = Annotated[int, Field(ge=1, le=MAX_SETS)]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @field_validator("*", mode="before")
    @classmethod
    def _true_is_no_number(cls, value: object, info: ValidationInfo) -> object:
        if isinstance(value, bool) and cls.model_fields[str(info.field_name)].annotation is not bool:
            raise PydanticCustomError("not_a_switch", "This setting is not true or false")
        return value


class FormatSettings(_Strict):
    """What the organisers ask for. The draw fits it to the turnout. Each kind reads only its own numbers."""

    kind: Literal["groups", "round_robin", "knockout", "double_elimination", "swiss", "by_turnout"] = "groups"
    groups: int | None = Field(default=None, ge=1, le=MAX_PLAYERS)
    advance: int = Field(default=2, ge=1, le=MAX_ADVANCE)
    rounds: int | None = Field(default=None, ge=1, le=MAX_ROUNDS)
    playoff: int = 0
    second_final: bool = False  # the unbeaten finalist of a double elimination must be beaten twice

    @field_validator("playoff")
    @classmethod
    def _fills_a_bracket(cls, size: int) -> int:
        if size not in PLAYOFF_SIZES:
            raise PydanticCustomError("playoff_size", "a playoff is for 0, 2, 4, 8 or 16 players")
        return size

    @model_validator(mode="after")
    def _two_must_advance(self) -> Self:
        if self.groups == 1 and self.advance == 1:
            raise PydanticCustomError("one_qualifier", "a playoff needs two players")
        return self


class Sets(_Strict):
    """How many sets a match has."""

    first_stage: SetCount = 1
    playoff: SetCount = 1
    final: SetCount | None = None  # as in the playoff

    @field_validator("playoff", "final")
    @classmethod
    def _gives_a_winner(cls, sets: int | None) -> int | None:
        if sets and sets % 2 == 0:
            raise PydanticCustomError("even_sets", "this match needs a winner, and so an odd number of sets")
        return sets


class FacultyPoints(_Strict):
    """A house rule: no formula for the Rector Cup (1.4) is published."""

    places: tuple[Points, Points, Points, Points] = (10, 8, 6, 5)
    quarter_final: Points = 3
    playoff: Points = 2
    played: Points = 1
    best_players: int = Field(default=3, ge=1, le=MAX_PLAYERS)


class SeasonSettings(_Strict):
    """Tournaments whose season has the same name count together."""

    name: ShortName
    points: tuple[Points, ...] = Field(default=SEASON_POINTS, min_length=1, max_length=MAX_PLAYERS)
    best: int | None = Field(default=None, ge=1, le=100)  # how many of a player's stages count; None for all

    def points_for(self, place: int) -> int:
        """Gives the points for a place. The last of the scale holds for all places below it."""
        return self.points[min(place, len(self.points)) - 1]

    @model_validator(mode="before")
    @classmethod
    def _from_a_name_alone(cls, value: object) -> object:
        return {"name": value} if type(value) in (str, int) else value

    @field_validator("name", mode="before")
    @classmethod
    def _from_a_year(cls, name: object) -> object:
        return str(name) if type(name) is int else name


class Settings(_Strict):
    name: Line
    venue: Line
    timezone: str = "Europe/Riga"
    language: Language = "en"
    applications_close: datetime
    check_in_opens: datetime | None = None
    draw_at: datetime
    starts_at: datetime
    hall_closes: datetime | None = None
    organisers: Line | None = None
    contact: Line | None = None
    prizes: Line | None = None
    regulation_url: Link | None = None
    form_url: Link | None = None  # a web form for applying without Telegram
    off_until_the_day: bool = False  # there is no server, so the form is the only way to apply
    tables: int = Field(ge=1, le=MAX_TABLES)
    faculties: tuple[ShortName, ...] = Field(default=(), max_length=30)
    faculty_aliases: dict[str, str] = {}  # what a sheet may write, and the faculty meant; empty for none
    chat: int | None = Field(default=None, lt=0, gt=-(2**53))
    topic: int | None = Field(default=None, gt=1, lt=2**31)
    format: FormatSettings = FormatSettings()
    sets: Sets = Sets()
    scoring: ScoringKind | None = None  # the regulation's, unless a match can be drawn
    max_players: int | None = Field(default=None, ge=2, le=MAX_PLAYERS)
    seeding: Literal["none", "season", "rating"] = "none"
    tie_break: Literal["lot", "deciders"] = "lot"
    check_in_by_code: bool = False
    match_minutes: float = Field(default=7.4, ge=1, le=MAX_SET_MINUTES)  # of one set, despite its name
    keep_student_ids_days: int = Field(default=30, ge=0, le=365)
    faculty_points: FacultyPoints = FacultyPoints()
    categories: tuple[ShortName, ...] = Field(default=(), max_length=8)
    play_apart: dict[ShortName, FieldSize] = {}  # a category has a field of its own if this many are drawn
    category_aliases: dict[str, str] = {}  # as `faculty_aliases`
    ask_student_id: bool = True
    players_report: bool = False
    fee: Line | None = None  # only shown; no money passes through the bot
    season: SeasonSettings | None = None

    @property
    def is_for_students(self) -> bool:
        """Whether it is a student event. In a club's, nothing speaks of students or their university."""
        return self.ask_student_id or bool(self.faculties)

    @property
    def keeps_regulars(self) -> bool:
        """Whether players are remembered for later tournaments, as a club's are, and a season's must be."""
        return not self.is_for_students or self.season is not None

    @property
    def uses_ratings(self) -> bool:
        return self.seeding == "rating"

    @property
    def used_details(self) -> tuple[Detail, ...]:
        """The details that a sheet or a player's card can give."""
        settings = {detail: detail.handling.setting for detail in DETAILS}
        return tuple(detail for detail, key in settings.items() if key is None or getattr(self, key))

    @property
    def asked_details(self) -> tuple[Detail, ...]:
        """What an application asks for, in its order."""
        return tuple(detail for detail in self.used_details if not detail.handling.is_given_by_organiser)

    def choices_for(self, detail: Detail) -> tuple[str, ...]:
        """What may be picked for this detail. Empty if it is typed."""
        key = detail.handling.setting
        return getattr(self, key) if key and detail.is_chosen else ()

    @property
    def points(self) -> Scoring:
        usual: ScoringKind = "regulation" if self.sets.first_stage % 2 else "match"
        return Scoring(self.scoring or usual, self.sets.first_stage)

    def length_of(self, kind: MatchKind) -> Length:
        match kind:
            case MatchKind.GROUP | MatchKind.SWISS:
                return Length(self.sets.first_stage, plays_all=self.scoring == "sets")
            case MatchKind.DECIDER:
                return Length(1)
            case MatchKind.FINAL:
                return Length(self.sets.final or self.sets.playoff)
        return Length(self.sets.playoff)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def is_bot_off(self, moment: datetime) -> bool:
        """Tells whether the organisers plan to have the bot switched off at that moment."""
        first_step = self.check_in_opens or self.draw_at
        is_before_the_day = moment.astimezone(self.zone).date() < first_step.astimezone(self.zone).date()
        return self.off_until_the_day and is_before_the_day

    def changed(self, **values: Any) -> "Settings":
        """A copy with these values, checked as a whole."""
        return Settings.model_validate(self.model_dump() | values)

    @field_validator("language", "seeding", "tie_break", "scoring", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return fold(word) if isinstance(word, str) else word

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        if fold(name) not in _zone_names():
            raise PydanticCustomError("unknown_zone", "unknown time zone")
        return _zone_names()[fold(name)]

    @field_validator("faculties", "categories")
    @classmethod
    def _distinct(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(map(fold, names))) < len(names):
            raise PydanticCustomError("repeated_name", "a name is listed twice")
        return names

    @field_validator("play_apart")
    @classmethod
    def _names_categories(cls, sizes: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        """Spells each name as `categories` does."""
        found = {name: find_choice(name, info.data.get("categories", list(sizes))) for name in sizes}
        if not all(found.values()):
            raise PydanticCustomError("no_such_category", "only a listed category can play apart")
        if len(set(found.values())) < len(sizes):
            raise PydanticCustomError("repeated_name", "a name is listed twice")
        return {category: sizes[name] for name, category in found.items() if category}

    @field_validator("scoring")
    @classmethod
    def _has_points_for_a_draw(cls, scoring: str | None, info: ValidationInfo) -> str | None:
        if scoring == "regulation" and info.data.get("sets", Sets()).first_stage % 2 == 0:
            raise PydanticCustomError(
                "no_points_for_draw", "an even number of sets can be drawn, and the regulation scores no draw"
            )
        return scoring

    @field_validator("off_until_the_day")
    @classmethod
    def _leaves_a_way_to_apply(cls, is_off: bool, info: ValidationInfo) -> bool:
        if is_off and info.data.get("form_url") is None:
            raise PydanticCustomError("no_form", "a bot that is off needs a web form in its place")
        return is_off

    @field_validator(*TIMES, mode="before")
    @classmethod
    def _with_time_of_day(cls, value: object, info: ValidationInfo) -> object:
        if isinstance(value, str):
            value = _parse_iso(value.strip())
        if value is None or isinstance(value, datetime):
            return value
        if not isinstance(value, date):
            raise PydanticCustomError("not_a_time", "not a date and time")
        if info.field_name != "applications_close":
            raise PydanticCustomError("no_time_of_day", "the time of day is missing")
        return datetime.combine(value, END_OF_DAY)

    @field_validator(*TIMES)
    @classmethod
    def _in_utc(cls, moment: datetime | None, info: ValidationInfo) -> datetime | None:
        if moment is None:
            return None
        if not 2000 <= moment.year <= 2200:
            raise PydanticCustomError("odd_year", "the year is out of range")
        if moment.tzinfo is None:
            moment = moment.replace(tzinfo=ZoneInfo(info.data.get("timezone", "UTC")))
            if moment.utcoffset() != moment.replace(fold=1).utcoffset():
                raise PydanticCustomError("clock_change", "the clocks change at that time")
        return moment.astimezone(UTC)

    @model_validator(mode="after")
    def _times_in_order(self) -> Self:
        for earlier, later in _IN_ORDER:
            first, second = getattr(self, earlier), getattr(self, later)
            if first and second and first > second:
                context = {"earlier": earlier, "later": later}
                raise PydanticCustomError("out_of_order", "{earlier} is after {later}", context)
        return self


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def _parse_iso(text: str) -> date | str:
    try:
        return date.fromisoformat(text) if len(text) == len("2020-03-24") else datetime.fromisoformat(text)
    except ValueError:
        return text
