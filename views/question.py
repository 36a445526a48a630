"""A question that can be answered by typing, or by a tap on one of the options."""

from collections.abc import Sequence
from dataclasses import dataclass

from views.scene import Scene
from views.screen import Button, Style

# Typed, these would be commands, so no typed answer can be taken for one of them.
YES = "/yes"
BACK = "/back"
NONE = "/none"
CANCEL = "/cancel"

TRUE, FALSE = "true", "false"  # the answers to a question about a switch


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    style: Style | None = None


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    options: Sequence[Sequence[Option]] = ()
    can_go_back: bool = False
    asides: Sequence[Button] = ()  # buttons that are no answer


def confirm(scene: Scene, text: str, label_key: str) -> Question:
    """Makes the last question of a dialogue, with one button that says yes."""
    return Question(text, [[Option(scene.label(label_key), YES, "success")]], can_go_back=True)
