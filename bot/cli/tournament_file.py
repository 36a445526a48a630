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
from tournament.settings import FacultyPoints, FormatSettings, SeasonSettings, Sets, Settings
from views.language import words_in
from views.setting_errors import OWN_ERRORS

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
    "form_url": '"https://example.org/apply"',
    "fee": '"3 €"',
    "tables": "4",
    "faculties": '["BMF", "DITEF", "DTF"]',
    "referees": "[1001, 1002]",
    "chat": "-1001234567890",
    "max_players": "40",
    "scoring": '"match"',
    "categories": '["Women", "Men"]',
    "play_apart": "{ Women = 5 }",
    "ask_student_id": "false",
    "players_report": "true",
    "format.kind": '"swiss"',
    "format.groups": "8",
    "format.advance": "2",
    "format.rounds": "7",
    "format.playoff": "4",
    "format.second_final": "true",
    "sets.first_stage": "3",
    "sets.playoff": "3",
    "sets.final": "3",
    "faculty_points.places": "[10, 8, 6, 5]",
    "season.name": '"2027"',
    "season.points": "[25, 20, 16]",
    "season.best": "5",
}
_TABLES = {
    "format": FormatSettings.model_fields,
    "sets": Sets.model_fields,
    "faculty_points": FacultyPoints.model_fields,
    "season": SeasonSettings.model_fields,
}
_CAUSES = {
    "missing": "It is missing.",
    "too_short": "It is empty.",
    "string_too_short": "It is empty.",
    "tuple_type": "It must be a list, in square brackets.",
    "dict_type": "It must be pairs of a name and a value, in curly brackets.",
    "bool_parsing": "It must be true or false.",
    "bool_type": "It must be true or false.",
}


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
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    key = text.split("\n")[number - 1].partition("=")[0].strip()[:40]
    in_full = next((name for name, line in _lines_of_keys(text).items() if line == number), key)
    remedy = _example(in_full) or 'Write each line as key = value, with text in straight "quotes".'
    return f"{path}, line {number}: {key}: {message.partition(' (at ')[0]}. {remedy}"


def _settings_error(path: Path, text: str, error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str)] or [error["ctx"]["earlier"]]
    if keys[0] == "play_apart":  # its keys are the organisers' own names, so the example is the whole's
        keys = keys[:1]
    name, lines = ".".join(keys), _lines_of_keys(text)
    line = lines.get(name) or lines.get(keys[0])  # a table may be written on one line
    place = f"{path}, line {line}" if line else str(path)
    return f"{place}: {name}: {_cause_and_remedy(keys, error)}"


def _lines_of_keys(text: str) -> dict[str, int]:
    """Finds the line of each key by its full name, such as `sets.playoff`: three tables have a `playoff`."""
    lines: dict[str, int] = {}
    table = ""
    for number, row in enumerate(re.sub(r"[ \t\"']", "", text).split("\n"), 1):
        if heading := re.match(r"\[+([\w.-]+)\]", row):
            table = f"{heading[1]}."
            lines.setdefault(heading[1], number)
        elif key := re.match(r"([\w.-]+)=", row):
            lines.setdefault(table + key[1], number)
    return lines


def _cause_and_remedy(keys: list[str], error: ErrorDetails) -> str:
    kind, name = error["type"], ".".join(keys)
    if kind == "extra_forbidden":
        return _where_it_belongs(keys)
    if kind == "out_of_order":
        return f"It is after {error['ctx']['later']}. Make it earlier, or that one later."
    if kind == "model_type" and name in _TABLES:
        example = _example(f"{name}.{next(iter(_TABLES[name]))}")
        return f"It has parts. Write a line [{name}] at the end, and its parts under that. {example}"
    cause = words_in("en").plain(f"invalid-{kind}") if kind in OWN_ERRORS else f"{error['msg']}."
    return f"{_CAUSES.get(kind, cause)} {_example(name)}".rstrip()


def _where_it_belongs(keys: list[str]) -> str:
    key = keys[-1]
    if len(keys) > 1 and key in TournamentFile.model_fields:
        return f"This key does not belong to [{keys[0]}]. Move it above that line."
    if tables := [f"[{table}]" for table, fields in _TABLES.items() if key in fields]:
        return f"Move it under a line {' or '.join(tables)}."
    known = [*TournamentFile.model_fields, *(name for fields in _TABLES.values() for name in fields)]
    near = get_close_matches(key.lower(), known, n=1)
    return f"No such setting. Did you mean {near[0]}?" if near else "No such setting. Remove the line."


def _example(name: str) -> str:
    return f"For example: {name.rpartition('.')[2]} = {_EXAMPLES[name]}" if name in _EXAMPLES else ""
