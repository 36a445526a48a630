"""A machine whose clock is wrong, or that is off for days."""

from datetime import timedelta

import pytest

from bot.app import running_bot
from bot.telegram_api.server_time import time_of_answer
from scheduling.alarm import ClockAlarm
from scheduling.clock import Clock, CorrectedClock, SteppedClock
from tests.harness import riga
from tournament.progress import Phase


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


async def hear_from_telegram(harness, times):
    """The local Telegram's long poll does not end as the stepped clock moves, so someone writes instead."""
    for _ in range(times):
        await harness.say(harness["L"], "/help")
        await harness.wait(1 / 6)
    harness.news(harness["L"])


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
    await hear_from_telegram(harness, 4)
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
    clock.compare(true.now(), 0.1)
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


@pytest.mark.parametrize("when", ["at the start", "while running"])
@pytest.mark.parametrize("machine_error", [0, 180, -60])
async def test_a_few_answers_that_are_dated_ahead_close_nothing(machine, harness, when, machine_error):
    await harness.with_players(4)
    machine.error = timedelta(minutes=machine_error)
    await hear_from_telegram(harness, 2)
    harness.forget_news()
    harness.telegram.faults.date_errors = [timedelta(days=2, hours=8)] * 8
    if when == "at the start":
        await harness.restart()
    await hear_from_telegram(harness, 4)
    assert (harness.t.phase, harness.told(), harness.news(harness.organiser)) == (Phase.APPLICATIONS, "", "")


@pytest.mark.parametrize("hours", [3, -3])
async def test_timers_go_on_after_a_wrongly_dated_answer(machine, harness, hours):
    await harness.playing("ABCD")
    harness.telegram.faults.date_errors = [timedelta(hours=hours)]
    await harness.say(harness["A"], "/me")
    await harness.wait(2)
    before = harness.board("🎱 At the tables").text
    await harness.wait(20)  # the forecast moves on
    assert harness.board("🎱 At the tables").text != before
    assert "⚠" not in harness.news(harness.organiser)


async def test_timers_go_on_when_a_jump_that_was_believed_is_over(machine, harness):
    await harness.playing("ABCD", hall_closes=None)
    harness.telegram.faults.date_errors = [timedelta(hours=1)] * 10_000
    await harness.wait(6)
    assert "1 h 0 min slow" in harness.news(harness.organiser)
    harness.telegram.faults.date_errors = []
    await harness.wait(6)
    before = harness.board("🎱 At the tables").text
    await harness.wait(20)  # the forecast moves on
    assert harness.board("🎱 At the tables").text != before


class Clocks:
    """The true clock, a machine's, and the corrected one, which has had one true answer."""

    def __init__(self):
        self.true = SteppedClock(riga("26 12:00"))
        self.machine = MachineClock(self.true)
        self.corrected = CorrectedClock(self.machine)
        self.hears(0)

    def hears(self, *hours_ahead, seconds_apart=10):
        """Returns by how many hours the corrected clock is then ahead."""
        for hours in hours_ahead:
            self.true.move_to(self.true.now() + timedelta(seconds=seconds_apart))
            self.corrected.compare(self.true.now() + timedelta(hours=hours), 0.1)
        return (self.corrected.now() - self.true.now()) / timedelta(hours=1)


@pytest.mark.parametrize("hours", [3, -3])
def test_a_jump_in_telegrams_dates_is_believed_only_once_it_has_lasted_five_minutes(hours):
    clocks = Clocks()
    assert clocks.hears(*[hours] * 30) == 0
    assert clocks.hears(0, *[hours] * 30) == 0
    assert clocks.hears(hours) == hours


def test_neither_an_outage_between_wrong_dates_nor_dates_that_differ_make_a_jump_last():
    assert Clocks().hears(3, 3, 3, seconds_apart=600) == 0
    assert Clocks().hears(*[3, 5] * 50) == 0


@pytest.mark.parametrize("hours", [3, -3])
def test_a_jump_of_the_machines_clock_is_corrected_at_once_and_so_is_its_mending_in_sleep(hours):
    clocks = Clocks()
    clocks.machine.error = timedelta(hours=hours)
    assert clocks.hears(0) == 0
    clocks.machine.error, clocks.machine.slept = timedelta(), timedelta(hours=9)
    assert clocks.hears(0, seconds_apart=9 * 3600) == 0
