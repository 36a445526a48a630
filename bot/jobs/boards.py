"""Brings a board's messages up to date, one call at a time."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import BadRequest

from bot.sending.delivery import ApiCall, Delivery
from bot.sending.failures import is_already_so, is_message_gone
from bot.sending.messages import edit_screen, send_screen
from handlers.app import boards
from handlers.app.jobs import Retire
from handlers.app.transaction import Transaction
from storage.outbox import Priority
from storage.snapshot import Board, Page
from views.boards.attached import ATTACHED
from views.boards.group_boards import DESK, TABLES
from views.screen import Screen

# Seconds between two redrawings. Together they stay under a group's 20 messages a minute.
_RESTS = {DESK: 2.0, TABLES: 10.0}
_USUAL_REST = 15.0
_GONE = Page(0, "")

_Step = Callable[[], Awaitable[Page | None]]


class BoardPainter:
    def __init__(self, bot: Bot, board: Board, topic: int | None) -> None:
        self._bot, self._board, self._topic = bot, board, topic

    def next_call(self, screens: list[Screen]) -> ApiCall | None:
        steps = list(self._steps(screens))
        if not steps:
            return None
        index, step, is_unmetered = steps[0]

        async def run() -> Delivery:
            page = await step()
            is_finished = len(steps) == 1 and page is not _GONE
            rest = _RESTS.get(self._board.name, _USUAL_REST) if is_finished else 0.0
            return Delivery(partial(self._store, index, page), is_finished, rest)

        return ApiCall(run, is_unmetered)

    def _steps(self, screens: list[Screen]) -> Iterator[tuple[int, _Step, bool]]:
        pages = self._board.pages
        for index, screen in enumerate(screens):
            page = pages[index] if index < len(pages) else _GONE
            if page == _GONE:
                yield index, partial(self._post, screen, is_first=index == 0), False
            elif page.digest != boards.digest_of(screen):
                yield index, partial(self._edit, page, screen), False
        for index in reversed(range(len(screens), len(pages))):
            yield index, _drop, True

    async def _post(self, screen: Screen, *, is_first: bool) -> Page:
        message_id = await send_screen(
            self._bot, self._board.chat_id, screen, is_silent=True, topic=self._topic
        )
        return Page(message_id, boards.digest_of(screen), needs_pin=is_first and self._board.name != ATTACHED)

    async def _edit(self, page: Page, screen: Screen) -> Page:
        try:
            await edit_screen(self._bot, self._board.chat_id, page.message_id, screen)
        except BadRequest as error:
            if is_message_gone(error):
                return _GONE
            if not is_already_so(error):
                raise
        return replace(page, digest=boards.digest_of(screen))

    def _store(self, index: int, page: Page | None, transaction: Transaction) -> None:
        current = transaction.snapshot.boards.get(self._board.key)
        if current and _messages(current) == _messages(self._board):
            if page is None:
                self._discard(transaction, current.pages[index])
            elif page != _GONE and page.message_id in _messages(current):  # it may have been pinned meanwhile
                page = replace(current.pages[index], digest=page.digest)
            pages = (*current.pages[:index], *([page] if page else []), *current.pages[index + 1 :])
            transaction.save_board(replace(current, pages=pages))
            boards.pin_if_needed(transaction, current.key)
        elif page and page.message_id not in _messages(self._board):  # posted for a board that is no more
            self._discard(transaction, page)

    def _discard(self, transaction: Transaction, page: Page) -> None:
        if page != _GONE:
            transaction.queue(
                self._board.chat_id, Retire(page.message_id, should_delete=True), Priority.BOARD
            )


async def _drop() -> None:
    """Does nothing, for a page that is no longer needed: its message is deleted by a job of its own."""


def _messages(board: Board) -> list[int]:
    return [page.message_id for page in board.pages]
