"""Telegram's limits are on, and the fixture fails any test that meets a 429. Time is the stepped clock's."""

from dataclasses import replace
from datetime import timedelta

from bot.receiving import flood
from scheduling.formats import default_format
from tests.harness import GROUP_CHAT
from tournament.change import Change
from tournament.entry import Entry
from tournament.rules import draw, tables


async def with_crowd(harness, count, reachable, **values):
    """Drawn and playing, with long names. The first `reachable` have Telegram."""
    await harness.create(**values)
    users = [harness.telegram.user(5000 + n, "Student") for n in range(reachable)]
    for user in users:
        user.chat.started = True
    entries = [
        Entry(
            f"Student {n} " + "Š&" * 30,
            "BIF",
            number=n + 1,
            telegram_id=users[n].id if n < reachable else None,
            applied_at=harness.clock.now(),
        )
        for n in range(count)
    ]
    async with harness.change() as transaction:
        entered = transaction.tournament.with_entries(*entries)
        transaction.apply(Change(entered))
        drawn = draw.make_draw(entered, default_format(entered, transaction.now), transaction.now)
        transaction.apply(
            replace(drawn, events=drawn.events if count > reachable else ()).then(tables.start_play)
        )
    await harness.stage.settle()
    return users


def enter_one(harness):
    one, other = next(iter(harness.t.running.values())).players
    harness.referee.send(f"/result {one} {other}")


async def test_calls_overtake_a_broadcast_which_runs_near_telegrams_limit(harness):
    users = await with_crowd(harness, 100, reachable=100)
    await harness.say(harness.organiser, "/announce Pizza")
    began = harness.clock.now()
    harness.organiser.send("yes")
    await harness.stage.run_until(began + timedelta(seconds=1.5))
    table, asked = next(iter(harness.t.running)), harness.clock.now()
    enter_one(harness)
    await harness.stage.settle()
    for player in harness.t.running[table].players:
        call = [message for message in users[player - 1].chat.from_bot if "Go to" in message.text][-1]
        assert call.at - asked <= timedelta(seconds=0.15)
    arrivals = [message.at for user in users for message in user.chat.from_bot if "Pizza" in message.text]
    assert len(arrivals) == 100
    assert max(arrivals) - began <= timedelta(seconds=115 / 27)  # with what the result caused
    assert "reached 103 of 103" in harness.news(harness.organiser)


async def test_thirty_results_in_a_minute_become_a_few_edits_and_the_last_is_right(harness):
    await with_crowd(harness, 40, reachable=40)
    edits = harness.board("Standings").edits, harness.board("🎱 At the tables").edits
    for _ in range(30):
        enter_one(harness)
        await harness.stage.run_until(harness.clock.now() + timedelta(seconds=2))
    await harness.stage.settle()
    assert harness.board("Standings").edits - edits[0] <= 6
    assert harness.board("🎱 At the tables").edits - edits[1] <= 8
    assert "Matches done: 30 of" in harness.board("🎱 At the tables").text
    assert harness.board("Standings").text == await harness.say(harness.referee, "/standings")


async def test_with_512_players_every_long_message_is_split_and_nothing_is_left_out(harness):
    await with_crowd(harness, 512, reachable=0, tables=32)
    for command in ("/players", "/standings", "/desk", "/result", "/log", "/checkin", "/tables"):
        harness.referee.send(command)
    await harness.wait(4)
    shown = "\n".join(message.text for message in harness.group.from_bot)
    assert all(shown.count(f"#{n + 1} Student {n} ") == 1 for n in range(512))
    assert shown.count(" P ± Pts") == 103
    assert "Final\n" in shown
    assert "at most 512" in await harness.say(harness.referee, "/add One More, BIF")
    assert all(
        call.status == 200 for call in harness.telegram.traffic if call.params.get("chat_id") == GROUP_CHAT
    )


async def test_one_users_flood_is_dropped_but_staff_are_exempt(harness):
    await harness.create()
    harness.forget_news()
    for _ in range(flood.BURST + 30):
        harness["A"].send("/cancel"), harness.referee.send("/cancel")
    began = harness.clock.now()
    harness["B"].send("/cancel")
    await harness.stage.settle()
    assert [harness.news(user).count("nothing to cancel") for user in (harness["A"], harness.referee)] == [
        flood.BURST,
        flood.BURST + 30,
    ]
    assert harness["B"].chat.last.at == began


async def test_what_piled_up_while_the_bot_was_away_is_no_flood(harness):
    await harness.with_players(1)
    await harness.stop()
    for _ in range(flood.BURST + 5):
        harness["A"].send("/start", harness.group), harness["A"].send("see you there", harness.group)
        harness.clock.move_to(harness.clock.now() + timedelta(seconds=5))
    harness["A"].send("/me")
    await harness.start()
    assert "You have a place" in harness.news(harness["A"])


async def test_what_is_fetched_again_and_again_while_the_disk_is_full_is_no_flood(harness):
    async def limit_pages(most):
        async with harness.bot.store.reading() as connection:
            await connection.execute_fetchall(f"PRAGMA max_page_count = {most}")

    harness.expects_trouble = True
    await harness.with_players(1)
    await limit_pages(1)  # which SQLite takes as "no more than now"
    harness["A"].send("ā" * 4000), harness["A"].send("/me")
    await harness.wait(minutes=15)
    assert harness.telegram.unconfirmed == 2

    await limit_pages(10**6)
    await harness.wait(minutes=1)
    assert "You have a place" in harness["A"].chat.last.text


async def test_students_who_ask_in_the_group_do_not_starve_its_boards(harness):
    await harness.playing("ABCDEF", "GHIJKL")
    for letter in "ABCDEFGHIJKL" * 5:
        harness[letter].send("/tables", harness.group)
    enter_one(harness)
    await harness.stage.run_until(harness.clock.now() + timedelta(seconds=61))
    assert "Matches done: 1 of" in harness.board("🎱 At the tables").text
    assert not harness.bot.has_unsent
