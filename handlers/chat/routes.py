"""How a feature says which function answers a command, a button or a question, and who may use it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Generic, TypeVar

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.menus import InMenu
from handlers.chat.turn import Turn
from storage.snapshot import Role
from tournament.state import Tournament
from views.actions import Action

ANYONE, REFEREE, ORGANISER = Role

_Input = TypeVar("_Input")
_Action = TypeVar("_Action", bound=Action)


@dataclass(frozen=True, slots=True)
class Route(Generic[_Input]):
    """Joins a command, button or question to its handler, which gets the text, action or reply."""

    trigger: str | type[Action] | Ask
    role: Role  # the least that may use it
    handler: Callable[[Turn, _Input], None]
    in_groups: bool = False  # else only in private, where nothing personal can be overheard
    menu: InMenu | None = None  # without it, only /help lists the command
    needs: Callable[[Tournament], object] | None = None  # if this is false, not even /help lists it
    reads_words: bool = False  # else a command with words goes to a higher role's route of its name


def command(
    name: str,
    role: Role,
    handler: Callable[[Turn, str], None],
    *,
    in_groups: bool = False,
    menu: InMenu | None = None,
    needs: Callable[[Tournament], object] | None = None,
    reads_words: bool = False,
) -> Route[str]:
    """Routes /name. Where two routes have one name, a person gets the highest that they may use."""
    return Route(name, role, handler, in_groups, menu, needs, reads_words)


def button(
    kind: type[_Action], role: Role, handler: Callable[[Turn, _Action], None], *, in_groups: bool = False
) -> Route[_Action]:
    return Route(kind, role, handler, in_groups)


def answer_to(step: Ask, role: Role, handler: Callable[[Turn, Reply], None]) -> Route[Reply]:
    """Routes the answer, typed or tapped, to a question that was asked with `turn.ask`."""
    return Route(step, role, handler)


def bare(handler: Callable[[Turn], None]) -> Callable[[Turn, object], None]:
    """Adapts a handler that needs no input."""

    @wraps(handler)
    def ignoring_input(turn: Turn, _input: object) -> None:
        handler(turn)

    return ignoring_input
