"""Telegram's limits are on, and the fixture fails any test that meets a 429. Time is the stepped clock's."""

from dataclasses import replace
from datetime import timedelta

from bot import flood
from scheduling.formats import default_format
from tests.hall import GROUP_CHAT
from tournament.change import Change
from tournament.entry import Entry
from tournament.rules import draw, tables


async def with_crowd(hall, count, reachable, **values):
    """Drawn and playing, with long names. The first `reachable` have Telegram."""
    await hall.create(**values)
    users = [hall.telegram.user(5000 + n, "Student") for n in range(reachable)]
    for user in users:
        user.chat.started = True
    entries = [
        Entry(
            n + 1,
            f"Student {n} " + "Š&" * 30,
            "BIF",
            None,
            users[n].id if n < reachable else None,
            hall.clock.now(),
        )
        for n in range(count)
    ]
    async with hall.change() as transaction:
        entered = transaction.tournament.with_entries(*entries)
        transaction.apply(Change(entered))
        drawn = draw.make_draw(entered, default_format(entered, transaction.now), transaction.now)
        transaction.apply(
            replace(drawn, events=drawn.events if count > reachable else ()).then(tables.start_play)
        )
    await hall.stage.settle()
    return users


def enter_one(hall):
    one, other = next(iter(hall.t.running.values())).players
    hall.referee.send(f"/result {one} {other}")


async def test_calls_overtake_a_broadcast_which_runs_near_telegrams_limit(hall):
    users = await with_crowd(hall, 100, reachable=100)
    await hall.say(hall.organiser, "/announce Pizza")
    began = hall.clock.now()
    hall.organiser.send("yes")
    await hall.stage.run_until(began + timedelta(seconds=1.5))
    table, asked = next(iter(hall.t.running)), hall.clock.now()
    enter_one(hall)
    await hall.stage.settle()
    for player in hall.t.running[table].players:
        call = [message for message in users[player - 1].chat.from_bot if "Go to" in message.text][-1]
        assert call.at - asked <= timedelta(seconds=0.15)
    arrivals = [message.at for user in users for message in user.chat.from_bot if "Pizza" in message.text]
    assert len(arrivals) == 100
    assert max(arrivals) - began <= timedelta(seconds=115 / 27)  # with what the result caused
    assert "reached 103 of 103" in hall.news(hall.organiser)


async def test_thirty_results_in_a_minute_become_a_few_edits_and_the_last_is_right(hall):
    await with_crowd(hall, 40, reachable=40)
    edits = hall.board("Standings").edits, hall.board("🎱 At the tables").edits
    for _ in range(30):
        enter_one(hall)
        await hall.stage.run_until(hall.clock.now() + timedelta(seconds=2))
    await hall.stage.settle()
    assert hall.board("Standings").edits - edits[0] <= 6
    assert hall.board("🎱 At the tables").edits - edits[1] <= 8
    assert "Matches done: 30 of" in hall.board("🎱 At the tables").text
    assert hall.board("Standings").text == await hall.say(hall.referee, "/standings")


async def test_with_512_players_every_long_message_is_split_and_nothing_is_left_out(hall):
    await with_crowd(hall, 512, reachable=0, tables=32)
    for command in ("/players", "/standings", "/desk", "/result", "/log", "/checkin", "/tables"):
        hall.referee.send(command)
    await hall.wait(4)
    shown = "\n".join(message.text for message in hall.group.from_bot)
    assert all(shown.count(f"#{n + 1} Student {n} ") == 1 for n in range(512))
    assert shown.count(" P ± Pts") == 103
    assert "Final\n" in shown
    assert "at most 512" in await hall.say(hall.referee, "/add One More, BIF")
    assert all(
        call.status == 200 for call in hall.telegram.traffic if call.params.get("chat_id") == GROUP_CHAT
    )


async def test_one_users_flood_is_dropped_but_staff_are_exempt(hall):
    await hall.create()
    hall.forget_news()
    for _ in range(flood.BURST + 30):
        hall["A"].send("/cancel"), hall.referee.send("/cancel")
    began = hall.clock.now()
    hall["B"].send("/cancel")
    await hall.stage.settle()
    assert [hall.news(user).count("nothing to cancel") for user in (hall["A"], hall.referee)] == [
        flood.BURST,
        flood.BURST + 30,
    ]
    assert hall["B"].chat.last.at == began


async def test_what_piled_up_while_the_bot_was_away_is_no_flood(hall):
    await hall.with_players(1)
    await hall.stop()
    for _ in range(flood.BURST + 5):
        hall["A"].send("/start", hall.group), hall["A"].send("see you there", hall.group)
        hall.clock.move_to(hall.clock.now() + timedelta(seconds=5))
    hall["A"].send("/me")
    await hall.start()
    assert "You have a place" in hall.news(hall["A"])


async def test_what_is_fetched_again_and_again_while_the_disk_is_full_is_no_flood(hall):
    async def limit_pages(most):
        async with hall.bot.store.reading() as connection:
            await connection.execute_fetchall(f"PRAGMA max_page_count = {most}")

    hall.expects_trouble = True
    await hall.with_players(1)
    await limit_pages(1)  # which SQLite takes as "no more than now"
    hall["A"].send("ā" * 4000), hall["A"].send("/me")
    await hall.wait(minutes=15)
    assert hall.telegram.unconfirmed == 2

    await limit_pages(10**6)
    await hall.wait(minutes=1)
    assert "You have a place" in hall["A"].chat.last.text


async def test_students_who_ask_in_the_group_do_not_starve_its_boards(hall):
    await hall.playing("ABCDEF", "GHIJKL")
    for letter in "ABCDEFGHIJKL" * 5:
        hall[letter].send("/tables", hall.group)
    enter_one(hall)
    await hall.stage.run_until(hall.clock.now() + timedelta(seconds=61))
    assert "Matches done: 1 of" in hall.board("🎱 At the tables").text
    assert not hall.bot.has_unsent
