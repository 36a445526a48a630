"""Says what each kind of outbox row does when its turn comes."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import assert_never

from telegram import Bot, BotCommand, BotCommandScopeChat, BotCommandScopeDefault
from telegram.error import TelegramError

from bot.jobs import documents, older_reads, sheets
from bot.jobs.backups import make_backup
from bot.jobs.boards import BoardPainter
from bot.jobs.crash_guard import CrashGuard
from bot.jobs.past_boards import redraw_past_boards
from bot.jobs.pins import Pins
from bot.jobs.stray_boards import StrayBoards
from bot.jobs.trial_report import report_trial
from bot.sending.delivery import ApiCall, Delivery, SlowWork
from bot.sending.messages import edit_screen, send_screen
from bot.telegram_api.call_record import CallRecord
from bot.telegram_api.rights import missing_rights
from handlers import announcements, calling_aloud
from handlers.app import boards, jobs
from handlers.app.jobs import Job
from handlers.app.scenes import scene_for
from handlers.app.write_path import WritePath
from handlers.chat.message_cleanup import question_was_sent
from handlers.chat.routing import menu_of
from handlers.group_chat import rights_were_checked
from storage.backup import back_up_automatically
from storage.outbox import OutboxRow
from storage.snapshot import Board, Role
from tournament.match import Match
from views.chat.calls_aloud import calls_aloud
from views.language import LANGUAGES, words_in
from views.scene import Scene
from views.screen import Screen

log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, bot: Bot, writer: WritePath, record: CallRecord) -> None:
        self._bot, self._writer, self._record = bot, writer, record
        self._store, self._clock = writer.store, writer.clock
        self._pins, self._guard = Pins(bot, self._store, self._clock), CrashGuard(self._store)
        self._strays = StrayBoards(bot, self._store, self._pins)
        self._one_file_at_a_time = asyncio.Lock()

    def plan(self, row: OutboxRow, job: Job) -> ApiCall | SlowWork | None:
        """Returns what carries out this row, or None if there is no longer anything to do."""
        chat_id, tournament = row.chat_id or 0, self._store.snapshot.tournament
        match job:
            case jobs.Send():
                is_stale = job.subject and not job.subject.holds(tournament, self._clock.now())
                return None if is_stale else ApiCall(partial(self._send, chat_id, job))
            case jobs.CallAloud():
                matches = calling_aloud.still_to_call(self._store.snapshot, job.matches)
                return ApiCall(partial(self._call_aloud, chat_id, job, matches)) if matches else None
            case jobs.Edit():
                return ApiCall(partial(self._edit, chat_id, job))
            case jobs.RefreshBoard():
                return self._next_board_step(Board(chat_id, job.name).key)
            case jobs.PinBoard():
                return self._pins.plan_pin(chat_id, Board(chat_id, job.name).key)
            case jobs.Retire():
                return ApiCall(partial(self._pins.retire, chat_id, job), is_unmetered=True, is_aside=True)
            case jobs.SendDocument() | jobs.SendBackup() | jobs.ReportTrial():
                return self._plan_slow_work(row, job)
            case jobs.SendList():
                return ApiCall(partial(documents.send_list, self._bot, chat_id, job))
            case jobs.TakeButtonsOff():
                return ApiCall(partial(self._take_buttons_off, chat_id, job))
            case jobs.WatchCalls():
                self._record.clear()
                return None
            case _:
                return ApiCall(partial(self._run_unmetered, row, job), is_unmetered=True)

    def _plan_slow_work(
        self, row: OutboxRow, job: jobs.SendDocument | jobs.SendBackup | jobs.ReportTrial
    ) -> SlowWork | None:
        chat_id = row.chat_id or 0
        if isinstance(job, jobs.SendBackup) and self._role_of(chat_id) is not Role.ORGANISER:
            return None

        async def prepare() -> ApiCall:
            async with self._one_file_at_a_time:
                await self._guard.begin(row)
                match job:
                    case jobs.SendDocument():
                        return await documents.make_document(self._bot, row, job, self._store, self._clock)
                    case jobs.SendBackup():
                        return await make_backup(self._bot, chat_id, self._store.path, self._scene(chat_id))
                    case jobs.ReportTrial():  # it has only waited for the trial's documents
                        return ApiCall(
                            partial(report_trial, self._bot, chat_id, self._record), is_unmetered=True
                        )

        return SlowWork(prepare)

    async def _run_unmetered(
        self,
        row: OutboxRow,
        job: jobs.AnswerPress
        | jobs.RemoveStrayBoards
        | jobs.RedrawPastBoards
        | jobs.SetMenu
        | jobs.CheckNames
        | jobs.CheckRights
        | jobs.ReadSheet
        | jobs.ReadStageSheet
        | jobs.ReadEarlier
        | jobs.ReadLog
        | jobs.BackUp,
    ) -> Delivery:
        chat_id = row.chat_id or 0
        if isinstance(job, jobs.BackUp | jobs.ReadSheet | jobs.ReadStageSheet | jobs.RedrawPastBoards):
            await self._guard.begin(row)
        match job:
            case jobs.AnswerPress():
                await self._bot.answer_callback_query(job.query_id, job.text, show_alert=job.is_alert)
            case jobs.RemoveStrayBoards():
                return await self._strays.remove_next(chat_id, job)
            case jobs.RedrawPastBoards():
                await redraw_past_boards(self._writer)
            case jobs.SetMenu():
                await self._set_menu(job)
            case jobs.BackUp():
                copy = await asyncio.to_thread(
                    back_up_automatically, self._store.path, job.occasion, self._clock.now()
                )
                log.info("Backed up to %s", copy)
            case jobs.CheckNames():
                return await documents.check_names(job, self._store)
            case jobs.CheckRights():
                lacking = await missing_rights(self._bot, chat_id)
                return Delivery(partial(rights_were_checked, chat_id=chat_id, job=job, lacking=lacking))
            case jobs.ReadStageSheet():
                return await sheets.fetch_stage_sheet(self._bot, chat_id, job, self._scene(chat_id))
            case jobs.ReadSheet():
                return await sheets.fetch_sheet(self._bot, chat_id, job, self._scene(chat_id))
            case jobs.ReadEarlier() | jobs.ReadLog():
                await older_reads.answer_read(self._writer, chat_id, job)
            case _:
                assert_never(job)
        return Delivery()

    def _scene(self, chat_id: int | None) -> Scene:
        return scene_for(self._store.snapshot, chat_id, self._clock.now())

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

    async def _call_aloud(self, chat_id: int, job: jobs.CallAloud, matches: list[Match]) -> Delivery:
        text = calls_aloud(self._scene(chat_id), matches, self._store.snapshot.out_of_reach)
        sent = await send_screen(
            self._bot, chat_id, Screen(text).pages()[0], is_silent=job.is_silent, topic=None
        )
        return Delivery(partial(calling_aloud.was_sent, chat_id=chat_id, message_id=sent, matches=matches))

    async def _edit(self, chat_id: int, job: jobs.Edit) -> Delivery:
        await edit_screen(self._bot, chat_id, job.message_id, job.screen)
        return Delivery()

    async def _take_buttons_off(self, chat_id: int, job: jobs.TakeButtonsOff) -> Delivery:
        with suppress(TelegramError):  # not worth a retry
            await self._bot.edit_message_reply_markup(chat_id, job.message_id)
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
