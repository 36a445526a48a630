"""Asking for one setting's value in chat, and reading the answer. /new and /settings share this."""

import re
from datetime import date, datetime, time
from typing import Any

from markupsafe import Markup

from parsing.typed_dates import read_moments
from tournament.settings import END_OF_DAY, MAX_ADVANCE, TIMES, Settings
from views.language import LANGUAGES, words_in
from views.question import NONE, Option, Question
from views.scene import Scene
from views.screen import in_rows, paragraphs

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
        return [_moment(key, typed.day, typed.time, usual) for typed in read_moments(text, today)]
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


def _moment(key: str, day: date | None, time_of_day: time | None, usual: datetime) -> str:
    if time_of_day is None:
        time_of_day = END_OF_DAY if key == "applications_close" else usual.time()
    return datetime.combine(day or usual.date(), time_of_day).isoformat()
