"""Turns values into the JSON that rows hold, and back."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from storage.errors import StorageError

Statement = tuple[str, tuple[object, ...]]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object, exclude: set[str] | None = None) -> str:
    return _adapter(type(value)).dump_json(value, exclude=exclude).decode()


def from_json(kind: type[_Value], text: str) -> _Value:
    """Reads a stored value. An unknown field is refused, since the next write would drop it for good."""
    try:
        value: _Value = _adapter(kind).validate_json(text, extra="forbid")
    except ValidationError as error:
        raise unreadable(".".join(map(str, (kind.__name__, *error.errors()[0]["loc"])))) from None
    return value


def unreadable(what: str) -> StorageError:
    return StorageError(
        f"The database holds something that this release cannot read ({what}). If a newer release wrote it,"
        " upgrade novuss-bot; otherwise restore a backup. Nothing of it was dropped."
    )


def differences(
    before: Mapping[_Key, _Value], after: Mapping[_Key, _Value]
) -> Iterator[tuple[_Key, _Value | None]]:
    """Yields each changed item, with None for a removed one. Values are immutable, so `is` suffices."""
    if before is not after:
        yield from ((key, value) for key, value in after.items() if before.get(key) is not value)
        yield from ((key, None) for key in before.keys() - after.keys())
