from datetime import timedelta

import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter

from tests.rehearsal.steps import take_updates


@pytest.mark.parametrize(
    ("admin", "heard"),
    [
        (True, ["chatter", "/me", "/me@Novuss_bot", "/me@other_bot", "reply"]),
        (False, ["/me@Novuss_bot", "reply"]),
    ],
)
async def test_only_an_admin_bot_hears_everything(telegram, bot, anna, admin, heard):
    club = telegram.group(-5, "Club", bot_is_admin=admin)
    await bot.send_message(club.id, "Board")
    for text in ("chatter", "/me", "/me@Novuss_bot", "/me@other_bot"):
        anna.send(text, club)
    anna.send("reply", club, reply_to=club.last)
    assert [update.message.text for update in await take_updates(bot)] == heard


async def test_an_anonymous_admin_writes_as_the_group(telegram, bot, anna):
    anna.send("/draw", telegram.group(-5, "Club"), anonymous=True)
    [update] = await take_updates(bot)
    assert (update.message.sender_chat.id, update.effective_user.username) == (-5, "GroupAnonymousBot")


async def test_a_kicked_bot_neither_hears_nor_writes_until_it_is_added_again(telegram, bot, anna):
    club = telegram.group(-1005, "Club")
    club.kick_bot()
    anna.send("/me", club)
    with pytest.raises(Forbidden, match="bot was kicked from the supergroup chat"):
        await bot.send_message(club.id, "Board")
    club.add_bot()
    await bot.send_message(club.id, "Board")
    changes = [update.my_chat_member.new_chat_member.status for update in await take_updates(bot)]
    assert changes == ["kicked", "administrator"]


async def test_rights_can_be_read_and_are_enforced(telegram, bot):
    club = telegram.group(-5, "Club")
    board = await bot.send_message(club.id, "Board")
    club.set_rights(can_pin=False)
    assert not (await bot.get_chat_member(club.id, bot.id)).can_pin_messages
    with pytest.raises(BadRequest, match="Not enough rights"):
        await board.pin()
    club.set_rights(can_send=False)
    assert (await bot.get_chat_member(club.id, bot.id)).status == "restricted"
    with pytest.raises(BadRequest, match="Not enough rights"):
        await bot.send_message(club.id, "News")


async def test_a_person_is_a_member_once_they_have_written(telegram, bot, anna):
    club = telegram.group(-5, "Club")
    assert (await bot.get_chat_member(club.id, anna.id)).status == "left"
    anna.send("hello", club)
    assert (await bot.get_chat_member(club.id, anna.id)).status == "member"


async def test_pins_add_up_and_go_with_their_messages(telegram, bot):
    club = telegram.group(-5, "Club")
    for text in ("Tables", "Standings", "Bracket"):
        await (await bot.send_message(club.id, text)).pin()
    assert (await bot.get_chat(club.id)).pinned_message.text == "Bracket"
    await bot.unpin_chat_message(club.id)
    club.delete(club.pinned[0])
    assert [message.text for message in club.pinned] == ["Standings"]


async def test_an_upgraded_group_points_to_its_successor(telegram, bot):
    supergroup = telegram.group(-5, "Club").upgrade(-1005)
    old, new = (update.message for update in await take_updates(bot))
    assert (old.migrate_to_chat_id, new.migrate_from_chat_id) == (-1005, -5)
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(-5, "Board")
    await bot.send_message(moved.value.new_chat_id, "Board")
    assert supergroup.last.text == "Board"


async def test_a_topic_takes_messages_until_it_is_deleted_and_general_has_no_id(telegram, bot):
    forum = telegram.group(-1005, "Club", forum=True)
    forum.add_topic(9)
    assert (await bot.send_message(forum.id, "Board", message_thread_id=9)).is_topic_message
    assert forum.last.thread == 9
    forum.delete_topic(9)
    for thread in (9, 1):
        with pytest.raises(BadRequest, match="Message thread not found"):
            await bot.send_message(forum.id, "Board", message_thread_id=thread)
    assert forum.messages == []


async def test_a_post_in_a_channel_has_no_author_and_arrives_only_if_asked_for(telegram, bot):
    news = telegram.channel(-1007, "News")
    news.publish("/here")
    [update] = await take_updates(bot)
    post = update.channel_post
    assert (post.text, post.from_user, post.sender_chat.type) == ("/here", None, "channel")
    await bot.get_updates(allowed_updates=["message"])
    news.publish("/here")
    assert telegram.unconfirmed == 0


async def test_a_reaction_arrives_as_an_edit_with_no_date_of_editing(bot, anna):
    anna.react(anna.send("/result 1 2"))
    _, update = await take_updates(bot)
    assert (update.edited_message.text, update.edited_message.edit_date) == ("/result 1 2", None)


async def test_a_deleted_message_that_is_still_cached_is_refused_in_other_words(telegram, bot):
    club = telegram.group(-5, "Club")
    board = await bot.send_message(club.id, "Board")
    club.delete(club.last, stays_cached=True)
    with pytest.raises(BadRequest, match="Message_id_invalid"):
        await board.edit_text("New")


async def test_a_supergroup_shows_the_pin_under_a_removed_one_only_after_a_minute(telegram, bot, clock):
    club = telegram.group(-1005, "Club")
    boards = [await bot.send_message(club.id, text) for text in ("Standings", "Bracket", "Tables")]
    for board in boards:
        await board.pin()
    seen = []
    for remove in (boards[2].delete, boards[1].unpin):
        await remove()
        for _ in range(2):
            pinned = (await bot.get_chat(club.id)).pinned_message
            seen.append(pinned and pinned.text)
            clock.move_to(clock.now() + timedelta(minutes=1))
    assert seen == ["Tables", "Bracket", None, "Standings"]


async def test_pins_and_unpins_share_a_limit_and_a_second_pin_changes_nothing(telegram, bot, anna):
    board = await bot.send_message(anna.id, "Desk")
    await board.pin()
    with pytest.raises(BadRequest, match="not_modified"):
        await board.pin()
    telegram.limit_pins(170)
    for call in (board.pin, board.unpin):
        with pytest.raises(RetryAfter):
            await call()
    assert await board.edit_text("Results")
