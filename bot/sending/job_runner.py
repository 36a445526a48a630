"""Each kind of job as its call to Telegram."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import assert_never

from telegram import Bot, BotCommand, BotCommandScopeChat, BotCommandScopeDefault
from telegram.error import BadRequest, InvalidToken

from bot.sending import message_cleanup
from bot.sending.backups import send_backup
from bot.sending.boards import BoardPainter
from bot.sending.delivery import ApiCall, Delivery
from bot.sending.messages import edit_screen, send_screen
from bot.telegram_api.call_record import CallRecord
from bot.telegram_api.rights import missing_rights
from handlers.app import boards, jobs, trials
from handlers.app.jobs import Job
from handlers.app.scenes import scene_for
from handlers.app.transaction import Transaction
from handlers.chat.message_cleanup import question_was_sent
from handlers.chat.routing import menu_of
from handlers.chat.turn import Origin, Turn
from handlers.organisers import announcements, exports, sheet_import, staff
from handlers.referees import log as log_handler
from parsing.sheets import Sheet, SheetError, SheetProblem, read_sheet
from scheduling.clock import Clock
from storage.backup import back_up_automatically
from storage.log import load_log
from storage.outbox import OutboxRow
from storage.snapshot import Board, Role
from storage.store import Store
from storage.tournaments import load_tournament
from tournament.refusal import Refusal
from tournament.state import Tournament
from views import documents
from views.chat import log as log_view
from views.language import LANGUAGES, words_in
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import Screen

log = logging.getLogger(__name__)

_slow_work = ThreadPoolExecutor(1, "documents")  # one at a time, so that the event loop keeps a core


class JobRunner:
    def __init__(self, bot: Bot, store: Store, clock: Clock, record: CallRecord) -> None:
        self._bot, self._store, self._clock, self._record = bot, store, clock, record

    def plan(self, row: OutboxRow, job: Job) -> ApiCall | None:
        """Decided when the row's turn has come. None if there is no longer anything to do."""
        chat_id, tournament = row.chat_id or 0, self._store.snapshot.tournament
        match job:
            case jobs.Send():
                is_stale = job.subject and not job.subject.holds(tournament, self._clock.now())
                return None if is_stale else ApiCall(partial(self._send, chat_id, job))
            case jobs.Edit():
                return ApiCall(partial(self._edit, chat_id, job))
            case jobs.RefreshBoard():
                return self._next_board_step(Board(chat_id, job.name).key)
            case jobs.SendDocument():
                is_kept = tournament is not None and job.tournament_id <= tournament.id  # a trial is erased
                return ApiCall(partial(self._send_document, chat_id, job)) if is_kept else None
            case jobs.SendBackup():
                is_allowed = self._role_of(chat_id) is Role.ORGANISER
                send = partial(send_backup, self._bot, chat_id, self._store.path, self._scene(chat_id))
                return ApiCall(send) if is_allowed else None
            case jobs.SendList():
                return ApiCall(partial(self._send_list, chat_id, job))
            case jobs.TakeButtonsOff():
                return ApiCall(partial(message_cleanup.take_buttons_off, self._bot, chat_id, job))
            case jobs.WatchCalls():
                self._record.refusals.clear()
                return None
            case jobs.ReportTrial():
                return ApiCall(partial(self._report_trial, chat_id), is_unmetered=True)
            case _:
                return ApiCall(partial(self._run_unmetered, chat_id, job), is_unmetered=True)

    async def _run_unmetered(
        self,
        chat_id: int,
        job: jobs.AnswerPress
        | jobs.Retire
        | jobs.RemoveStrayBoards
        | jobs.SetMenu
        | jobs.CheckRights
        | jobs.ReadSheet
        | jobs.ReadEarlier
        | jobs.ReadLog
        | jobs.BackUp,
    ) -> Delivery:
        match job:
            case jobs.AnswerPress():
                await self._bot.answer_callback_query(job.query_id, job.text, show_alert=job.is_alert)
            case jobs.Retire():
                return await message_cleanup.retire(self._bot, chat_id, job)
            case jobs.RemoveStrayBoards():
                return await message_cleanup.remove_stray_boards(
                    self._bot, chat_id, job, self._store.snapshot
                )
            case jobs.SetMenu():
                await self._set_menu(job)
            case jobs.BackUp():
                copy = await asyncio.to_thread(
                    back_up_automatically, self._store.path, job.occasion, self._clock.now()
                )
                log.info("Backed up to %s", copy)
            case jobs.CheckRights():
                return await self._check_rights(chat_id, job)
            case jobs.ReadSheet():
                return await self._read_sheet(chat_id, job)
            case jobs.ReadEarlier():
                found = await self._load(job.numbers)
                return _resuming(
                    chat_id, job.message_id, lambda turn: exports.earlier_were_read(turn, job, found)
                )
            case jobs.ReadLog():
                return await self._show_log(chat_id, job)
            case _:
                assert_never(job)
        return Delivery()

    def _scene(self, chat_id: int | None) -> Scene:
        return scene_for(self._store.snapshot, chat_id, self._clock.now())

    async def _load(self, numbers: Iterable[int]) -> list[Tournament]:
        async with self._store.reading() as connection:
            return [found for number in numbers if (found := await load_tournament(connection, number))]

    def _role_of(self, chat_id: int | None) -> Role:
        person = self._store.snapshot.people.get(chat_id or 0)
        return person.role if person else Role.ANYONE

    async def _send(self, chat_id: int, job: jobs.Send) -> Delivery:
        sent = await send_screen(self._bot, chat_id, job.screen, is_silent=job.is_silent, topic=job.topic)
        if job.announcement is not None:
            return Delivery(partial(announcements.count_delivery, number=job.announcement, has_arrived=True))
        if job.is_question:
            return Delivery(lambda transaction: question_was_sent(transaction, chat_id, sent))
        return Delivery()

    async def _edit(self, chat_id: int, job: jobs.Edit) -> Delivery:
        await edit_screen(self._bot, chat_id, job.message_id, job.screen)
        return Delivery()

    def _next_board_step(self, key: str) -> ApiCall | None:
        snapshot = self._store.snapshot
        board = snapshot.boards.get(key)
        if board is None or board.is_held or snapshot.tournament is None:
            return None
        topic = snapshot.tournament.settings.topic if board.chat_id < 0 else None
        return BoardPainter(self._bot, board, topic).next_call(
            boards.pages_of(snapshot, board, self._clock.now())
        )

    async def _set_menu(self, job: jobs.SetMenu) -> None:
        scene = replace(self._scene(None), words=words_in(job.language))
        commands = [
            BotCommand(name, scene.label(key))
            for name, key in menu_of(self._role_of(job.telegram_id), scene.current).items()
        ]
        if job.telegram_id:
            await self._bot.set_my_commands(commands, BotCommandScopeChat(job.telegram_id))
        else:
            language = None if job.language == LANGUAGES[0] else job.language
            await self._bot.set_my_commands(commands, BotCommandScopeDefault(), language)

    async def _send_document(self, chat_id: int, job: jobs.SendDocument) -> Delivery:
        reader, snapshot = self._scene(chat_id), self._store.snapshot
        if reader.tournament.id != job.tournament_id:
            snapshot = replace(snapshot, tournament=next(iter(await self._load([job.tournament_id])), None))
        is_for_reader = (
            job.document is documents.DocumentKind.BRACKET
        )  # the others are in the tournament's language
        scene = scene_for(snapshot, chat_id if is_for_reader else None, self._clock.now())
        render = partial(documents.render, job.document, scene, job.only)
        try:
            document = await asyncio.get_running_loop().run_in_executor(_slow_work, render)
        except Refusal as refusal:
            if job.only is None:
                await send_screen(
                    self._bot,
                    chat_id,
                    Screen(refusal_words(reader, refusal)),
                    is_silent=True,
                    topic=job.topic,
                )
            return Delivery()
        send = self._bot.send_photo if document.is_picture else self._bot.send_document
        await send(
            chat_id,
            document.content,
            filename=document.filename,
            caption=reader.label("your-diploma") if job.only else None,
            message_thread_id=job.topic,
            disable_notification=True,
        )
        return Delivery()

    async def _send_list(self, chat_id: int, job: jobs.SendList) -> Delivery:
        content = job.screen.text.encode("utf-8-sig")  # with the mark by which Windows knows UTF-8
        await self._bot.send_document(chat_id, content, filename=job.filename, disable_notification=True)
        return Delivery()

    async def _report_trial(self, chat_id: int) -> Delivery:
        return Delivery(partial(trials.conclude, chat_id=chat_id, refusals=dict(self._record.refusals)))

    async def _check_rights(self, chat_id: int, job: jobs.CheckRights) -> Delivery:
        lacking = await missing_rights(self._bot, chat_id)
        return Delivery(lambda transaction: staff.rights_were_checked(transaction, chat_id, job, lacking))

    async def _read_sheet(self, chat_id: int, job: jobs.ReadSheet) -> Delivery:
        settings = self._scene(chat_id).tournament.settings
        sheet: Sheet | SheetError
        try:
            content = bytes(await (await self._bot.get_file(job.file_id)).download_as_bytearray())
            read = partial(
                read_sheet,
                content,
                zone=settings.zone,
                now=self._clock.now(),
                deadline=settings.applications_close,
                asked=settings.asked_details,
                categories=settings.categories,
            )
            sheet = await asyncio.get_running_loop().run_in_executor(_slow_work, read)
        except (BadRequest, InvalidToken):  # the library takes a file's 404 for a bad token
            sheet = SheetError([SheetProblem("import-file-gone", {})])
        except SheetError as error:
            sheet = error
        return _resuming(chat_id, None, lambda turn: sheet_import.sheet_was_read(turn, job, sheet))

    async def _show_log(self, chat_id: int, job: jobs.ReadLog) -> Delivery:
        async with self._store.reading() as connection:
            found = await load_log(
                connection, job.tournament_id, hide=log_view.ROUTINE, skip=job.start, limit=log_view.PAGE + 1
            )
        return _resuming(chat_id, job.message_id, lambda turn: log_handler.log_was_read(turn, job, found))


def _resuming(chat_id: int, message_id: int | None, handler: Callable[[Turn], None]) -> Delivery:
    """Hands what was fetched back to a handler, as a new turn of the person who asked for it."""

    def follow_up(transaction: Transaction) -> None:
        turn = Turn(transaction, Origin(chat_id, chat_id, transaction.now, pressed_message=message_id))
        with turn.answering_refusals():
            handler(turn)

    return Delivery(follow_up)
