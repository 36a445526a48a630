"""A board is a view, not a message: a change only marks it, and it is drawn when its turn comes."""

from dataclasses import replace
from datetime import datetime

from handlers.app.jobs import PinBoard, RedrawPastBoards, RefreshBoard, Retire
from handlers.app.scenes import scene_for
from handlers.app.transaction import Transaction
from storage import past_boards
from storage.outbox import Priority
from storage.snapshot import Board, Person, Role, Snapshot
from tournament.match import Match
from tournament.refusal import Refusal
from tournament.seeds import digest
from tournament.state import Tournament
from views.boards.attached import ATTACHED, attached, self_attached
from views.boards.desk import desk
from views.boards.group_boards import DESK, GROUP_BOARDS, boards_of
from views.refusals import refusal_words
from views.screen import Screen


def follow(transaction: Transaction, before: Tournament | None) -> None:
    """Brings the boards in step with a change: retires those that no longer apply, and marks the rest."""
    after = transaction.tournament
    if before and before.id == after.id and before.draw:
        for board in _group_boards(transaction):
            if board.name not in boards_of(after):  # the draw was taken back, or the format has changed
                retire(transaction, board, is_void=True)
    # A trial leaves the boards of the tournament before it as they are.
    trial_begins = transaction.is_trial and before and before.id != after.id
    if before and _home_of(before) != _home_of(after) and not trial_begins:
        _leave_behind(transaction, before)
    mark_all(transaction)
    if before is None or before.entries is not after.entries:
        _follow_attached(transaction)


def _leave_behind(transaction: Transaction, before: Tournament) -> None:
    """Retires the group's boards, and remembers those that stay as a record. A trial's own are deleted."""
    are_trials_own = transaction.is_trial and before.settings.chat is not None
    shown = before.id - 1 if transaction.is_trial else before.id
    for board in _group_boards(transaction):
        retire(transaction, board, is_void=are_trials_own)
        if not are_trials_own:
            transaction.unit.write(past_boards.keep(board, shown, transaction.now))
            mark_past(transaction)  # it may not have caught up with an erasure


def mark_past(transaction: Transaction) -> None:
    """Has erased names taken off the boards that stay in a group as a record."""
    transaction.queue(None, RedrawPastBoards(), Priority.BOARD, key="past-boards")


def _follow_attached(transaction: Transaction) -> None:
    """Keeps one list of attached accounts for each organiser, for as long as there are any."""
    organisers = transaction.snapshot.staff(Role.ORGANISER) if self_attached(transaction.tournament) else []
    readers = [person.telegram_id for person in organisers if person.is_reachable]
    for board in transaction.snapshot.boards.values():
        if board.name == ATTACHED and board.chat_id not in readers:
            retire(transaction, board, is_void=True)
    for chat_id in readers:
        mark(transaction, Board(chat_id, ATTACHED))


def mark_all(transaction: Transaction, only: str | None = None) -> None:
    """Marks every desk for redrawing, and the group chat's boards or `only` one of them."""
    if (chat_id := transaction.tournament.settings.chat) and transaction.tournament.draw:
        for name in [only] if only else boards_of(transaction.tournament):
            mark(transaction, Board(chat_id, name))
    for board in transaction.snapshot.boards.values():
        if board.name == DESK and not board.is_held:
            mark(transaction, board)


def mark(transaction: Transaction, board: Board, priority: Priority = Priority.BOARD) -> None:
    if board.key not in transaction.snapshot.boards:
        transaction.save_board(board)
    transaction.queue(board.chat_id, RefreshBoard(board.name), priority, key=board.key)
    pin_if_needed(transaction, board.key)


def pin_if_needed(transaction: Transaction, key: str) -> None:
    """Queues the pin as a job of its own, so that the board's edits never wait for it."""
    board = transaction.snapshot.boards[key]
    if board.pages and board.pages[0].needs_pin:
        transaction.queue(board.chat_id, PinBoard(board.name), Priority.BOARD, key=f"{key}:pin")


def pin_again(transaction: Transaction) -> None:
    """Has the group's boards pinned anew: someone may have unpinned them, or just given the right to pin."""
    for board in _group_boards(transaction):
        pages = tuple(replace(page, needs_pin=index == 0) for index, page in enumerate(board.pages))
        transaction.save_board(replace(board, pages=pages))
    if transaction.snapshot.tournament:
        mark_all(transaction)


def redraw_all(transaction: Transaction) -> None:
    """Forgets what each message shows, so that it is edited, or posted again if it is gone."""
    for board in transaction.snapshot.boards.values():
        transaction.save_board(replace(board, pages=tuple(replace(page, digest="") for page in board.pages)))
    mark_all(transaction)


def retire(transaction: Transaction, board: Board, *, is_void: bool = False) -> None:
    """Stops keeping a board. An old desk or a void board is deleted, and any other stays, unpinned."""
    transaction.update(
        boards={key: kept for key, kept in transaction.snapshot.boards.items() if key != board.key}
    )
    for page in board.pages:
        transaction.queue(
            board.chat_id, Retire(page.message_id, is_void or board.name == DESK), Priority.BOARD
        )


def desk_of(snapshot: Snapshot, telegram_id: int) -> Board | None:
    return snapshot.boards.get(Board(telegram_id, DESK).key)


def pages_of(snapshot: Snapshot, board: Board, now: datetime) -> list[Screen]:
    scene = scene_for(snapshot, board.chat_id, now)
    try:
        if board.name == DESK:
            return desk(
                scene, last_entry_of(snapshot, snapshot.people[board.chat_id]), snapshot.out_of_reach
            ).pages()
        if board.name == ATTACHED:
            return Screen(attached(scene)).pages()
        return Screen(GROUP_BOARDS[board.name](scene)).pages()
    except Refusal as refusal:
        return [Screen(refusal_words(scene, refusal))]


def digest_of(page: Screen) -> str:
    return digest(repr(page))[:16]


def last_entry_of(snapshot: Snapshot, person: Person) -> Match | None:
    """The match whose result this person entered last, while that result still stands."""
    tournament = snapshot.tournament
    if tournament is None or person.last_entry is None or person.last_entry[0] != tournament.id:
        return None
    match = tournament.find_match(person.last_entry[1])
    return match if match and match.entered and match.entered.by == person.id else None


def _group_boards(transaction: Transaction) -> list[Board]:
    return [board for board in transaction.snapshot.boards.values() if board.name in GROUP_BOARDS]


def _home_of(tournament: Tournament) -> tuple[int, int | None, int | None]:
    return tournament.id, tournament.settings.chat, tournament.settings.topic
