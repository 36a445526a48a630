"""A machine whose clock is wrong, or that is off for days."""

from datetime import timedelta

import pytest

from bot.app import running_bot
from bot.telegram_api.server_time import time_of_answer
from scheduling.alarm import ClockAlarm
from scheduling.clock import Clock, CorrectedClock
from tests.harness import riga


class MachineClock(Clock):
    """Runs with the true clock, but may be set to anything, and may sleep."""

    def __init__(self, true):
        self._true = true
        self.error = self.slept = timedelta()

    def now(self):
        return self._true.now() + self.error

    def monotonic(self):
        return self._true.monotonic() - self.slept.total_seconds()

    def call_later(self, seconds, callback):
        return self._true.call_later(seconds, callback)


@pytest.fixture
def machine(unstarted_harness, monkeypatch):
    machine = MachineClock(unstarted_harness.clock)

    def on_machine(config, _clock, _alarm, show_link):
        return running_bot(config, CorrectedClock(machine), ClockAlarm(machine), show_link)

    monkeypatch.setattr("tests.harness.running_bot", on_machine)
    return machine


@pytest.mark.parametrize("when", ["before the start", "while running"])
@pytest.mark.parametrize(
    ("minutes", "words"), [(180, "3 h 0 min fast"), (5, "5 min fast"), (-60, "1 h 0 min slow")]
)
async def test_the_draw_keeps_telegrams_time_and_organisers_hear_once(machine, harness, when, minutes, words):
    await harness.with_players(4)
    await harness.go_to("26 16:10")
    await harness.say(harness["A"], "/me")
    machine.error = timedelta(minutes=minutes)
    if when == "before the start":
        await harness.restart()
    await harness.say(harness["A"], "/me")
    await harness.go_to("26 16:19")
    await harness.restart()
    assert harness.t.draw is None
    await harness.go_to("26 16:21")
    assert timedelta() <= harness.t.draw.at - riga("26 16:20") <= timedelta(seconds=2)
    assert harness.news(harness.organiser).count(words) == 1


@pytest.mark.parametrize(("seconds", "is_corrected"), [(55, False), (-55, False), (65, True), (-65, True)])
def test_only_a_difference_of_over_a_minute_is_corrected_and_only_while_it_lasts(
    unstarted_harness, seconds, is_corrected
):
    true = unstarted_harness.clock
    machine = MachineClock(true)
    clock = CorrectedClock(machine)
    machine.error = timedelta(seconds=seconds)
    clock.compare(true.now(), 0.1)
    assert clock.now() == (true.now() if is_corrected else machine.now())
    machine.error = timedelta()
    clock.compare(true.now(), 0.1)
    assert clock.correction == timedelta()


@pytest.mark.parametrize(
    ("header", "date", "year"),
    [
        ("Fri, 26 Mar 2027 14:30:00 GMT", 1_900_000_000, 2027),
        (None, 1_900_000_000, 2030),
        (None, 0, None),
        (None, '"soon"', None),
        ("yesterday", 0, None),
    ],
)
def test_a_sent_messages_date_counts_only_where_there_is_no_date_header(header, date, year):
    moment = time_of_answer("/sendMessage", header, f'{{"result": {{"date": {date}}}}}'.encode())
    assert (moment and moment.year) == year


@pytest.mark.parametrize("how", ["off", "offline", "asleep"])
async def test_after_fifty_hours_away_organisers_are_told_and_open_forms_are_asked_to_go_on(
    machine, harness, how
):
    harness.expects_trouble = True
    later = riga("30 16:00")
    await harness.with_players(1, applications_close=later, draw_at=later, starts_at=later, hall_closes=None)
    await harness.say(harness["B"], "/apply")
    if how == "off":
        await harness.stop()
    elif how == "offline":
        harness.telegram.faults.down = True
        await harness.wait(0.1)
    else:
        machine.slept = timedelta(hours=50)
    harness.clock.move_to(harness.clock.now() + timedelta(hours=50))
    harness.telegram.faults.down = False
    await (harness.start() if how == "off" else harness.wait(1))
    await harness.restart()
    assert harness.news(harness.organiser).count("away for about 50 h") == 1
    assert (harness.news(harness["B"]).count("go on with /apply"), harness.told()) == (1, "")


async def test_neither_quiet_days_nor_a_night_off_are_an_absence(machine, harness):
    await harness.with_players(1)
    await harness.wait(30 * 60)
    await harness.stop()
    harness.clock.move_to(harness.clock.now() + timedelta(hours=12))
    await harness.start()
    assert "away" not in harness.news(harness.organiser)


async def test_nobody_is_asked_to_go_on_with_a_form_whose_deadline_has_passed(harness):
    await harness.create()
    await harness.say(harness["B"], "/apply")
    await harness.stop()
    harness.clock.move_to(harness.t.settings.applications_close + timedelta(days=1))
    await harness.start()
    assert ("I was away" in harness.news(harness.organiser), harness.told()) == (True, "")
