"""What a start puts right: Telegram may show something other than what the database last saw there."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import ValidationError

from handlers.app import boards
from handlers.app.error_handling import tell_organisers
from handlers.app.jobs import (
    AnswerPress,
    Edit,
    Job,
    ReadLog,
    ReadSheet,
    ReadStageSheet,
    RemoveStrayBoards,
    Retire,
    Send,
    TakeButtonsOff,
    job_from_json,
)
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from storage import inbox, outbox, past_boards
from storage.backup import FORGET_RESTORE
from storage.outbox import OutboxRow, Priority
from storage.snapshot import Board, Deployment

# Each of these holds the id of a message, a tap or a file, which only the bot that was given it can use.
_BOUND_TO_ONE_BOT = (
    Edit,
    AnswerPress,
    Retire,
    TakeButtonsOff,
    ReadSheet,
    ReadStageSheet,
    ReadLog,
    RemoveStrayBoards,
)
_TIME_TO_RECORD = timedelta(minutes=1)  # between posting a board and storing that it was posted

log = logging.getLogger(__name__)


def is_another_bot(deployment: Deployment, bot_id: int, username: str) -> bool:
    if deployment.bot_id is None:  # format 1 did not store it
        return deployment.bot_username not in (None, username)
    return deployment.bot_id != bot_id


def take_over(transaction: Transaction, waiting: Iterable[OutboxRow]) -> None:
    """Hands the tournament to another bot, forgetting all that Telegram numbered for the old one."""
    former = transaction.snapshot.deployment.bot_username
    transaction.unit.erase([*inbox.start_afresh(), past_boards.FORGET_ALL])
    for row in waiting:
        with suppress(ValidationError):  # the sender drops a row that cannot be read, and logs it
            _carry_over(transaction, row, job_from_json(row.job))
    transaction.update(
        boards={key: Board(old.chat_id, old.name) for key, old in transaction.snapshot.boards.items()}
    )
    for person in transaction.snapshot.people.values():
        transaction.save(replace(person, prompt=None, menu=None))
    for person in transaction.snapshot.staff():
        # Their next message sets their menu. An open question of theirs may be about an uploaded file.
        transaction.save(replace(person, is_reachable=False, dialogue=None))
    if former and (chat_id := _group_chat(transaction)):
        transaction.queue(chat_id, RemoveStrayBoards(former, are_likely=True), Priority.NOTICE)
    transaction.clear_alerts("")
    log.warning("The token is no longer @%s's. Everyone must start the new bot to hear from it", former)
    tell_organisers(transaction, saying("operations-new-bot"))


def note_restore(transaction: Transaction, made_at: datetime) -> None:
    """Drops what a restored backup has outdated, and tells the organisers. Call it after `check_boards`."""
    transaction.unit.write(FORGET_RESTORE)
    for person in transaction.snapshot.people.values():
        transaction.save(
            replace(person, offers=(), prompt=None)
        )  # they may have been answered since the backup
    for person in transaction.snapshot.staff():
        if person.language and person.is_reachable:  # else Telegram may know no such chat
            _remove_stray_boards(transaction, person.telegram_id)
    boards.pin_again(transaction)
    # The bot may well have run since, so the backup's age is no absence.
    transaction.update(deployment=replace(transaction.snapshot.deployment, last_contact=transaction.now))
    log.warning("The database is a restored backup, made at %s UTC", f"{made_at:%Y-%m-%d %H:%M}")
    tell_organisers(
        transaction, lambda scene: scene.html("operations-restored", when=scene.date_and_time(made_at))
    )


def check_boards(transaction: Transaction, *, is_restored: bool) -> None:
    """Removes the group's stray boards, and then redraws all boards.

    Telegram shows a bot only the newest pinned message, so new boards would hide the strays.
    """
    if chat_id := _group_chat(transaction):
        _remove_stray_boards(transaction, chat_id, are_likely=is_restored)
    if transaction.snapshot.tournament:
        boards.redraw_all(transaction)


def _carry_over(transaction: Transaction, row: OutboxRow, job: Job) -> None:
    if isinstance(job, _BOUND_TO_ONE_BOT):
        transaction.unit.erase([outbox.delete(row)])
    if isinstance(job, Edit) and row.chat_id and not job.is_only_in_place:
        transaction.send(row.chat_id, Send(job.screen, is_silent=True), row.priority)


def _remove_stray_boards(transaction: Transaction, chat_id: int, *, are_likely: bool = False) -> None:
    """Has the unknown boards removed that were posted since the last contact.

    An older one was pinned again by someone, on purpose.
    """
    deployment = transaction.snapshot.deployment
    if deployment.bot_username:
        since = deployment.last_contact and deployment.last_contact - _TIME_TO_RECORD
        transaction.queue(
            chat_id, RemoveStrayBoards(deployment.bot_username, since, are_likely), Priority.NOTICE
        )


def _group_chat(transaction: Transaction) -> int | None:
    return transaction.snapshot.tournament.settings.chat if transaction.snapshot.tournament else None
