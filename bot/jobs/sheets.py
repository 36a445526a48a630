"""Fetches a sign-up sheet from Telegram, and hands what it holds to the import."""

import asyncio
from functools import partial

from telegram import Bot
from telegram.error import BadRequest

from bot.sending.delivery import Delivery
from bot.telegram_api.downloads import NotServed, download
from handlers.app import jobs
from handlers.app.notice import saying
from handlers.sheet_import import dialogue
from handlers.sheet_import.reading import read_sign_ups
from parsing.sheets import Sheet, SheetError, SheetProblem
from views.scene import Scene


async def fetch_sheet(bot: Bot, chat_id: int, job: jobs.ReadSheet, scene: Scene) -> Delivery:
    sheet: Sheet | SheetError
    try:
        content = await download(bot, job.file_id)
        sheet = await asyncio.to_thread(read_sign_ups, content, scene.tournament.settings, scene.now)
    except NotServed:
        return Delivery(lambda transaction: transaction.tell(chat_id, saying("operations-file-not-served")))
    except BadRequest:
        sheet = SheetError([SheetProblem("import-file-gone", {})])
    except SheetError as error:
        sheet = error
    return Delivery(partial(dialogue.sheet_was_read, chat_id=chat_id, job=job, sheet=sheet))
