"""Ends a trial: tries a download, which no other step of it does, and reports how each kind of call fared."""

from functools import partial

from telegram import Bot
from telegram.error import TelegramError

from bot.sending.delivery import Delivery
from bot.telegram_api.call_record import CallRecord
from bot.telegram_api.downloads import NotServed, download
from handlers import trial
from handlers.trial import CallKind


async def report_trial(bot: Bot, chat_id: int, record: CallRecord) -> Delivery:
    if record.last_document:
        try:
            await download(bot, record.last_document)
            record.amend(CallKind.DOWNLOAD, has_worked=True)
        except NotServed:
            record.amend(CallKind.DOWNLOAD, is_not_served=True)
        except TelegramError as error:
            record.amend(CallKind.DOWNLOAD, refusal=error.message)
    return Delivery(partial(trial.conclude, chat_id=chat_id, outcomes=dict(record.outcomes)))
