"""Removes pinned boards that the database does not know, as after a restore.

Telegram shows a bot only the newest pin. Once that is gone, a supergroup shows the next only after a minute.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import product

from markupsafe import Markup
from telegram import Bot, Message
from telegram.error import BadRequest

from bot.jobs.pins import Pins
from bot.sending.delivery import Delivery
from handlers.app.error_handling import tell_organisers
from handlers.app.jobs import RemoveStrayBoards, Retire
from handlers.app.notice import saying
from storage.store import Store
from tournament.formats.plan import FormatKind
from views.language import LANGUAGES, words_in

_LOOK_AGAIN_AFTER = 62.0  # seconds
_BOARD_TITLES = (
    "standings-title",
    "bracket-title",
    "faculties-title",
    "faculties-title-so-far",
    "tables-title",
    "tables-finished",
    "desk-title",
)


class StrayBoards:
    def __init__(self, bot: Bot, store: Store, pins: Pins) -> None:
        self._bot, self._store, self._pins = bot, store, pins
        self._removed: defaultdict[int, set[int]] = defaultdict(set)  # message ids, by chat

    async def remove_next(self, chat_id: int, job: RemoveStrayBoards) -> Delivery:
        """Removes the newest pin if it is a stray, and then comes back for the one under it."""
        pinned = await self._newest_pin(chat_id)
        removed = self._removed[chat_id]
        if pinned is None or self._ends_the_search(chat_id, pinned, job):
            return Delivery()
        if pinned.message_id in removed or not _is_board_of(job.author, pinned):
            is_worth_asking = chat_id < 0 and (job.are_likely or bool(removed))
            ask = partial(tell_organisers, render=saying("operations-stray-boards"))
            return Delivery(ask if is_worth_asking else None)
        removal = await self._pins.retire(chat_id, Retire(pinned.message_id, should_delete=True))
        removed.add(pinned.message_id)
        rest = _LOOK_AGAIN_AFTER if chat_id < 0 else 0.0
        self._pins.postpone(chat_id, rest and rest + 1)  # a new board's pin would hide the other strays
        return Delivery(removal.follow_up, is_finished=False, rest=rest)

    async def _newest_pin(self, chat_id: int) -> Message | None:
        try:
            return (await self._bot.get_chat(chat_id)).pinned_message
        except BadRequest:  # a chat that cannot be seen is reported when the bot writes there
            return None

    def _ends_the_search(self, chat_id: int, pinned: Message, job: RemoveStrayBoards) -> bool:
        """Whether this pin is older than any stray can be."""
        known = (board for board in self._store.snapshot.boards.values() if board.chat_id == chat_id)
        is_known = any(page.message_id == pinned.message_id for board in known for page in board.pages)
        return is_known or (job.since is not None and pinned.date < job.since)


def _is_board_of(author: str, message: Message) -> bool:
    return (
        message.from_user is not None
        and message.from_user.username == author
        and (message.text or "").startswith(_board_titles())  # an admin may have pinned an announcement
    )


@cache
def _board_titles() -> tuple[str, ...]:
    titles = (
        words_in(language).html(key, advance=1, format=kind.value)
        for language, key, kind in product(LANGUAGES, _BOARD_TITLES, FormatKind)
    )
    return tuple(Markup(title.partition("</b>")[0]).striptags() for title in titles)
