"""Questions that are answered by typing or by a tap, and how long each waits."""

import json
from datetime import datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple

from handlers.chat.confirmations import OPEN_FOR
from storage.snapshot import Dialogue
from tournament.seeds import digest
from views.actions import Answer
from views.preview import Preview
from views.question import BACK, CANCEL, YES, Option, Question
from views.scene import Scene

Answers = dict[str, Any]

MAX_REASON = 300


class Reply(NamedTuple):
    """What a dialogue's handler is given."""

    text: str  # as typed, or the value of the option that was chosen
    answers: Answers  # as they were stored with the question


class Ask(StrEnum):
    """Names each dialogue. The values are stored with open questions, so they may not change."""

    APPLICATION = auto()
    CLAIM = auto()
    EDIT_MINE = auto()
    ADD = auto()
    SEARCH = auto()
    MERGE = auto()
    GIVE_FACULTY = auto()  # also asks for a category
    EDIT_PLAYER = auto()
    REJECT = auto()
    NEW = auto()
    SETTING = auto()
    RENAME_FACULTY = auto()
    REDRAW = auto()
    ANNOUNCE = auto()
    SHEET_FACULTY = auto()  # also asks for a category
    SHEET_DOUBT = auto()
    SHEET_ROWS = auto()
    IMPORT = auto()
    RENAME_REGULAR = auto()
    AMEND_PLACE = auto()
    STAGE_SHEET = auto()
    STAGE_TITLE = auto()
    ADD_STAGE = auto()


FORMS = (Ask.APPLICATION, Ask.CLAIM, Ask.NEW)
"""The dialogues that never run out. That is safe, as each shows its answers before it acts."""


def is_quick_question(dialogue: Dialogue) -> bool:
    """Whether it acts on whatever is typed next. Another command, or ten minutes, ends such a question."""
    return dialogue.step not in FORMS and not dialogue.is_confirmation


def has_run_out(dialogue: Dialogue, now: datetime) -> bool:
    return is_quick_question(dialogue) and (dialogue.asked_at is None or now - dialogue.asked_at > OPEN_FOR)


def dialogue_for(step: Ask, question: Question, answers: Answers, now: datetime) -> Dialogue:
    options = {option.value: option.label for row in question.options for option in row}
    return Dialogue(step, answers, options | ({BACK: ""} if question.can_go_back else {}), now)


def option_mark(dialogue: Dialogue, value: str) -> str:
    """Ties a button to this very question, so that an old one cannot answer a later one."""
    return digest(json.dumps([dialogue.step, dialogue.answers, value], sort_keys=True))[:12]


def option_marked(dialogue: Dialogue, mark: str) -> str | None:
    return next(
        (value for value in (*dialogue.options, CANCEL) if option_mark(dialogue, value) == mark), None
    )


def with_buttons(scene: Scene, dialogue: Dialogue, question: Question) -> Preview:
    back = [Option(scene.label("button-back"), BACK)] if question.can_go_back else []
    rows = [*question.options, [*back, Option(scene.label("button-cancel"), CANCEL)]]
    buttons = {
        option.value: scene.button(option.label, Answer(option_mark(dialogue, option.value)), option.style)
        for row in rows
        for option in row
    }
    *choices, ways_out = ([buttons[option.value] for option in row] for row in rows)
    return Preview(question.text, [*choices, question.asides, ways_out], buttons.get(YES))
