"""Makes a document, and sends it as a file."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from telegram import Bot

from bot.sending.delivery import Delivery
from bot.sending.messages import send_screen
from handlers.app import jobs
from handlers.app.scenes import scene_for
from scheduling.clock import Clock
from storage.store import Store
from storage.tournaments import load_tournament
from tournament.refusal import Refusal
from views import documents
from views.refusals import refusal_words
from views.screen import Screen

slow_work = ThreadPoolExecutor(1, "documents")  # one at a time, so that the event loop keeps a core


async def send_document(
    bot: Bot, chat_id: int, job: jobs.SendDocument, store: Store, clock: Clock
) -> Delivery:
    snapshot = store.snapshot
    reader = scene_for(snapshot, chat_id, clock.now())
    if reader.tournament.id != job.tournament_id:
        async with store.reading() as connection:
            snapshot = replace(snapshot, tournament=await load_tournament(connection, job.tournament_id))
    is_for_reader = (
        job.document is documents.DocumentKind.BRACKET
    )  # the others are in the tournament's language
    scene = scene_for(snapshot, chat_id if is_for_reader else None, clock.now())
    render = partial(documents.render, job.document, scene, job.only)
    try:
        document = await asyncio.get_running_loop().run_in_executor(slow_work, render)
    except Refusal as refusal:
        if job.only is None:
            await send_screen(
                bot, chat_id, Screen(refusal_words(reader, refusal)), is_silent=True, topic=job.topic
            )
        return Delivery()
    send = bot.send_photo if document.is_picture else bot.send_document
    await send(
        chat_id,
        document.content,
        filename=document.filename,
        caption=reader.label("your-diploma") if job.only else None,
        message_thread_id=job.topic,
        disable_notification=True,
    )
    return Delivery()


async def send_list(bot: Bot, chat_id: int, job: jobs.SendList) -> Delivery:
    content = job.screen.text.encode("utf-8-sig")  # with the mark by which Windows knows UTF-8
    await bot.send_document(chat_id, content, filename=job.filename, disable_notification=True)
    return Delivery()
