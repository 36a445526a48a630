"""Asking for one setting's value in chat, and reading the answer. /new and /settings share this."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
from typing import Any, get_args

from markupsafe import Markup
from pydantic import ValidationError

from parsing.typed_dates import Typed, read_moments
from parsing.zones import find_zone
from tournament.scoring import ScoringKind
from tournament.sets import MAX_SETS
from tournament.settings import END_OF_DAY, TIMES, Settings
from views.language import LANGUAGES, words_in
from views.question import NONE, Option, Question
from views.scene import Scene
from views.screen import in_rows, paragraphs

_SMALL_HOURS_END = time(6)
_LISTS = ("faculties", "categories")


def question_for(
    scene: Scene, key: str, hint: Markup | None, *suggested: Option, can_go_back: bool = False
) -> Question:
    text = paragraphs(hint, scene.html(f"setting-ask-{key}"))
    return Question(text, [*([option] for option in suggested), *_choices(scene, key)], can_go_back)


def numbers_to_tap(numbers: Iterable[int], width: int = 5) -> list[list[Option]]:
    return in_rows((Option(str(number), str(number)) for number in numbers), width)


def _choices(scene: Scene, key: str) -> list[list[Option]]:
    field = Settings.model_fields[key]
    if field.annotation is bool:
        return [[Option(scene.label("value-yes"), "true"), Option(scene.label("value-no"), "false")]]
    match key:
        case "language":
            return [[Option(words_in(code).plain("language-name"), code) for code in LANGUAGES]]
        case "tie_break":
            return [[Option(scene.label(f"value-{way}"), way) for way in ("lot", "deciders")]]
        case "seeding":
            return [[Option(scene.label(f"value-seeding-{way}"), way)] for way in get_args(field.annotation)]
        case "scoring":
            return [[Option(scene.label(f"value-scoring-{kind}"), kind)] for kind in get_args(ScoringKind)]
        case "tables":
            return numbers_to_tap(range(1, 9), 4)
        case "sets":
            return numbers_to_tap(range(1, MAX_SETS + 1))
        case "faculties":
            return [[Option(scene.label("value-empty"), NONE)]]
        case "categories":
            usual = words_in(scene.tournament.settings.language).plain("value-usual-categories")
            return [[Option(usual, usual), Option(scene.label("value-empty"), NONE)]]
    return [[Option(scene.label("value-none"), NONE)]] if field.default is None else []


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
    options = [[Option(local_words(scene, datetime.fromisoformat(value)), value)] for value in readings]
    return Question(scene.html("setting-which-moment"), options)


def local_words(scene: Scene, local: datetime) -> str:
    return scene.date_and_time(local.replace(tzinfo=scene.zone))


def readings_of(scene: Scene, key: str, text: str, usual: datetime | None = None) -> list[Any]:
    """What the text could mean, as JSON: none if it is not understood, several if it is ambiguous.

    For a time, `usual` is a local moment that supplies the day or the time of day if one is left out.
    """
    if text == NONE:
        return [[] if key in _LISTS else None]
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
        return [text.replace(",", ".")]
    if key == "sets":
        return [_sets_throughout(count) for count in numbers] if len(numbers := numbers_in(text)) == 1 else []
    return [text.strip()]


def numbers_in(text: str) -> list[int]:
    """Finds the whole numbers in a text. A hyphen between two of them is no minus sign."""
    return [int(number) for number in re.findall(r"(?<!\d)-?\d{1,20}(?!\d)", text)]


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
