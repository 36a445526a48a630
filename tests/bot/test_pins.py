"""Pins have a flood limit of their own, and nothing else waits for them."""

from datetime import timedelta

import pytest

from benchmarks.rig.waiting import until
from rehearsal.telegram import Fault


def pins(harness, status=200):
    return [c for c in harness.telegram.traffic if c.method == "pinChatMessage" and c.status == status]


async def test_while_pins_are_limited_calls_replies_and_boards_go_on_and_the_pins_follow(harness):
    harness.expects_trouble = True
    await harness.playing("ABCD", tables=1)
    staff, began = (harness.organiser, harness.referee, harness.other_referee), harness.clock.now()
    harness.telegram.limit_pins(170)
    for person in staff:
        person.send("/desk")
    await harness.stage.run_until(began + timedelta(seconds=5))
    harness.forget_news()
    harness.referee.send("/result {} {} 3".format(*harness.t.running[1].players))
    await harness.stage.run_until(began + timedelta(seconds=10))
    called = harness.at_table(1)[0]
    assert "Go to Table 1" in harness.news(harness[called])
    assert "✅" in harness.news(harness.referee)
    assert harness.name(called) in harness.news(harness.other_referee)
    await harness.wait(3)
    assert ([len(person.chat.pinned) for person in staff], len(pins(harness, 429))) == ([1, 1, 1], 1)


async def test_boards_that_cannot_be_unpinned_just_now_hold_up_nothing_in_their_chat(harness):
    harness.expects_trouble = True
    await harness.playing("ABCD")
    other = harness.telegram.group(-1002, "Other")
    harness.telegram.limit_pins(170)
    harness.organiser.send("/here", other)
    await harness.stage.idle()
    harness["A"].send("/privacy", harness.group)
    await harness.stage.run_until(harness.clock.now() + timedelta(seconds=5))
    assert harness.group.last.text.startswith("What is stored")
    await harness.wait(3)
    assert (len(harness.group.pinned), len(other.pinned)) == (0, 4)


async def test_a_pin_that_telegram_sits_on_holds_up_no_reply(harness):
    await harness.create()
    harness.telegram.faults.fail_next(Fault.HANG, method="pinChatMessage")
    harness.referee.send("/desk")
    await until(lambda: any(b.pages for b in harness.bot.store.snapshot.boards.values()), "the desk")
    harness.referee.send("/privacy")
    await until(lambda: harness.referee.chat.last.text.startswith("What is stored"), "the reply")
    assert not pins(harness, 0)  # it still hangs


async def test_of_many_desks_in_a_row_few_are_pinned_and_the_last_is_in_the_end(harness):
    await harness.playing("ABCD")
    before = len(pins(harness))
    for _ in range(8):
        await harness.say(harness.referee, "/desk")
    desk = harness.referee.chat.last
    await harness.wait(6)
    assert (len(pins(harness)) - before, harness.referee.chat.pinned) == (3, [desk])


async def test_pinning_the_boards_rings_no_phone_in_the_group(harness):
    await harness.playing("ABCD")
    pinnings = [line for line in harness.group.transcript().splitlines() if "is pinned" in line]
    assert [line.endswith("is pinned") for line in pinnings] == [True] * 4


async def test_pinning_what_is_pinned_is_no_trouble(harness):
    await harness.playing("ABCD")
    await harness.say(harness.organiser, "/here", harness.group)
    assert len(pins(harness, 400)) == 4
    assert "⚠" not in harness.news(harness.organiser)


@pytest.mark.parametrize(
    ("description", "advice"),
    [
        ("not enough rights to manage pinned messages in the chat", "Make me an admin"),
        ("CHAT_ADMIN_REQUIRED", "Make me an admin"),
        ("SOMETHING_NEW", "Something_new"),
    ],
)
async def test_a_refused_pin_is_reported_once_for_what_it_is(harness, description, advice):
    harness.expects_trouble = True
    refusal = Fault.error(400, f"Bad Request: {description}")
    harness.telegram.faults.fail_next(refusal, method="pinChatMessage", times=99)
    await harness.playing("ABCD")
    await harness.play("A>B")
    news = harness.news(harness.organiser)
    assert (news.count("⚠"), advice in news, len(pins(harness, 400))) == (1, True, 4)


async def test_a_trial_does_not_say_that_pinning_worked_while_pins_are_limited(harness):
    harness.expects_trouble = True
    await harness.appoint_referees()
    harness.telegram.limit_pins(900)
    report = await harness.steps(
        harness.organiser, "/new", "[Hold a trial]", "[Start the trial]", "[End the trial]"
    )
    assert "⏳ Pinning: Telegram told me to wait" in report
