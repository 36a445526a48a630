"""Asking for one setting's value in chat, and reading the answer. /new and /settings share this."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
from typing import Any, get_args

from markupsafe import Markup
from pydantic import ValidationError

from parsing.typed_dates import Typed, read_moments
from parsing.zones import find_zone
from scheduling.rescheduling import local_times
from tournament.details import find_choice
from tournament.scoring import ScoringKind
from tournament.sets import MAX_SETS
from tournament.settings import END_OF_DAY, TIMES, Settings
from tournament.text import fold
from views.language import LANGUAGES, words_in
from views.question import FALSE, NONE, TRUE, Option, Question
from views.scene import Scene
from views.screen import in_rows, paragraphs

GUESSED_MINUTES = {"beginners": 12, "mixed": 9, "club": 7}  # of a set, by who plays

_UNTIL_THE_DRAW = "/until_the_draw"
_USUAL_FEES = ("2 €", "3 €", "5 €", "10 €")
_SMALL_HOURS_END = time(6)
_LISTS = ("faculties", "categories")


def question_for(
    scene: Scene, key: str, hint: Markup | None, *suggested: Option, can_go_back: bool = False
) -> Question:
    text = paragraphs(hint, scene.html(f"setting-ask-{key}"))
    return Question(text, [*([option] for option in suggested), *_choices(scene, key)], can_go_back)


def numbers_to_tap(numbers: Iterable[int], width: int = 5) -> list[list[Option]]:
    return in_rows((Option(str(number), str(number)) for number in numbers), width)


def yes_and_no(scene: Scene) -> list[list[Option]]:
    return [[Option(scene.label("value-yes"), TRUE), Option(scene.label("value-no"), FALSE)]]


def _choices(scene: Scene, key: str) -> list[list[Option]]:
    field, not_set = Settings.model_fields[key], [Option(scene.label("value-none"), NONE)]
    match key:
        case "language":
            return [[Option(words_in(code).plain("language-name"), code) for code in LANGUAGES]]
        case "applications_close":
            return [[Option(scene.label("value-no-deadline"), _UNTIL_THE_DRAW)]]
        case "match_minutes":
            return [
                [Option(scene.label(f"button-players-{who}", minutes=minutes), str(minutes))]
                for who, minutes in GUESSED_MINUTES.items()
            ]
        case "players_report":
            staff, players = scene.label("value-staff-only"), scene.label("value-players-too")
            return [[Option(staff, FALSE), Option(players, TRUE)]]
        case "fee":
            return [[Option(fee, fee) for fee in _USUAL_FEES], not_set]
        case "seeding" | "tie_break" | "scoring":
            ways = get_args(ScoringKind if key == "scoring" else field.annotation)
            return [[Option(scene.label(f"value-{key}-{way}"), way)] for way in ways]
        case "tables":
            return numbers_to_tap(range(1, 9), 4)
        case "sets":
            return numbers_to_tap(range(1, MAX_SETS + 1))
        case "faculties":
            return [[Option(scene.label("value-empty"), NONE)]]
        case "categories":
            usual = words_in(scene.tournament.settings.language).plain("value-usual-categories")
            return [[Option(usual, usual), Option(scene.label("value-empty"), NONE)]]
    if field.annotation is bool:
        return yes_and_no(scene)
    return [not_set] if field.default is None else []


def with_dependents(settings: Settings, key: str, value: Any) -> dict[str, Any]:
    """Gives a setting's new value, and takes away what cannot stand without the old one."""
    if key == "form_url" and value is None:
        return {key: value, "off_until_the_day": False}
    if key == "categories":
        apart = {name: least for name, least in settings.play_apart.items() if find_choice(name, value)}
        return {key: value, "play_apart": apart}
    return {key: value}


def possible(readings: list[Any], settings_with: Callable[[Any], Settings]) -> list[Any]:
    """Drops the readings that the other settings rule out. If all are, one stays, to be refused."""

    def is_possible(reading: Any) -> bool:
        try:
            settings_with(reading)
        except ValidationError:
            return False
        return True

    return list(filter(is_possible, readings)) or readings[-1:]


def which_moment(scene: Scene, readings: list[Any]) -> Question:
    """Asks which reading is meant. Each is in ISO's form, and may be a date alone."""

    def words(reading: str) -> str:
        local = datetime.fromisoformat(reading)
        return local_words(scene, local) if "T" in reading else scene.words.date(local, "pattern-date")

    return Question(scene.html("setting-which-moment"), [[Option(words(value), value)] for value in readings])


def local_words(scene: Scene, local: datetime) -> str:
    return scene.date_and_time(local.replace(tzinfo=scene.zone))


def readings_of(scene: Scene, key: str, text: str, usual: datetime | None = None) -> list[Any]:
    """Lists what the text could mean, as JSON: none if it is not understood, several if it is ambiguous.

    For a time, `usual` is a local moment that supplies the day or the time of day if one is left out.
    """
    if text == NONE:
        return [[] if key in _LISTS else None]
    if text == _UNTIL_THE_DRAW:
        return [local_times(scene.tournament.settings)["draw_at"].isoformat()]
    if key in TIMES:
        assert usual
        today = scene.now.astimezone(scene.zone).date()
        return list(dict.fromkeys(_moment(key, typed, usual) for typed in read_moments(text, today)))
    if key == "timezone":
        return [find_zone(text) or text.strip()]
    if key in _LISTS:
        names = [name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]
        return [names] if names else []
    if key == "match_minutes":
        return _minutes_in(scene, text)
    if key == "sets":
        return [_sets_throughout(count) for count in numbers] if len(numbers := numbers_in(text)) == 1 else []
    return [text.strip()]


def numbers_in(text: str) -> list[int]:
    """Finds the whole numbers in a text. A hyphen between two of them is no minus sign."""
    return [int(number) for number in re.findall(r"(?<!\d)-?\d{1,20}(?!\d)", text)]


def _minutes_in(scene: Scene, text: str) -> list[Any]:
    """Reads a number of minutes, or the word for who plays."""
    if number := re.fullmatch(r"(-?\d{1,20}(?:\.\d{1,20})?) ?(min\w*\.?)?", fold(text).replace(",", ".")):
        return [round(float(number[1]), 2)]
    return [
        minutes
        for who, minutes in GUESSED_MINUTES.items()
        if fold(text)
        and re.match(
            rf"{re.escape(fold(text))}\b", fold(scene.label(f"button-players-{who}", minutes=minutes))
        )
    ][:1]


def _sets_throughout(count: int) -> dict[str, int]:
    """Gives every stage this many sets, and the playoff one more if it could otherwise be drawn."""
    return {"first_stage": count, "playoff": count + 1 - count % 2}


def _moment(key: str, typed: Typed, usual: datetime) -> str:
    time_of_day = typed.time
    if time_of_day is None:
        time_of_day = END_OF_DAY if key == "applications_close" else usual.time()
    after_midnight = key == "hall_closes" and typed.day is None and time_of_day < _SMALL_HOURS_END
    days = 1 if typed.is_end_of_day or after_midnight else 0
    return (datetime.combine(typed.day or usual.date(), time_of_day) + timedelta(days=days)).isoformat()
