"""Everything that is stored, as lines of text: tables, the fields inside their JSON, and buttons' data.

Class names are left out wherever they are not stored, so that a rename alone changes no line.
"""

import sqlite3
import types
from contextlib import closing
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from handlers.core.dialogues import Ask
from handlers.core.jobs import Job
from storage.outbox import Priority
from storage.schema import migrations
from storage.snapshot import Snapshot
from tournament.entry import Entry
from tournament.events import EVENT_KINDS
from tournament.match import Match
from tournament.state import Tournament
from views.actions import ACTIONS


def stored_shape():
    tournament = get_type_hints(Tournament)
    roots = {f"tournaments.{name}": tournament[name] for name in ("settings", "seeds", "draw", "progress")}
    roots |= {"entries": Entry, "matches": Match, "dialogues": Ask, "priorities": Priority}
    roots |= {name: kind for name, kind in get_type_hints(Snapshot).items() if name != "tournament"}
    roots |= {f"log.{name}": kind for name, kind in EVENT_KINDS.items()}
    roots |= {f"outbox.{kind.__dataclass_fields__['kind'].default}": kind for kind in get_args(Job)}
    described = {}
    lines = [line for path, kind in roots.items() for line in _describe(path, kind, described)]
    for code, kind in ACTIONS.items():
        lines.append(f"button {code}: {', '.join(field.type.__name__ for field in fields(kind))}".rstrip())
    return "\n".join([*_columns(), *sorted(lines)]) + "\n"


def _columns():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(migrations()))
        query = (
            "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' ORDER BY t.name, c.cid"
        )
        return [f"column {table}.{name}: {kind}".rstrip() for table, name, kind in connection.execute(query)]


def _describe(path, kind, described):
    kind = getattr(kind, "__supertype__", kind)
    origin, parts = get_origin(kind), [part for part in get_args(kind) if part is not Ellipsis]
    if origin is Annotated:
        yield from _describe(path, parts[0], described)
    elif origin is Literal:
        yield from (f"{path} = {value}" for value in parts)
    elif origin in (Union, types.UnionType):
        for part in parts:
            yield from _describe(path, part, described)
    elif origin:
        for position, part in enumerate(parts):
            yield from _describe(f"{path}[{position}]", part, described)
    elif isinstance(kind, type) and issubclass(kind, Enum):
        yield from (f"{path} = {member.value}" for member in kind)
    elif is_dataclass(kind) or (isinstance(kind, type) and issubclass(kind, BaseModel)):
        yield from _describe_fields(path, kind, described)
    else:
        yield f"{path}: {kind.__name__}"


def _describe_fields(path, kind, described):
    if described.setdefault(kind, path) != path:
        yield f"{path}: as {described[kind]}"
        return
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else list(kind.model_fields)
    if not names:
        yield f"{path}: empty"
    for name in names:
        yield from _describe(f"{path}.{name}", hints[name], described)
