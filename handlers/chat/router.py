"""Where python-telegram-bot's updates enter: its handlers, in one ordered list."""

import json
import re
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from telegram import Bot, Message, Update, User
from telegram.constants import ChatMemberStatus, ChatType
from telegram.ext import (
    Application,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    ContextTypes,
    MessageHandler,
    filters,
)

from handlers.app import boards, error_handling
from handlers.app.jobs import AnswerPress
from handlers.app.notice import saying
from handlers.app.scenes import language_of
from handlers.app.transaction import Transaction
from handlers.chat import conversation, menu_updates, routing
from handlers.chat.turn import Origin, Turn
from storage.inbox import InboxRow
from storage.outbox import Priority
from storage.snapshot import Person, Role
from tournament.settings import Language
from tournament.text import tidy
from views.language import LANGUAGES, language_for
from views.scene import shorten

UPDATE_KINDS = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CHANNEL_POST,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
)

# A tapped command is sent without what follows it, so our messages join the two: /rules_7_21.
_RULES_LINK = re.compile(r"^/rules_(\w+)(@\w+)?$", re.IGNORECASE)

_Callback = Callable[[Update, ContextTypes.DEFAULT_TYPE], Coroutine[Any, Any, None]]
_in_hand: ContextVar[tuple[Transaction, InboxRow]] = ContextVar("in_hand")


class UpdateRouter:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.application = Application.builder().bot(bot).updater(None).job_queue(None).build()
        self.application.add_error_handler(_on_error)
        self.application.add_handlers(
            [
                CallbackQueryHandler(_on_press),
                ChatMemberHandler(_on_membership),
                MessageHandler(filters.StatusUpdate.MIGRATE, _on_migration),
                MessageHandler(filters.UpdateType.CHANNEL_POST, _on_channel_post),
                # An edited or forwarded command must not reach CommandHandler, which would obey it.
                MessageHandler(filters.UpdateType.EDITED_MESSAGE, _said(_edited)),
                MessageHandler(filters.Document.ALL, _said(_document)),
                MessageHandler(
                    filters.FORWARDED, _said(lambda t, _: conversation.not_understood(t, "hint-forwarded"))
                ),
                CommandHandler({name for name, _ in routing.COMMANDS}, _said(_command)),
                MessageHandler(filters.Regex(_RULES_LINK), _said(_rules_link)),
                MessageHandler(
                    filters.TEXT, _said(lambda t, m: conversation.text(t, (m.text or "").strip()))
                ),
                MessageHandler(
                    ~filters.StatusUpdate.ALL,
                    _said(lambda t, _: conversation.not_understood(t, "hint-only-text")),
                ),
            ]
        )

    async def handle(self, transaction: Transaction, row: InboxRow) -> None:
        update = Update.de_json(json.loads(row.body), self._bot)
        held = _in_hand.set((transaction, row))
        try:
            await self.application.process_update(update)
        finally:
            _in_hand.reset(held)


async def _on_error(_update: object, context: ContextTypes.DEFAULT_TYPE) -> None:
    # process_update swallows a handler's exception; without this, half of its work would commit.
    transaction, _ = _in_hand.get()
    transaction.unit.failure = context.error


