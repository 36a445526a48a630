"""A machine whose clock is wrong, or that is off for days."""

from datetime import timedelta

import pytest

from bot.app import running_bot
from bot.server_time import time_of_answer
from scheduling.alarm import ClockAlarm
from scheduling.clock import Clock, CorrectedClock
from tests.hall import riga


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
def machine(unstarted_hall, monkeypatch):
    machine = MachineClock(unstarted_hall.clock)

    def on_machine(config, _clock, _alarm, show_link):
        return running_bot(config, CorrectedClock(machine), ClockAlarm(machine), show_link)

    monkeypatch.setattr("tests.hall.running_bot", on_machine)
    return machine


@pytest.mark.parametrize("when", ["before the start", "while running"])
@pytest.mark.parametrize(
    ("minutes", "words"), [(180, "3 h 0 min fast"), (5, "5 min fast"), (-60, "1 h 0 min slow")]
)
async def test_the_draw_keeps_telegrams_time_and_organisers_hear_once(machine, hall, when, minutes, words):
    await hall.with_players(4)
    await hall.go_to("26 16:10")
    await hall.say(hall["A"], "/me")
    machine.error = timedelta(minutes=minutes)
    if when == "before the start":
        await hall.restart()
    await hall.say(hall["A"], "/me")
    await hall.go_to("26 16:19")
    await hall.restart()
    assert hall.t.draw is None
    await hall.go_to("26 16:21")
    assert timedelta() <= hall.t.draw.at - riga("26 16:20") <= timedelta(seconds=2)
    assert hall.news(hall.organiser).count(words) == 1


@pytest.mark.parametrize(("seconds", "is_corrected"), [(55, False), (-55, False), (65, True), (-65, True)])
def test_only_a_difference_of_over_a_minute_is_corrected_and_only_while_it_lasts(
    unstarted_hall, seconds, is_corrected
):
    true = unstarted_hall.clock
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
    machine, hall, how
):
    hall.expects_trouble = True
    later = riga("30 16:00")
    await hall.with_players(1, applications_close=later, draw_at=later, starts_at=later, hall_closes=None)
    await hall.say(hall["B"], "/apply")
    if how == "off":
        await hall.stop()
    elif how == "offline":
        hall.telegram.faults.down = True
        await hall.wait(0.1)
    else:
        machine.slept = timedelta(hours=50)
    hall.clock.move_to(hall.clock.now() + timedelta(hours=50))
    hall.telegram.faults.down = False
    await (hall.start() if how == "off" else hall.wait(1))
    await hall.restart()
    assert hall.news(hall.organiser).count("away for about 50 h") == 1
    assert (hall.news(hall["B"]).count("go on with /apply"), hall.told()) == (1, "")


async def test_neither_quiet_days_nor_a_night_off_are_an_absence(machine, hall):
    await hall.with_players(1)
    await hall.wait(30 * 60)
    await hall.stop()
    hall.clock.move_to(hall.clock.now() + timedelta(hours=12))
    await hall.start()
    assert "away" not in hall.news(hall.organiser)


async def test_nobody_is_asked_to_go_on_with_a_form_whose_deadline_has_passed(hall):
    await hall.create()
    await hall.say(hall["B"], "/apply")
    await hall.stop()
    hall.clock.move_to(hall.t.settings.applications_close + timedelta(days=1))
    await hall.start()
    assert ("I was away" in hall.news(hall.organiser), hall.told()) == (True, "")
