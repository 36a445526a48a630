"""Asks for a setting that has several parts, one at a time. /new and /settings share this."""

from dataclasses import dataclass

from pydantic import ValidationError

from handlers.chat.dialogues import Answers, Ask
from handlers.chat.turn import Turn
from handlers.setup import screens
from handlers.setup.parts import IN_PARTS, Parts
from tournament.settings import Settings
from views.question import BACK, Question
from views.screen import paragraphs
from views.setting_errors import error_words

PARTS = "parts"  # the key, in a dialogue's answers, of the parts given so far


@dataclass(frozen=True)
class PartsDialogue:
    turn: Turn
    step: Ask
    answers: Answers  # of the enclosing dialogue
    key: str
    settings: Settings  # as they stand

    @property
    def _parts(self) -> Parts:
        return IN_PARTS[self.key](self.turn.scene, self.settings)

    def ask(self, given: Answers, hint: str | None = None) -> None:
        scene, part = self.turn.scene, self._open_part(given)
        assert part
        asked = scene.html(f"setting-ask-{self.key}-{part}", **self._parts.values_for_question(part, given))
        text = paragraphs(hint, screens.overview(scene, self.settings, (self.key,)), asked)
        question = Question(text, self._parts.options(part, given), bool(given) or self.step is Ask.NEW)
        self.turn.ask(self.step, question, self.answers | {PARTS: given})

    def take(self, text: str) -> Answers | None:
        """Takes one answer. Returns the whole value under the setting's key, or asks on and returns None."""
        scene, given = self.turn.scene, self.answers.get(PARTS, {})
        part = self._open_part(given)
        if text == BACK or part is None:  # another organiser's change may have left no part open
            self.ask(dict(list(given.items())[:-1]) if part else {})
            return None
        if (more := self._parts.read(part, text, given)) is None:
            self.ask(given, screens.not_understood(scene, self.key))
            return None
        values = {self.key: self._parts.whole(given | more)}
        try:
            self.settings.changed(**values)
        except ValidationError as error:
            self.ask(given, error_words(scene, error.errors()[0]))
            return None
        if self._open_part(given | more):
            self.ask(given | more)
            return None
        return values

    def _open_part(self, given: Answers) -> str | None:
        return next((part for part in self._parts.asked(given) if part not in given), None)
