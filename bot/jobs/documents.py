"""Has a document made in the child process, and sends it as a file."""

import logging
from functools import partial

from telegram import Bot

from bot.jobs.child_process import ChildFailed, ChildProcess
from bot.jobs.rendering import render_document, unprintable_in
from bot.sending.delivery import ApiCall, Delivery, ending_in
from bot.sending.messages import send_screen
from handlers.app import jobs
from handlers.app.scenes import scene_for
from handlers.app.transaction import Transaction
from handlers.unprintable_names import names_were_checked
from scheduling.clock import Clock
from storage.outbox import OutboxRow, Priority
from storage.snapshot import Role
from storage.store import Store
from views.documents import Document
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import Screen

child = ChildProcess()

log = logging.getLogger(__name__)


async def make_document(
    bot: Bot, row: OutboxRow, job: jobs.SendDocument, store: Store, clock: Clock
) -> ApiCall:
    """Makes the document, and returns the call that sends it, or that says why there is none."""
    chat_id = row.chat_id or 0
    scene = scene_for(store.snapshot, chat_id, clock.now())
    try:
        made = await child.call(partial(render_document, job, store.path.resolve(), scene.now))
    except (ChildFailed, OSError) as error:
        log.error("The document %s could not be made. %s", job.document, error)
        return ending_in(Delivery(partial(_report_failure, row=row, job=job)))
    if isinstance(made, Document):
        return ApiCall(partial(_send, bot, chat_id, job, made, scene))
    if made and job.only is None:
        return ApiCall(partial(_say, bot, chat_id, job, Screen(refusal_words(scene, made))))
    return ending_in(Delivery())


async def check_names(job: jobs.CheckNames, store: Store) -> Delivery:
    tournament = store.snapshot.tournament
    entries = tournament.entries if tournament else {}
    names = {player: entries[player].name for player in job.players if player in entries}
    missing = await child.call(partial(unprintable_in, names))
    return Delivery(partial(names_were_checked, job=job, missing=missing))


async def send_list(bot: Bot, chat_id: int, job: jobs.SendList) -> Delivery:
    content = job.screen.text.encode("utf-8-sig")  # with the mark by which Windows knows UTF-8
    await bot.send_document(chat_id, content, filename=job.filename, disable_notification=True)
    return Delivery()


async def _send(bot: Bot, chat_id: int, job: jobs.SendDocument, document: Document, scene: Scene) -> Delivery:
    send = bot.send_photo if document.is_picture else bot.send_document
    await send(
        chat_id,
        document.content,
        filename=document.filename,
        caption=scene.label("your-diploma") if job.only else None,
        message_thread_id=job.topic,
        disable_notification=True,
    )
    return Delivery()


async def _say(bot: Bot, chat_id: int, job: jobs.SendDocument, screen: Screen) -> Delivery:
    await send_screen(bot, chat_id, screen, is_silent=True, topic=job.topic)
    return Delivery()


def _report_failure(transaction: Transaction, row: OutboxRow, job: jobs.SendDocument) -> None:
    """Tells the organisers once for each kind of document, and whoever has asked for it each time."""

    def failure(key: str, scene: Scene) -> Screen:
        return Screen(scene.html(key, document=scene.label(f"button-document-{job.document}")))

    trouble = f"document:{job.tournament_id}:{job.document}"
    is_news = trouble not in transaction.snapshot.deployment.alerts
    transaction.alert_organisers(trouble, partial(failure, "trouble-document"))
    asker = transaction.snapshot.people.get(row.chat_id or 0)
    if asker and row.priority is Priority.REPLY and not (is_news and asker.role is Role.ORGANISER):
        transaction.tell(asker.telegram_id, partial(failure, "document-failed"))
