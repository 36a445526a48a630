"""Which passages there are, under which topics, and the settings that their words depend on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from tournament.rules.calls import ANSWER_CALL_WITHIN, STEP_OUT_FOR
from tournament.scoring import NO_SHOW, Scoring
from tournament.settings import FacultyPoints, FormatSettings, Settings
from tournament.state import Tournament

_MINUTE = timedelta(minutes=1)
_UNSET = "unset"  # the messages choose other words for it
_EVENT_DETAILS = ("venue", "organisers", "applications_close", "check_in_opens", "draw_at", "starts_at")


class Source(StrEnum):
    """Whose word a passage is. The value is the key of the message that marks it so."""

    REGULATION = "rules-clause"
    READING = "rules-reading"  # where we take a clause otherwise than it is written
    HOUSE = "rules-house-rule"


@dataclass(frozen=True, slots=True)
class Passage:
    key: str
    clauses: str  # as shown: "7.3", or "6.1, 6.2"
    source: Source = Source.REGULATION

    def concerns(self, clause: str) -> bool:
        """Also the clause's parts, and the clause that it is a part of."""
        asked = f"{clause}."
        own = (f"{number}." for number in self.clauses.split(", "))
        return any(number.startswith(asked) or asked.startswith(number) for number in own)


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    passages: Sequence[Passage]

    @property
    def title_key(self) -> str:
        return f"rules-title-{self.id}"

    @property
    def keywords_key(self) -> str:
        return f"rules-keywords-{self.id}"


def _regulation(*clauses: str) -> list[Passage]:
    return [Passage(f"rules-{clause.replace('.', '-')}", clause) for clause in clauses]


def _house(key: str, clauses: str) -> Passage:
    return Passage(key, clauses, Source.HOUSE)


def _reading(key: str, clauses: str) -> Passage:
    return Passage(key, clauses, Source.READING)


TOPICS = (
    Topic(
        "setup",
        [
            *_regulation("7.1", "7.3", "7.4"),
            _house("rules-opening-stroke", "7.3"),
            _house("rules-first-stroke", "7.3"),
        ],
    ),
    Topic("stroke", _regulation("7.10", "7.11", "7.12", "7.13")),
    Topic(
        "dark",
        [
            *_regulation("7.5", "7.6", "7.7", "7.16"),
            _reading("rules-only-light", "7.16"),
            *_regulation("7.17"),
        ],
    ),
    Topic(
        "fouls",
        [
            *_regulation("7.8", "7.8.1", "7.8.2", "7.8.3"),
            _reading("rules-rebounds", "7.8, 7.17"),
            _house("rules-cost-of-foul", "7.8, 7.18"),
            *_regulation("7.18", "7.19"),
        ],
    ),
    Topic("jumps", _regulation("7.14", "7.15")),
    Topic(
        "winning",
        [
            *_regulation("7.20", "7.21"),
            _reading("rules-whole-set", "7.21"),
            *_regulation("7.9"),
            _house("rules-replay", "7.21"),
        ],
    ),
    Topic("slow", [*_regulation("7.22"), _house("rules-slow-count", "7.22")]),
    Topic("referees", [*_regulation("4.1", "7.2", "10.1", "10.2"), _house("rules-corrections", "4.1, 7.2")]),
    Topic("event", _regulation("1.1", "1.2", "1.3", "1.4", "2.1", "2.2", "3.1", "8.2")),
    Topic(
        "entry",
        [
            *_regulation("5.1", "5.2", "6.1", "6.2"),
            _house("rules-applying", "6.1, 6.2"),
            *_regulation("8.1"),
            _house("rules-check-in", "8.1"),
            _house("rules-latecomers", "8.1"),
        ],
    ),
    Topic("groups", [*_regulation("8.3", "8.4"), _house("rules-format", "8.3"), _house("rules-draw", "8.4")]),
    Topic("ties", [_house("rules-ties", "8.3")]),
    Topic("pauses", [_house("rules-stepping-out", "7.9"), _house("rules-pause", "10.1")]),
    Topic("absence", [_house("rules-no-show", "7.9"), _house("rules-withdrawal", "7.9")]),
    Topic(
        "playoff", [_house("rules-playoff", "8.3"), _house("rules-third-place", "9.1"), *_regulation("9.1")]
    ),
    Topic("faculties", [_house("rules-faculty-points", "1.2, 1.4")]),
)


def rule_values(tournament: Tournament | None) -> dict[str, object]:
    """What the passages depend on. Once there is a draw, its format overrides the one asked for."""
    settings = tournament.settings if tournament else None
    wanted = settings.format if settings else FormatSettings()
    played = tournament.draw.format if tournament and tournament.draw else wanted
    scoring = settings.points if settings else Scoring()
    scale = settings.faculty_points if settings else FacultyPoints()
    return {
        "win": scoring.clean_win,
        "loss": scoring.clean_loss,
        "absent": NO_SHOW,
        "groups": played.groups or 0,
        "advance": played.advance,
        "cap": (settings and settings.max_players) or 0,
        "check_in": _way_to_check_in(settings),
        "tie_break": settings.tie_break if settings else Settings.model_fields["tie_break"].default,
        "places": ", ".join(map(str, scale.places)),
        "quarter": scale.quarter_final,
        "playoff": scale.playoff,
        "played": scale.played,
        "best": scale.best_players,
        "step_out": STEP_OUT_FOR // _MINUTE,
        "answer_within": ANSWER_CALL_WITHIN // _MINUTE,
        **_event_details(settings),
    }


def _event_details(settings: Settings | None) -> dict[str, object]:
    """This tournament's, in place of those of the year that the regulation was written for."""
    return {name: (settings and getattr(settings, name)) or _UNSET for name in _EVENT_DETAILS}


def _way_to_check_in(settings: Settings | None) -> str:
    if settings and settings.check_in_opens is None:
        return "none"
    return "code" if settings and settings.check_in_by_code else "button"
