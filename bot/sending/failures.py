"""What each of Telegram's refusals means for the row that met it."""

import logging
from dataclasses import replace
from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.sending.delivery import Delivery
from handlers.announcements import count_delivery
from handlers.app import error_handling
from handlers.app.jobs import CheckRights, Edit, Job, Retire, Send, SendDocument
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.calling_aloud import call_was_not_delivered, stop_was_not_delivered
from storage.outbox import OutboxRow

_GROUP_TROUBLES = {
    "not enough rights": "rights",
    "chat_restricted": "refused",
    "chat_write_forbidden": "refused",
    "chat_admin_required": "refused",
    "have no rights": "rights",
    "chat not found": "chat-not-found",
    "message thread not found": "topic-not-found",
    "topic_closed": "topic-not-found",
}
_MESSAGE_GONE = (
    *(f"message to {verb} not found" for verb in ("edit", "pin", "unpin", "delete")),
    "message can't be edited",
    "message_id_invalid",  # while the Bot API server still has the deleted message in its cache
)

log = logging.getLogger(__name__)


def is_transient(error: TelegramError) -> bool:
    """Whether a retry may help. The permanent errors are listed, as BadRequest is a NetworkError too."""
    return not isinstance(error, BadRequest | Forbidden | ChatMigrated)


def seconds_to_wait(error: RetryAfter) -> float:
    assert isinstance(error.retry_after, timedelta)  # `connect` sees to that
    return error.retry_after.total_seconds()


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def is_message_gone(error: TelegramError) -> bool:
    return says(error, *_MESSAGE_GONE)


def is_already_so(error: TelegramError) -> bool:
    return says(error, "not modified", "not_modified")


def after_refusal(row: OutboxRow, job: Job, error: TelegramError) -> Delivery:
    chat_id = row.chat_id
    if chat_id is None or isinstance(job, Retire) or is_already_so(error):
        return Delivery()  # the action stands, or there is nothing left to do
    if isinstance(error, ChatMigrated):
        return Delivery(lambda transaction: _follow(transaction, row, job, error.new_chat_id))
    if isinstance(job, Edit) and is_message_gone(error):
        if job.is_only_in_place:
            return Delivery()
        return Delivery(
            lambda transaction: transaction.send(
                chat_id, Send(job.screen, transaction.is_play_on, job.topic), row.priority
            )
        )

    def follow_up(transaction: Transaction) -> None:
        if chat_id > 0 and (isinstance(error, Forbidden) or says(error, "chat not found")):
            error_handling.set_reachable(transaction, chat_id, False)
        elif chat_id < 0 and (trouble := _group_trouble(error)):
            error_handling.group_refused(transaction, chat_id, trouble)
        else:
            log.error("Telegram refused outbox row %d (%s), which is dropped: %s", row.id, job.kind, error)
            error_handling.report_refusal(transaction, chat_id, error.message)
        if isinstance(job, Send) and job.is_call:
            call_was_not_delivered(transaction, chat_id)
        if isinstance(job, Send) and job.stops_table:
            stop_was_not_delivered(transaction, chat_id, job.stops_table)
        if isinstance(job, Send) and job.announcement:
            count_delivery(transaction, job.announcement, has_arrived=False)

    return Delivery(follow_up)


def after_fault(job: Job, error: Exception) -> Delivery:
    text = saying("trouble-job", job=job.kind, kind=type(error).__name__)
    return Delivery(lambda transaction: error_handling.report_fault(transaction, error, text))


def _group_trouble(error: TelegramError) -> str | None:
    if isinstance(error, Forbidden):
        return "kicked"
    return next((trouble for phrase, trouble in _GROUP_TROUBLES.items() if says(error, phrase)), None)


def _follow(transaction: Transaction, row: OutboxRow, job: Job, new_chat_id: int) -> None:
    assert row.chat_id
    error_handling.follow_migration(transaction, row.chat_id, new_chat_id)
    if isinstance(job, Send | SendDocument | CheckRights):
        transaction.queue(new_chat_id, replace(job, topic=None), row.priority)
