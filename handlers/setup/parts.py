"""Settings that have several parts, asked for one at a time. /new and /settings share this."""

from dataclasses import dataclass
from typing import Any, get_args

from pydantic import ValidationError

from handlers.chat.dialogues import Answers, Ask
from handlers.chat.turn import Turn
from handlers.setup import screens
from handlers.setup.values import numbers_in, numbers_to_tap
from tournament.formats import CLUB_ROUND_ROBIN
from tournament.sets import MAX_SETS
from tournament.settings import MAX_ADVANCE, PLAYOFF_SIZES, FormatSettings, Settings
from tournament.stages.group import MAX_GROUP_SIZE
from views.question import BACK, NONE, Option, Question
from views.screen import paragraphs
from views.setting_errors import error_words

IN_PARTS = ("format", "sets", "faculty_points")
PARTS = "parts"  # the key, in a dialogue's answers, of the parts given so far

_KEEP = "/keep"
_KINDS = get_args(FormatSettings.model_fields["kind"].annotation)
_NUMBERS_OF_KIND = {"groups": ("groups", "advance"), "swiss": ("rounds", "playoff")}
_PLACES = ("first", "second", "third", "fourth")
_ORDER = {
    "sets": ("first_stage", "playoff", "final"),
    "faculty_points": (*_PLACES, "quarter_final", "playoff", "played", "best_players"),
}
_USUAL_POINTS = (*range(11), 12, 15, 20, 25)
_NUMBERS_TO_TAP = {
    "format-groups": (*range(1, 9), 12, 16),
    "format-advance": range(1, MAX_ADVANCE + 1),
    "format-rounds": range(3, 13),
    "format-playoff": PLAYOFF_SIZES[1:],
    "sets-first_stage": range(1, MAX_SETS + 1),
    "sets-playoff": range(1, MAX_SETS + 1, 2),
    "sets-final": range(1, MAX_SETS + 1, 2),
    "faculty_points-best_players": range(1, 11),
}
_INSTEAD_OF_A_NUMBER = {  # the message, and the value
    "format-groups": ("value-by-turnout", NONE),
    "format-rounds": ("value-by-turnout", NONE),
    "format-playoff": ("value-no-playoff", "0"),
    "sets-final": ("value-as-playoff", NONE),
}


@dataclass(frozen=True)
class PartsDialogue:
    turn: Turn
    step: Ask
    answers: Answers  # of the enclosing dialogue
    key: str
    settings: Settings  # as they stand

    def ask(self, given: Answers, hint: str | None = None) -> None:
        scene, part = self.turn.scene, self._open_part(given)
        assert part
        asked = scene.html(
            f"setting-ask-{self.key}-{part}",
            now=self._standing().get(part) or 0,
            most=MAX_GROUP_SIZE,
            small=CLUB_ROUND_ROBIN,
        )
        text = paragraphs(hint, screens.overview(scene, self.settings, (self.key,)), asked)
        question = Question(text, self._options(part, given), bool(given) or self.step is Ask.NEW)
        self.turn.ask(self.step, question, self.answers | {PARTS: given})

    def take(self, text: str) -> Answers | None:
        """Takes one answer. Returns the setting's whole value, or asks on and returns None."""
        scene, given = self.turn.scene, self.answers.get(PARTS, {})
        if text == BACK:
            self.ask(dict(list(given.items())[:-1]))
            return None
        if (more := self._read(text, given)) is None:
            self.ask(given, screens.not_understood(scene, self.key))
            return None
        value = self._whole(given | more)
        try:
            self.settings.changed(**{self.key: value})
        except ValidationError as error:
            self.ask(given, error_words(scene, error.errors()[0]))
            return None
        if self._open_part(given | more):
            self.ask(given | more)
            return None
        return value

    def _open_part(self, given: Answers) -> str | None:
        parts = _ORDER.get(self.key) or ("kind", *_NUMBERS_OF_KIND.get(given.get("kind", ""), ()))
        return next((part for part in parts if part not in given), None)

    def _options(self, part: str, given: Answers) -> list[list[Option]]:
        label, name = self.turn.scene.label, f"{self.key}-{part}"
        if part == "kind":
            return [[Option(label(f"value-kind-{kind}"), kind)] for kind in _KINDS]
        rows = numbers_to_tap(_NUMBERS_TO_TAP.get(name, _USUAL_POINTS))
        if other := _INSTEAD_OF_A_NUMBER.get(name):
            rows.insert(0, [Option(label(other[0]), other[1])])
        if given and self.key in _ORDER:
            rows.append([Option(label("button-keep-the-rest"), _KEEP)])
        return rows

    def _read(self, text: str, given: Answers) -> Answers | None:
        """Reads the part that was asked for, or all the parts typed in a row. None if it is neither."""
        part, numbers = self._open_part(given), numbers_in(text)
        assert part
        if text == _KEEP:
            return self._standing() | given
        if text == NONE:
            return {part: None}
        if part == "kind" and text in _KINDS:
            return {part: text}
        if (part == "kind" and len(numbers) == 1) or (part in ("kind", "groups") and len(numbers) == 2):
            groups, advance = (*numbers, FormatSettings().advance)[:2]
            return {"kind": "groups", "groups": groups or None, "advance": advance}
        if self.key in _ORDER and len(numbers) == len(_ORDER[self.key]):
            return dict(zip(_ORDER[self.key], numbers, strict=True))
        if len(numbers) != 1:
            return None
        return {part: (numbers[0] or None) if part in ("groups", "rounds") else numbers[0]}

    def _standing(self) -> Answers:
        """Gives the values of the parts that go unanswered. A format has none: it starts afresh."""
        parts: dict[str, Any] = {} if self.key == "format" else getattr(self.settings, self.key).model_dump()
        places = parts.pop("places", ())
        return parts | dict(zip(_PLACES, places, strict=False))

    def _whole(self, given: Answers) -> Answers:
        value = self._standing() | given
        if self.key == "faculty_points":
            value["places"] = [value.pop(place) for place in _PLACES]
        return value
