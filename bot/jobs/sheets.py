"""Fetches a sheet from Telegram, and hands what it holds to the dialogue that asked for it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from telegram import Bot
from telegram.error import BadRequest

from bot.sending.delivery import Delivery
from bot.telegram_api.downloads import NotServed, download
from handlers.app import jobs
from handlers.app.notice import saying
from handlers.season import paper_dialogue
from handlers.season.paper import known_categories
from handlers.sheet_import import dialogue
from handlers.sheet_import.reading import read_sign_ups
from parsing.sheets import SheetError, SheetProblem
from parsing.sheets.places import read_places
from views.scene import Scene

_Read = TypeVar("_Read")


async def fetch_sheet(bot: Bot, chat_id: int, job: jobs.ReadSheet, scene: Scene) -> Delivery:
    read = partial(read_sign_ups, settings=scene.tournament.settings, now=scene.now)
    return await _fetch(bot, chat_id, job.file_id, read, partial(dialogue.sheet_was_read, job=job))


async def fetch_stage_sheet(bot: Bot, chat_id: int, job: jobs.ReadStageSheet, scene: Scene) -> Delivery:
    read = partial(read_places, categories=known_categories(scene))
    return await _fetch(bot, chat_id, job.file_id, read, partial(paper_dialogue.sheet_was_read, job=job))


async def _fetch(
    bot: Bot, chat_id: int, file_id: str, read: Callable[[bytes], _Read], go_on: Callable[..., None]
) -> Delivery:
    sheet: _Read | SheetError
    try:
        sheet = await asyncio.to_thread(read, await download(bot, file_id))
    except NotServed:
        return Delivery(lambda transaction: transaction.tell(chat_id, saying("operations-file-not-served")))
    except BadRequest:
        sheet = SheetError([SheetProblem("import-file-gone", {})])
    except SheetError as error:
        sheet = error
    return Delivery(partial(go_on, chat_id=chat_id, sheet=sheet))
