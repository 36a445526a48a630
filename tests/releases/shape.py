"""Everything that is stored, as lines of text: tables, the fields inside their JSON, and buttons' data.

Class names are left out wherever they are not stored, so that a rename alone changes no line.
"""

import re
import sqlite3
import types
from contextlib import closing
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from handlers.app.jobs import Job
from handlers.chat.dialogues import Ask
from handlers.chat.routing import ACTIONS
from storage.integrity import migrations
from storage.outbox import Priority
from storage.snapshot import Snapshot
from tournament.entry import Entry
from tournament.events import EVENT_KINDS
from tournament.match import Match
from tournament.state import Tournament
from views.button_data import field_counts

_RELEASED_AS = {"FormatKind": "Kind"}  # a button's line names the types of its fields


def stored_shape():
    return "\n".join(_Shape().lines()) + "\n"


def breaking_changes(released):
    """What would keep this code from reading all that a release with these lines has stored."""
    paths = {line[: end.start()] for line in released for end in re.finditer(r"[.\[: ]", line)}
    shape = _Shape(is_released=paths.__contains__)
    today = set(shape.lines())
    gone = [f"gone: {line}" for line in released if line not in today]
    return gone + [f"no default: {path}" for path in shape.new_without_default]


def _columns():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(migrations()))
        query = (
            "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' ORDER BY t.name, c.cid"
        )
        return [f"column {table}.{name}: {kind}".rstrip() for table, name, kind in connection.execute(query)]


class _Shape:
    """Describes each class once, where it is first met. Paths that are not `is_released` are passed over."""

    def __init__(self, is_released=lambda path: True):
        self.new_without_default = []
        self._is_released = is_released
        self._described = {}

    def lines(self):
        tournament = get_type_hints(Tournament)
        columns = ("settings", "seeds", "draw", "progress")
        roots = {f"tournaments.{name}": tournament[name] for name in columns}
        roots |= {"entries": Entry, "matches": Match, "dialogues": Ask, "priorities": Priority}
        roots |= {name: kind for name, kind in get_type_hints(Snapshot).items() if name != "tournament"}
        roots |= {f"log.{name}": kind for name, kind in EVENT_KINDS.items()}
        roots |= {f"outbox.{kind.__dataclass_fields__['kind'].default}": kind for kind in get_args(Job)}
        lines = [line for path, kind in roots.items() for line in self._describe(path, kind)]
        for code, kind in ACTIONS.items():
            names = [_RELEASED_AS.get(field.type.__name__, field.type.__name__) for field in fields(kind)]
            lines += [f"button {code}: {', '.join(names[:count])}".rstrip() for count in field_counts(kind)]
        return [*_columns(), *sorted(lines)]

    def _describe(self, path, kind):
        if not self._is_released(path):
            return
        kind = getattr(kind, "__supertype__", kind)
        origin, parts = get_origin(kind), [part for part in get_args(kind) if part is not Ellipsis]
        if origin is Annotated:
            yield from self._describe(path, parts[0])
        elif origin is Literal:
            yield from (f"{path} = {value}" for value in parts)
        elif origin in (Union, types.UnionType):
            for part in parts:
                yield from self._describe(path, part)
        elif origin:
            for position, part in enumerate(parts):
                yield from self._describe(f"{path}[{position}]", part)
        elif isinstance(kind, type) and issubclass(kind, Enum):
            yield from (f"{path} = {member.value}" for member in kind)
        elif is_dataclass(kind) or (isinstance(kind, type) and issubclass(kind, BaseModel)):
            yield from self._describe_fields(path, kind)
        else:
            yield f"{path}: {kind.__name__}"

    def _describe_fields(self, path, kind):
        if self._described.setdefault(kind, path) != path:
            yield f"{path}: as {self._described[kind]}"
            return
        hints, required = get_type_hints(kind), _required_fields(kind)
        if not any(self._is_released(f"{path}.{name}") for name in required):
            yield f"{path}: empty"
        for name, is_required in required.items():
            if is_required and not self._is_released(f"{path}.{name}"):
                self.new_without_default.append(f"{path}.{name}")
            yield from self._describe(f"{path}.{name}", hints[name])


def _required_fields(kind):
    """Every field, with whether it lacks a default."""
    if is_dataclass(kind):
        return {field.name: field.default is field.default_factory is MISSING for field in fields(kind)}
    return {name: field.is_required() for name, field in kind.model_fields.items()}
