"""A start on a restored backup, on another bot's token, and on boards that changed meanwhile."""

import shutil

import pytest

from handlers.app.jobs import Edit, ReadSheet, SendBackup
from rehearsal.telegram import LocalTelegram
from rehearsal.telegram.account import Account
from rehearsal.telegram.text import Text
from storage.backup import back_up
from storage.outbox import Priority
from tests.harness import GROUP_CHAT, Harness
from views.screen import Screen


@pytest.fixture(autouse=True)
def trouble_is_expected(unstarted_harness):
    unstarted_harness.expects_trouble = True


def backup_of(harness):
    copy = harness.database.with_name("copy.db")
    back_up(harness.database, copy, harness.clock.now())
    return copy


async def restore(harness, copy):
    await harness.stop()
    shutil.copyfile(copy, harness.database)
    await harness.start()


def pin(chat, author, text):
    message = chat.draft(author, Text(text))
    chat.post(message)
    chat.pin(message, silent=True)
    return message


async def test_a_restore_takes_the_lost_results_off_the_boards_and_is_reported_once(harness):
    await harness.playing("ABCD")
    before, copy = harness.board("Standings").text, backup_of(harness)
    await harness.play("A>B C>D")
    await restore(harness, copy)
    await harness.restart()
    assert (harness.board("Standings").text, len(harness.group.pinned)) == (before, 4)
    assert harness.news(harness.organiser).count("restored from a backup made on Fri 26 March, 16:3") == 1


@pytest.mark.parametrize("language", ["en", "lv"])
async def test_boards_and_desks_that_a_restored_backup_does_not_know_are_removed(harness, language):
    await harness.with_players(4, language=language)
    copy = backup_of(harness)
    await harness.go_to("26 16:31")
    await harness.say(harness.referee, "/desk")
    strays = [*harness.group.pinned, *harness.referee.chat.pinned]
    await restore(harness, copy)
    await harness.wait(5)
    assert [stray.chat.find(stray.id) for stray in strays] == [None] * 5
    assert len(harness.group.pinned) == 4
    news = harness.news(harness.organiser)
    assert ("I was away" in news, "Unpin" in news) == (False, False)


@pytest.mark.parametrize("has_strays", [True, False])
async def test_organisers_are_asked_to_unpin_only_what_may_lie_under_anothers_pin(harness, has_strays):
    await harness.with_players(4)
    if not has_strays:
        await harness.go_to("26 16:31")
        pin(harness.group, harness.group.bot, "Pizza is in the foyer")
        await harness.wait(20)
    copy = backup_of(harness)
    if has_strays:
        await harness.go_to("26 16:31")
        pin(harness.group, harness.group.bot, "Pizza is in the foyer")
    await restore(harness, copy)
    await harness.restart()
    assert harness.news(harness.organiser).count("Unpin") == has_strays


async def test_a_start_posts_a_deleted_board_again_and_leaves_what_an_admin_pinned(harness):
    await harness.playing("ABCD")
    harness.group.delete(harness.board("Standings"))
    announcement = pin(harness.group, harness.group.bot, "Pizza is in the foyer")
    await harness.restart()
    assert (announcement in harness.group.pinned, "Anna" in harness.board("Standings").text) == (True, True)


async def test_an_organiser_and_nobody_else_gets_the_database_as_a_file_that_restores(harness):
    await harness.with_players(2)
    async with harness.change() as transaction:
        for chat_id in (harness.organiser.id, harness.referee.id, GROUP_CHAT):
            transaction.queue(chat_id, SendBackup(), Priority.REPLY)
    await harness.stage.settle()
    assert [call.params["chat_id"] for call in harness.telegram.traffic if call.method == "sendDocument"] == [
        100
    ]
    copy = harness.database.with_name("sent.db")
    copy.write_bytes(harness.organiser.chat.last.file.content)
    await restore(harness, copy)
    assert len(harness.t.entries) == 2


async def test_a_new_bot_posts_its_own_boards_and_uses_no_id_of_the_old_one(harness):
    await harness.playing("ABCD")
    harness.telegram.faults.down = True
    async with harness.change() as transaction:
        transaction.queue(harness["A"].id, Edit(1, Screen("You are in")), Priority.REPLY)
        transaction.queue(harness.organiser.id, ReadSheet("file-1", "import"), Priority.REPLY)
    await harness.stop()

    async with LocalTelegram(harness.clock, token="654321:NEW-token", username="new_bot") as telegram:
        new = Harness(telegram, harness.clock, harness.database)
        pin(new.group, Account(123456, "Bot", "novuss_bot", is_bot=True), harness.board("Standings").text)
        new["A"].send("/privacy")  # under an update id that the old bot has had
        new.organiser.send("/start")
        await new.start()
        await new.stop()

    assert all(text in new["A"].chat.transcript() for text in ("You are in", "stored"))
    assert "moved to this bot" in new.news(new.organiser)
    assert [message.from_bot for message in new.group.pinned] == [True] * 4
    assert not {"editMessageText", "getFile"} & {call.method for call in telegram.traffic}
