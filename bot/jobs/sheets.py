"""Fetches a sign-up sheet from Telegram, and hands what it holds to the import."""

import asyncio
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, InvalidToken

from bot.jobs.documents import slow_work
from bot.sending.delivery import Delivery
from handlers.app import jobs
from handlers.sheet_import import dialogue
from handlers.sheet_import.reading import read_sign_ups
from parsing.sheets import Sheet, SheetError, SheetProblem
from views.scene import Scene


async def fetch_sheet(bot: Bot, chat_id: int, job: jobs.ReadSheet, scene: Scene) -> Delivery:
    sheet: Sheet | SheetError
    try:
        content = bytes(await (await bot.get_file(job.file_id)).download_as_bytearray())
        read = partial(read_sign_ups, content, scene.tournament.settings, scene.now)
        sheet = await asyncio.get_running_loop().run_in_executor(slow_work, read)
    except (BadRequest, InvalidToken):  # the library takes a file's 404 for a bad token
        sheet = SheetError([SheetProblem("import-file-gone", {})])
    except SheetError as error:
        sheet = error
    return Delivery(partial(dialogue.sheet_was_read, chat_id=chat_id, job=job, sheet=sheet))
