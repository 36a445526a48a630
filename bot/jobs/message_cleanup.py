"""The calls that take away what should no longer be seen or tapped."""

from contextlib import suppress
from functools import cache
from itertools import product

from markupsafe import Markup
from telegram import Bot, Message
from telegram.error import BadRequest, TelegramError

from bot.sending.delivery import Delivery
from bot.sending.failures import is_message_gone
from handlers.app.jobs import RemoveStrayBoards, Retire, TakeButtonsOff
from handlers.app.transaction import Transaction
from storage.outbox import Priority
from storage.snapshot import Snapshot
from tournament.formats.plan import FormatKind
from views.language import LANGUAGES, words_in

_BOARD_TITLES = (
    "standings-title",
    "bracket-title",
    "faculties-title",
    "faculties-title-so-far",
    "tables-title",
    "tables-finished",
    "desk-title",
)


async def retire(bot: Bot, chat_id: int, job: Retire) -> Delivery:
    """Deletes or unpins a board's message. One that is too old to delete is unpinned instead."""
    if job.should_delete and await _delete(bot, chat_id, job.message_id):
        return Delivery()
    with suppress(BadRequest):
        await bot.unpin_chat_message(chat_id, job.message_id)
    if chat_id < 0:  # a group's boards have no buttons
        return Delivery()
    return Delivery(
        lambda transaction: transaction.queue(chat_id, TakeButtonsOff(job.message_id), Priority.TIDY)
    )


async def take_buttons_off(bot: Bot, chat_id: int, job: TakeButtonsOff) -> Delivery:
    with suppress(TelegramError):  # not worth a retry, which would hold up the chat
        await bot.edit_message_reply_markup(chat_id, job.message_id)
    return Delivery()


async def remove_stray_boards(bot: Bot, chat_id: int, job: RemoveStrayBoards, snapshot: Snapshot) -> Delivery:
    """Removes stray boards from the newest pin down. Telegram shows no pin that lies under another."""
    seen = {page.message_id for b in snapshot.boards.values() if b.chat_id == chat_id for page in b.pages}
    removals = []
    with suppress(BadRequest):  # a chat that cannot be seen is reported when the bot writes there
        while (pinned := (await bot.get_chat(chat_id)).pinned_message) and pinned.message_id not in seen:
            if not _is_stray(pinned, job):
                break
            seen.add(pinned.message_id)
            removals.append(await retire(bot, chat_id, Retire(pinned.message_id, should_delete=True)))

    def follow_up(transaction: Transaction) -> None:
        for removal in removals:
            if removal.follow_up:
                removal.follow_up(transaction)

    return Delivery(follow_up)


async def _delete(bot: Bot, chat_id: int, message_id: int) -> bool:
    """Tries to delete the message. Returns whether it is gone."""
    try:
        return await bot.delete_message(chat_id, message_id)
    except BadRequest as error:
        return is_message_gone(error)


def _is_stray(message: Message, job: RemoveStrayBoards) -> bool:
    return (
        message.from_user is not None
        and message.from_user.username == job.author
        and (job.since is None or message.date >= job.since)
        and (message.text or "").startswith(_board_titles())  # an admin may have pinned an announcement
    )


@cache
def _board_titles() -> tuple[str, ...]:
    titles = (
        words_in(language).html(key, advance=1, format=kind.value)
        for language, key, kind in product(LANGUAGES, _BOARD_TITLES, FormatKind)
    )
    return tuple(Markup(title.partition("</b>")[0]).striptags() for title in titles)
