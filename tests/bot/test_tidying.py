"""Boards, desks and buttons that should no longer be there, and pins that should."""

from dataclasses import replace
from datetime import timedelta

from handlers.core import boards
from handlers.core.jobs import Send, TakeButtonsOff
from rehearsal.telegram import Fault
from storage.outbox import Priority
from tests.rehearsal.steps import until
from views.screen import Button, Screen

WITH_BUTTON = Screen("Question", [[Button("Answer", "data")]])


async def queue(hall, job, priority):
    async with hall.change() as transaction:
        transaction.queue(hall["A"].id, job, priority)


async def asked(hall):
    await hall.say(hall["A"], "/help")
    await queue(hall, Send(WITH_BUTTON), Priority.REPLY)
    await hall.stage.idle()
    return hall["A"].chat.last


async def test_boards_that_someone_unpinned_are_pinned_again(hall):
    await hall.playing("ABCD")
    pinned = list(hall.group.pinned)
    for board in pinned:
        hall.group.unpin(board)
    async with hall.change() as transaction:
        boards.pin_again(transaction)
    await hall.stage.settle()
    assert set(hall.group.pinned) == set(pinned)


async def test_the_boards_of_a_draw_that_is_taken_back_are_deleted(hall):
    await hall.with_players(4)
    undrawn = hall.t
    await hall.go_to("26 16:21")
    pinned = list(hall.group.pinned)
    async with hall.change() as transaction:
        transaction.update(tournament=replace(undrawn, progress=hall.t.progress))
    await hall.stage.settle()
    assert [hall.group.find(board.id) for board in pinned] == [None] * 4


async def test_a_desk_that_is_too_old_to_delete_is_unpinned_and_loses_its_buttons(hall):
    hall.expects_trouble = True
    await hall.create()
    await hall.say(hall.referee, "/desk")
    (old,) = hall.referee.chat.pinned
    assert old.buttons
    await hall.wait(49 * 60)
    await hall.say(hall.referee, "/desk")
    assert (hall.referee.chat.pinned, old.buttons) == ([hall.referee.chat.last], [])


async def test_buttons_come_off_only_after_all_else_and_once_the_chat_has_rested(hall):
    question = await asked(hall)
    await queue(hall, TakeButtonsOff(question.id), Priority.TIDY)
    await queue(hall, Send(Screen("News")), Priority.BROADCAST)
    await hall.stage.settle()
    assert question.buttons == []
    assert question.edited_at - hall["A"].chat.last.at >= timedelta(seconds=1)


async def test_tidying_that_hangs_holds_up_no_message(hall):
    question = await asked(hall)
    await hall.wait(1)
    hall.telegram.faults.fail_next(Fault.HANG, method="editMessageReplyMarkup")
    await queue(hall, TakeButtonsOff(question.id), Priority.TIDY)
    await queue(hall, Send(Screen("Go to Table 1")), Priority.CALL)
    await until(lambda: hall["A"].chat.last is not question)


async def test_tidying_that_is_refused_is_dropped_in_silence(hall, caplog):
    hall.expects_trouble = True
    await asked(hall)
    await queue(hall, TakeButtonsOff(999), Priority.TIDY)
    await hall.stage.settle()
    assert (hall.bot.has_unsent, "refused" in caplog.text) == (False, False)


async def test_the_message_that_a_question_became_is_reported(hall, monkeypatch):
    sent = []
    monkeypatch.setattr(
        "bot.sending.job_runner.question_was_sent", lambda _transaction, *ids: sent.append(ids)
    )
    await asked(hall)
    await queue(hall, Send(WITH_BUTTON, is_question=True), Priority.REPLY)
    await hall.stage.settle()
    assert sent[-1] == (hall["A"].id, hall["A"].chat.last.id)
