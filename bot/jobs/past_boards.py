"""Takes erased names off the boards that earlier tournaments have left in a group."""

from dataclasses import replace
from itertools import chain, groupby, repeat
from operator import attrgetter

from handlers.app import boards
from handlers.app.jobs import Edit
from handlers.app.transaction import Transaction
from handlers.app.write_path import WritePath
from storage.outbox import Priority
from storage.past_boards import PastBoard, load_outdated, note_redrawn
from storage.tournaments import load_tournament
from tournament.state import Tournament
from views.screen import Screen

_SPARE_PAGE = Screen("…")  # a message that is over two days old cannot be deleted


async def redraw_past_boards(writer: WritePath) -> None:
    outdated = await writer.store.read(load_outdated)
    for tournament_id, of_one in groupby(outdated, attrgetter("tournament_id")):
        async with writer.change() as transaction:
            tournament = await load_tournament(transaction.unit.connection, tournament_id)
            for past in of_one:
                _redraw(transaction, tournament, past)


def _redraw(transaction: Transaction, tournament: Tournament | None, past: PastBoard) -> None:
    board, pages = past.board, []
    screens = boards.pages_of(replace(transaction.snapshot, tournament=tournament), board, past.retired_at)
    for page, screen in zip(board.pages, chain(screens, repeat(_SPARE_PAGE)), strict=False):
        pages.append(replace(page, digest=boards.digest_of(screen)))
        if pages[-1] != page:
            edit = Edit(page.message_id, screen, is_only_in_place=True)
            transaction.queue(board.chat_id, edit, Priority.BROADCAST, f"past:{past.id}:{page.message_id}")
    transaction.unit.write(note_redrawn(replace(past, board=replace(board, pages=tuple(pages)))))
