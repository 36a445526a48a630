"""What is wrong with a sheet, as values. `views/locales/*/sheet_import.ftl` words them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

_LONGEST_EXCERPT = 60


@dataclass(frozen=True, slots=True)
class SheetProblem:
    """A Fluent message id and its arguments."""

    key: str
    details: Mapping[str, str | int] = field(default_factory=dict)


class SheetError(Exception):
    """The sheet cannot be imported. `problems` holds every reason, in the order of the rows."""

    def __init__(self, problems: Iterable[SheetProblem]) -> None:
        self.problems = tuple(problems)
        # Only the keys: the details name people, and an exception's text may reach a log.
        super().__init__(", ".join(dict.fromkeys(problem.key for problem in self.problems)))

    @classmethod
    def single(cls, key: str, **details: str | int) -> Self:
        return cls([SheetProblem(key, details)])


def excerpt(text: str) -> str:
    """Makes text from the file short and printable enough to quote in a chat or a terminal."""
    if len(text) > _LONGEST_EXCERPT:
        text = text[: _LONGEST_EXCERPT - 1] + "…"
    return "".join(character if character.isprintable() else "\ufffd" for character in text)
