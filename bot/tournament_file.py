"""Reads a tournament file. Every error names the key, the line where it is known, and the remedy."""

import codecs
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from bot.problem import Problem
from tournament.settings import FacultyPoints, FormatSettings, Settings
from views.language import words_in

MAX_BYTES = 100_000

_EXAMPLES = {
    "name": '"RTU Novuss Tournament"',
    "venue": '"EEF foyer"',
    "timezone": '"Europe/Riga"',
    "language": '"en"',
    "applications_close": "2027-03-24",
    "check_in_opens": "2027-03-26T16:00:00",
    "draw_at": "2027-03-26T16:20:00",
    "starts_at": "2027-03-26T16:30:00",
    "hall_closes": "2027-03-26T21:00:00",
    "regulation_url": '"https://example.org/regulation.pdf"',
    "tables": "4",
    "faculties": '["BMF", "DITEF", "DTF"]',
    "referees": "[1001, 1002]",
    "chat": "-1001234567890",
    "groups": "8",
    "advance": "2",
    "max_players": "40",
    "places": "[10, 8, 6, 5]",
}
_WORDED_IN_CATALOGUE = (
    "one_qualifier",
    "unknown_zone",
    "repeated_faculty",
    "not_a_time",
    "no_time_of_day",
    "odd_year",
    "clock_change",
)


class TournamentFile(Settings):
    referees: tuple[Annotated[int, Field(gt=0, lt=2**53)], ...] = ()

    @property
    def settings(self) -> Settings:
        return Settings.model_validate(self.model_dump(exclude={"referees"}))


def read_tournament_file(path: Path) -> TournamentFile:
    text = _text_of(path)
    try:
        return TournamentFile.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Problem(_syntax_error(path, text, str(error))) from None
    except ValidationError as invalid:
        errors = invalid.errors()
        # A list whose items are all wrong is reported as too short as well.
        causes = [
            e
            for e in errors
            if not any(len(o["loc"]) > len(e["loc"]) > 0 and o["loc"][0] == e["loc"][0] for o in errors)
        ]
        raise Problem("\n".join(_settings_error(path, text, error) for error in causes)) from None


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Problem(f"{path} is too large to be a tournament file. See examples/tournament.toml.")
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        raise Problem(f"{path} is not in UTF-8, so letters could come out wrong. Save it as UTF-8.") from None
    # A no-break space comes along from a document or a chat, and cannot be seen in an editor.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def _syntax_error(path: Path, text: str, message: str) -> str:
    found = re.search(r"at line (\d+)", message)
    rows = text.split("\n")
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    key = rows[number - 1].partition("=")[0].strip()[:40]
    remedy = _example(key) or 'Write each line as key = value, with text in straight "quotes".'
    return f"{path}, line {number}: {key}: {message.partition(' (at ')[0]}. {remedy}"


def _settings_error(path: Path, text: str, error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    keys = [part for part in error["loc"] if isinstance(part, str)] or [context["earlier"]]
    line = re.search(rf"^[ \t]*\[?[\"']?{re.escape(keys[-1])}[\"']?[ \t]*[=\]]", text, re.MULTILINE)
    place = f"{path}, line {text.count(chr(10), 0, line.start()) + 1}" if line else str(path)
    return f"{place}: {'.'.join(keys)}: {_cause_and_remedy(keys, error)}"


def _cause_and_remedy(keys: list[str], error: ErrorDetails) -> str:
    kind, key = error["type"], keys[-1]
    if kind == "extra_forbidden":
        if len(keys) > 1 and key in TournamentFile.model_fields:
            return f"This key does not belong to [{keys[0]}]. Move it above that line."
        known = [*TournamentFile.model_fields, *FormatSettings.model_fields, *FacultyPoints.model_fields]
        if key in known:
            table = "format" if key in FormatSettings.model_fields else "faculty_points"
            return f"Move it under a line [{table}]."
        near = get_close_matches(key.lower(), known, n=1)
        return f"No such setting. Did you mean {near[0]}?" if near else "No such setting. Remove the line."
    if kind == "missing":
        return f"It is missing. {_example(key)}"
    if kind == "too_short":
        return f"It is empty. {_example(key)}".rstrip()
    if kind == "out_of_order":
        return f"It is after {error['ctx']['later']}. Make it earlier, or that one later."
    cause = words_in("en").plain(f"invalid-{kind}") if kind in _WORDED_IN_CATALOGUE else f"{error['msg']}."
    return f"{cause} {_example(key)}".rstrip()


def _example(key: str) -> str:
    return f"For example: {key} = {_EXAMPLES[key]}" if key in _EXAMPLES else ""
