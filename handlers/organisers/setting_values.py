"""Asking for one setting's value in chat, and reading the answer. /new and /settings share this."""

import re
from collections.abc import Callable
from datetime import datetime, time, timedelta
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from parsing.typed_dates import Typed, read_moments
from parsing.zones import find_zone
from tournament.settings import END_OF_DAY, MAX_ADVANCE, TIMES, Settings
from views.language import LANGUAGES, words_in
from views.question import NONE, Option, Question
from views.scene import Scene
from views.screen import in_rows, paragraphs

_SMALL_HOURS_END = time(6)
_FACULTY_SCALE = ("quarter_final", "playoff", "played", "best_players")


def question_for(
    scene: Scene, key: str, hint: Markup | None, *suggested: Option, can_go_back: bool = False
) -> Question:
    choices = {
        "language": [Option(words_in(code).plain("language-name"), code) for code in LANGUAGES],
        "tie_break": [Option(scene.label(f"value-{way}"), way) for way in ("lot", "deciders")],
        "check_in_by_code": [
            Option(scene.label("value-yes"), "true"),
            Option(scene.label("value-no"), "false"),
        ],
        "tables": [Option(str(count), str(count)) for count in range(1, 9)],
        "format": [Option(scene.label("value-format", groups=0, advance=2), "0 2")],
    }.get(key, [])
    is_optional = Settings.model_fields[key].default is None
    none = [Option(scene.label("value-none"), NONE)] if is_optional else []
    text = paragraphs(hint, scene.say(f"setting-ask-{key}", most=MAX_ADVANCE))
    return Question(text, [*([option] for option in suggested), *in_rows(choices, 4), none], can_go_back)


def possible(readings: list[Any], settings_with: Callable[[Any], Settings]) -> list[Any]:
    """Leaves out the readings that the other times rule out, unless that is all of them."""

    def is_possible(reading: Any) -> bool:
        try:
            settings_with(reading)
        except ValidationError:
            return False
        return True

    return list(filter(is_possible, readings)) or readings[-1:]


def which_moment(scene: Scene, readings: list[Any]) -> Question:
    options = [[Option(local_words(scene, datetime.fromisoformat(value)), value)] for value in readings]
    return Question(scene.say("setting-which-moment"), options)


def local_words(scene: Scene, local: datetime) -> str:
    return scene.date_and_time(local.replace(tzinfo=scene.zone))


def readings_of(scene: Scene, key: str, text: str, usual: datetime | None = None) -> list[Any]:
    """What the text could mean, as JSON: none if it is not understood, several if it is ambiguous.

    For a time, `usual` is a local moment that supplies the day or the time of day if one is left out.
    """
    if text == NONE:
        return [None]
    if key in TIMES:
        assert usual
        today = scene.now.astimezone(scene.zone).date()
        return list(dict.fromkeys(_moment(key, typed, usual) for typed in read_moments(text, today)))
    if key == "timezone":
        return [find_zone(text) or text.strip()]
    if key == "faculties":
        return [[name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]]
    if key == "match_minutes":
        return [text.replace(",", ".")]
    numbers = [int(digits) for digits in re.findall(r"\d{1,6}", text)]
    if key == "format":
        groups, advance = (*numbers, 2, 0)[:2]
        return [{"groups": groups or None, "advance": advance}] if len(numbers) in (1, 2) else []
    if key == "faculty_points":
        scale = {"places": numbers[:4], **dict(zip(_FACULTY_SCALE, numbers[4:], strict=False))}
        return [scale] if len(numbers) == 4 + len(_FACULTY_SCALE) else []
    return [text.strip()]


def _moment(key: str, typed: Typed, usual: datetime) -> str:
    time_of_day = typed.time
    if time_of_day is None:
        time_of_day = END_OF_DAY if key == "applications_close" else usual.time()
    after_midnight = key == "hall_closes" and typed.day is None and time_of_day < _SMALL_HOURS_END
    days = 1 if typed.is_end_of_day or after_midnight else 0
    return (datetime.combine(typed.day or usual.date(), time_of_day) + timedelta(days=days)).isoformat()
