"""A start on a restored backup, on another bot's token, and on boards that changed meanwhile."""

import shutil

import pytest

from handlers.core.jobs import Edit, ReadSheet, SendBackup
from rehearsal.telegram import LocalTelegram
from rehearsal.telegram.account import Account
from rehearsal.telegram.text import Text
from storage.backup import back_up
from storage.outbox import Priority
from tests.hall import GROUP_CHAT, Hall
from views.screen import Screen


@pytest.fixture(autouse=True)
def trouble_is_expected(unstarted_hall):
    unstarted_hall.expects_trouble = True


def backup_of(hall):
    copy = hall.database.with_name("copy.db")
    back_up(hall.database, copy, hall.clock.now())
    return copy


async def restore(hall, copy):
    await hall.stop()
    shutil.copyfile(copy, hall.database)
    await hall.start()


def pin(chat, author, text):
    message = chat.draft(author, Text(text))
    chat.post(message)
    chat.pin(message, silent=True)
    return message


async def test_a_restore_takes_the_lost_results_off_the_boards_and_is_reported_once(hall):
    await hall.playing("ABCD")
    before, copy = hall.board("Standings").text, backup_of(hall)
    await hall.play("A>B C>D")
    await restore(hall, copy)
    await hall.restart()
    assert (hall.board("Standings").text, len(hall.group.pinned)) == (before, 4)
    assert hall.news(hall.organiser).count("restored from a backup made on Fri 26 March, 16:3") == 1


@pytest.mark.parametrize("language", ["en", "lv"])
async def test_boards_and_desks_that_a_restored_backup_does_not_know_are_removed(hall, language):
    await hall.with_players(4, language=language)
    copy = backup_of(hall)
    await hall.go_to("26 16:31")
    await hall.say(hall.referee, "/desk")
    strays = [*hall.group.pinned, *hall.referee.chat.pinned]
    await restore(hall, copy)
    assert [stray.chat.find(stray.id) for stray in strays] == [None] * 5
    assert len(hall.group.pinned) == 4
    assert "I was away" not in hall.news(hall.organiser)


async def test_a_start_posts_a_deleted_board_again_and_leaves_what_an_admin_pinned(hall):
    await hall.playing("ABCD")
    hall.group.delete(hall.board("Standings"))
    announcement = pin(hall.group, hall.group.bot, "Pizza is in the foyer")
    await hall.restart()
    assert (announcement in hall.group.pinned, "Anna" in hall.board("Standings").text) == (True, True)


async def test_an_organiser_and_nobody_else_gets_the_database_as_a_file_that_restores(hall):
    await hall.with_players(2)
    async with hall.change() as transaction:
        for chat_id in (hall.organiser.id, hall.referee.id, GROUP_CHAT):
            transaction.queue(chat_id, SendBackup(), Priority.REPLY)
    await hall.stage.settle()
    assert [call.params["chat_id"] for call in hall.telegram.traffic if call.method == "sendDocument"] == [
        100
    ]
    copy = hall.database.with_name("sent.db")
    copy.write_bytes(hall.organiser.chat.last.file.content)
    await restore(hall, copy)
    assert len(hall.t.entries) == 2


async def test_a_new_bot_posts_its_own_boards_and_uses_no_id_of_the_old_one(hall):
    await hall.playing("ABCD")
    hall.telegram.faults.down = True
    async with hall.change() as transaction:
        transaction.queue(hall["A"].id, Edit(1, Screen("You are in")), Priority.REPLY)
        transaction.queue(hall.organiser.id, ReadSheet("file-1", "import"), Priority.REPLY)
    await hall.stop()

    async with LocalTelegram(hall.clock, token="654321:NEW-token", username="new_bot") as telegram:
        new = Hall(telegram, hall.clock, hall.database)
        pin(new.group, Account(123456, "Bot", "novuss_bot", is_bot=True), hall.board("Standings").text)
        new["A"].send("/privacy")  # under an update id that the old bot has had
        new.organiser.send("/start")
        await new.start()
        await new.stop()

    assert all(text in new["A"].chat.transcript() for text in ("You are in", "stored"))
    assert "moved to this bot" in new.news(new.organiser)
    assert [message.from_bot for message in new.group.pinned] == [True] * 4
    assert not {"editMessageText", "getFile"} & {call.method for call in telegram.traffic}