def _said(act: Callable[[Turn, Message], None]) -> _Callback:
    async def callback(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
        message, (transaction, _) = update.effective_message, _in_hand.get()
        if message is None or message.from_user is None:
            return
        user, is_anonymous = message.from_user, message.sender_chat is not None
        origin = Origin(
            user.id, message.chat_id, message.date, _name(user), _topic(message), is_anonymous=is_anonymous
        )
        await _take_turn(Turn(transaction, origin), user, lambda turn: act(turn, message))

    return callback


async def _on_press(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    query, (transaction, row) = update.callback_query, _in_hand.get()
    if query is None or query.message is None:
        return
    topic = _topic(query.message) if isinstance(query.message, Message) else None
    user, pressed = query.from_user, query.message
    turn = Turn(
        transaction, Origin(user.id, pressed.chat.id, row.received_at, _name(user), topic, pressed.message_id)
    )
    await _take_turn(turn, user, lambda turn: conversation.press(turn, query.data or ""))
    transaction.queue(None, AnswerPress(query.id, *(turn.toast or ())), Priority.REPLY)


async def _on_membership(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    change, (transaction, _) = update.my_chat_member, _in_hand.get()
    assert change
    was_out, is_out = (
        member.status in (ChatMemberStatus.BANNED, ChatMemberStatus.LEFT)
        for member in (change.old_chat_member, change.new_chat_member)
    )
    tournament = transaction.snapshot.tournament
    if change.chat.type == ChatType.PRIVATE:
        error_handling.set_reachable(transaction, change.chat.id, not is_out)
    elif is_out:
        error_handling.group_refused(transaction, change.chat.id, "kicked")
    elif tournament and tournament.settings.chat == change.chat.id:  # back, or with other rights
        transaction.clear_alerts(error_handling.GROUP_CHAT)
        boards.pin_again(transaction)
    elif (
        (adder := transaction.snapshot.people.get(change.from_user.id))
        and adder.role is Role.ORGANISER
        and was_out
    ):
        # Unless it is an admin, a bot may get only the commands that name it.
        transaction.tell(
            change.chat.id, saying("here-in-channel" if change.chat.type == ChatType.CHANNEL else "here-hint")
        )


async def _on_channel_post(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    post, (transaction, _) = update.effective_message, _in_hand.get()
    if post and (post.text or "").lower().startswith("/here"):
        transaction.tell(post.chat_id, saying("here-in-channel"))


async def _on_migration(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    message, (transaction, _) = update.effective_message, _in_hand.get()
    if message and message.migrate_to_chat_id:
        error_handling.follow_migration(transaction, message.chat_id, message.migrate_to_chat_id)


async def _take_turn(turn: Turn, user: User, act: Callable[[Turn], None]) -> None:
    known = turn.me
    app_language = language_for(user.language_code)
    turn.remember(
        language=known.language if known.chose_language else app_language or _fallback(turn, user),
        last_seen=turn.now.date(),
        is_reachable=known.is_reachable or turn.is_private,
        menu=known.menu if known.is_reachable else None,  # Telegram may have refused it meanwhile
    )
    with turn.answering_refusals():
        act(turn)
    await turn.finish_reading()
    person = turn.transaction.snapshot.people.get(user.id)  # gone, if they asked to be forgotten
    if person and person.role is not Role.ANYONE:
        turn.transaction.save(replace(person, name=turn.origin.name))
    if person and turn.is_private and _has_own_menu(person, app_language):
        menu_updates.update_own(turn.transaction, user.id)


def _has_own_menu(person: Person, app_language: Language | None) -> bool:
    """Whether the common menu, which Telegram picks by the app's language, will not do for this person."""
    is_in_other_language = person.chose_language or (app_language is None and person.language != LANGUAGES[0])
    return person.role is not Role.ANYONE or is_in_other_language or person.menu is not None


def _fallback(turn: Turn, user: User) -> Language:
    """Picks the tournament's language, or keeps the person's if Telegram left the app's language out."""
    return (None if user.language_code else turn.me.language) or language_of(turn.transaction.snapshot, None)


def _command(turn: Turn, message: Message) -> None:
    text, length = message.text or "", message.entities[0].length
    conversation.command(turn, text[1:length].partition("@")[0].lower(), text[length:].strip())


def _rules_link(turn: Turn, message: Message) -> None:
    found = _RULES_LINK.match(message.text or "")
    assert found
    conversation.command(turn, "rules", found[1].replace("_", " "))


def _edited(turn: Turn, message: Message) -> None:
    """Passes on a real edit. A reaction can arrive as an edit too, but with no new `edit_date`."""
    if message.edit_date and (turn.me.last_edit is None or message.edit_date > turn.me.last_edit):
        turn.remember(last_edit=message.edit_date)
        conversation.edited(turn, message.text or "")


def _document(turn: Turn, message: Message) -> None:
    assert message.document
    conversation.document(turn, message.document.file_id, message.document.file_size or 0)


def _name(user: User) -> str:
    return shorten(tidy(user.full_name), 40)


def _topic(message: Message) -> int | None:
    """Finds the forum topic to answer in. A reply's thread is none, and General's id must not be sent."""
    return message.message_thread_id if message.is_topic_message and message.message_thread_id != 1 else None
