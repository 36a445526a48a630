"""One thing that a person said or pressed, and the ways to answer it."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar

from aiosqlite import Connection
from markupsafe import Markup

from handlers import calling_aloud
from handlers.app import boards
from handlers.app.jobs import Edit, Send
from handlers.app.transaction import Transaction
from handlers.chat import confirmations
from handlers.chat.dialogues import Answers, Ask, dialogue_for, with_buttons
from handlers.chat.message_cleanup import message_key, question_was_closed
from storage.outbox import Priority
from storage.snapshot import Board, Dialogue, Page, Person, Role
from tournament.change import Change
from tournament.entry import Entry
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.seeds import digest
from tournament.state import Tournament
from views.boards.group_boards import DESK
from views.chat.calls_aloud import calls_aloud
from views.preview import Preview
from views.question import Question
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import Screen, lines

MAX_TOAST = 200

_Found = TypeVar("_Found")


@dataclass(frozen=True, slots=True)
class Origin:
    """Who sent an update, where and when."""

    telegram_id: int
    chat_id: int
    sent_at: datetime  # by Telegram's own date where there is one
    name: str = ""  # as Telegram shows it
    topic: int | None = None
    pressed_message: int | None = None
    is_anonymous: bool = False  # speaks as a chat, under a user id that others share


@dataclass(frozen=True, slots=True)
class PreviewAnswer:
    """What is known of the preview that this turn answers."""

    was_unanswered: bool
    digests: frozenset[str] = frozenset()  # of what the preview said; none if its offer has lapsed


class Turn:
    """What a handler is given: who spoke, the transaction, and the ways to answer."""

    def __init__(self, transaction: Transaction, origin: Origin) -> None:
        self.transaction = transaction
        self.origin = origin
        self.toast: tuple[str, bool] | None = None  # text, and whether it must be dismissed
        self.preview_answer: PreviewAnswer | None = None
        self._replaceable = origin.pressed_message
        self._reads: list[tuple[Callable[[Connection], Awaitable[Any]], Callable[[Any], None]]] = []

    @property
    def me(self) -> Person:
        return self.transaction.person(self.origin.telegram_id)

    @property
    def role(self) -> Role:
        return Role.ANYONE if self.origin.is_anonymous else self.me.role

    @property
    def is_private(self) -> bool:
        return self.origin.chat_id == self.origin.telegram_id

    @property
    def now(self) -> datetime:
        return self.transaction.now

    @property
    def tournament(self) -> Tournament:
        return self.transaction.tournament

    @property
    def scene(self) -> Scene:
        return self.transaction.scene(self.origin.chat_id)

    @property
    def entry(self) -> Entry | None:
        return self.tournament.entry_of_account(self.origin.telegram_id)

    @property
    def own_entry(self) -> Entry:
        if (entry := self.entry) is None:
            self.tournament.refuse_if_over()
            raise Refusal(Reason.NOT_APPLIED)
        return entry

    @property
    def is_at_desk(self) -> bool:
        """Whether the pressed button is on this person's desk."""
        desk = boards.desk_of(self.transaction.snapshot, self.origin.chat_id)
        return desk is not None and any(page.message_id == self._replaceable for page in desk.pages)

    def apply(self, change: Change) -> None:
        self.transaction.apply(change, self.me.id)

    def remember(self, **facts: Any) -> None:
        self.transaction.save(replace(self.me, **facts))

    def show(self, shown: Screen | Markup, *, is_question: bool = False) -> None:
        """Replaces the message whose button was pressed, or else sends a new one."""
        screen, chat_id, message_id = Screen.of(shown), self.origin.chat_id, self._replaceable
        pages = screen.pages()
        is_question = is_question and self.is_private and not self.is_at_desk
        is_edit = message_id is not None and screen.keyboard is None and len(pages) == 1
        if is_question or (self.is_private and is_edit and message_id == self.me.prompt):
            self.remember(prompt=message_id if is_question and is_edit else None)
        if message_id is None or not is_edit:
            self.send(screen, is_question=is_question)
            return
        self.hold_desk()
        self.transaction.queue(
            chat_id,
            Edit(message_id, pages[0], self.origin.topic),
            Priority.REPLY,
            message_key(chat_id, message_id),
        )
        self._replaceable = None

    def send(self, shown: Screen | Markup, *, is_question: bool = False) -> None:
        """Sends a new message, and leaves any pressed one as it is."""
        screen = Screen.of(shown)
        job = Send(
            screen, is_silent=self.transaction.is_play_on, topic=self.origin.topic, is_question=is_question
        )
        if self.is_private or self.role is not Role.ANYONE:
            self.transaction.send(self.origin.chat_id, job, Priority.REPLY)
        else:
            # A group gets 20 messages a minute: boards go first, and all who ask the same get one answer.
            gist = digest(repr((self.origin.topic, screen.text.partition("\n")[0], screen.buttons)))[:12]
            self.transaction.send(
                self.origin.chat_id, job, Priority.BROADCAST, key=f"{self.origin.chat_id}:{gist}"
            )

    def reply(self, key: str, /, **values: object) -> None:
        self.show(self.scene.html(key, **values))

    def flash(self, text: Markup, *, is_alert: bool = False) -> None:
        """Shows a short note over the chat, or sends it if no button was pressed or it is too long."""
        if self.origin.pressed_message and _fits_toast(text):
            self.toast = (text.striptags(), is_alert)
        else:
            self.send(text)

    @contextmanager
    def answering_refusals(self) -> Iterator[None]:
        """Answers a refusal raised in the block, and takes back whatever the block had begun."""
        try:
            with self.transaction.attempt():
                yield
        except Refusal as refusal:
            self.flash(refusal_words(self.scene, refusal), is_alert=True)

    @property
    def calls_to_name(self) -> list[Match]:
        """The matches that this turn has called, and whose players the bot cannot all reach."""
        return calling_aloud.calls_for_reply(self.transaction)

    def with_names_to_call(self, shown: Screen | Markup) -> Screen:
        """Adds to a reply whom to call aloud. This person then does that, and no referee is rung."""
        screen = Screen.of(shown)
        if not (matches := self.calls_to_name):
            return screen
        self.transaction.has_named_calls = True
        names = calls_aloud(self.scene, matches, self.transaction.snapshot.out_of_reach)
        return replace(screen, text=lines(Markup(screen.text), names))

    def conclude(self, shown: Screen | Preview | Markup) -> None:
        """Ends a referee's action with a note. On the desk, the note is flashed and the desk comes back."""
        if self.is_at_desk:
            note = shown if isinstance(shown, Markup) else Markup(shown.text)
            with_names = Markup(self.with_names_to_call(note).text)
            self.flash(with_names if _fits_toast(with_names) else note)  # the desk has the names too
            self.open_desk()
        elif isinstance(shown, Preview):
            self.offer(shown)
        else:
            self.show(self.with_names_to_call(shown))

    def open_desk(self) -> None:
        """Makes the pressed message the desk, or posts a new one. A person never has two."""
        self.tournament.refuse_if_cancelled()
        chat_id, message_id = self.origin.chat_id, self.origin.pressed_message
        if message_id == self.me.prompt:
            self.remember(prompt=None)
        if old := boards.desk_of(self.transaction.snapshot, chat_id):
            others = tuple(page for page in old.pages if page.message_id != message_id)
            boards.retire(self.transaction, replace(old, pages=others))
        pages = (Page(message_id, digest=""),) if message_id else ()
        boards.mark(self.transaction, Board(chat_id, DESK, pages), Priority.REPLY)

    def after_reading(
        self, query: Callable[[Connection], Awaitable[_Found]], go_on: Callable[[_Found], None]
    ) -> None:
        """Runs a query, such as for the log, and passes its result to `go_on` before this turn ends."""
        self._reads.append((query, go_on))

    async def finish_reading(self) -> None:
        while self._reads:
            query, go_on = self._reads.pop(0)
            found = await query(self.transaction.unit.connection)
            with self.answering_refusals():
                go_on(found)

    def hold_desk(self) -> None:
        """Stops the desk from being redrawn under the referee's thumb while its message shows a menu."""
        if self.is_at_desk and (desk := boards.desk_of(self.transaction.snapshot, self.origin.chat_id)):
            self.transaction.save_board(replace(desk, is_held=True, held_at=self.now))

    def close_question(self) -> None:
        if self.is_private and self.origin.pressed_message is None:
            question_was_closed(self.transaction, self.origin.chat_id)

    def keep_pressed_message(self) -> None:
        self._replaceable = None

    def ask(self, step: Ask, question: Question, answers: Answers) -> None:
        """Asks, and stores where the dialogue stands. `answers` comes back with the reply."""
        dialogue = dialogue_for(step, question, answers, self.now)
        shown = self._pose(dialogue, question)
        self.show(Screen(shown.text, shown.buttons), is_question=True)

    def agrees(self, step: Ask, question: Question, answers: Answers) -> bool:
        """Does for the last question of a dialogue what `confirms` does for a preview."""
        dialogue = replace(dialogue_for(step, question, answers, self.now), is_confirmation=True)
        if self._has_confirmed(with_buttons(self.scene, dialogue, question)):
            return True
        return self.confirms(self._pose(dialogue, question))

    def confirms(self, preview: Preview) -> bool:
        """Whether this turn confirms this very preview. If not, it is shown, and nothing must be done."""
        if self._has_confirmed(preview):
            return True
        if self.preview_answer:
            why = "preview-changed" if self.preview_answer.digests else "preview-lapsed"
            preview = preview.with_lead(self.scene.html(why))
        self.offer(preview)
        return False

    def offer(self, preview: Preview) -> None:
        # Commands may be typed ahead, "yes" included. But a "yes" too many must not confirm what came afresh.
        opens_at = self.now if self.preview_answer else min(self.now, self.origin.sent_at)
        screen = confirmations.make(
            self.transaction, confirmations.deaf_to_yes(self.me), self.origin.chat_id, preview, opens_at
        )
        self.show(screen, is_question=True)

    def _has_confirmed(self, preview: Preview) -> bool:
        return self.preview_answer is not None and preview.digests <= self.preview_answer.digests

    def _pose(self, dialogue: Dialogue, question: Question) -> Preview:
        self.remember(dialogue=dialogue)
        if self.is_at_desk:
            self.keep_pressed_message()  # the answer is typed below, and would leave the desk stranded
        return with_buttons(self.scene, dialogue, question)


def _fits_toast(text: Markup) -> bool:
    return len(text.striptags().encode("utf-16-le")) <= 2 * MAX_TOAST
