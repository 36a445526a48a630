"""Times as organisers type and move them."""

import pytest

from tests.harness import riga


async def change(harness, label, *answers):
    await harness.open_setting(label)
    return await harness.steps(harness.organiser, *answers)


@pytest.mark.parametrize(
    ("label", "typed", "key", "moment"),
    [
        ("Hall closes", "24:00", "hall_closes", "27 00:00"),
        ("Hall closes", "00:00", "hall_closes", "27 00:00"),
        ("Hall closes", "1:00", "hall_closes", "27 01:00"),
        ("Hall closes", "9:00", "hall_closes", "26 21:00"),
        ("First matches", "1700", "starts_at", "26 17:00"),
        ("First matches", "Fri 26 March, 17:00", "starts_at", "26 17:00"),
        ("First matches", "Saturday", "starts_at", "27 16:30"),
        ("Applications close", "today @9pm", "applications_close", "24 21:00"),
        ("Applications close", "26 March", "applications_close", "26 16:20"),
        ("Draw", "27 March", "hall_closes", "28 02:00"),
    ],
)
async def test_a_time_is_read_as_it_was_meant(harness, label, typed, key, moment):
    await harness.create(hall_closes="2027-03-27T02:00")
    await change(harness, label, typed, "yes")
    assert getattr(harness.t.settings, key) == riga(moment)


async def test_half_past_four_deserves_a_question(harness):
    await harness.create()
    assert "more than one way" in await change(harness, "First matches", "4:30")
    assert [button.text[-5:] for button in harness.organiser.chat.last.buttons[:2]] == ["04:30", "16:30"]


async def test_the_deadline_follows_the_event_there_and_back(harness):
    await harness.create(
        applications_close="2027-04-28", draw_at="2027-04-30T16:20", starts_at="2027-04-30T16:30"
    )
    before = harness.t.settings
    await change(harness, "First matches", "30 March", "yes")
    assert harness.t.settings.applications_close == riga("28 23:59:59")
    await change(harness, "First matches", "30 April", "yes")
    assert harness.t.settings == before


async def test_postponing_opens_applications_again_and_says_so(harness):
    await harness.create()
    await harness.go_to("26 10:00")
    assert "Applications open again" in await change(harness, "First matches", "2 April")
    await harness.say(harness.organiser, "yes")
    assert "You are in" in await harness.apply(harness["A"], "Anna Egle", "191REB001")


async def test_after_the_draw_the_event_can_move_to_another_day(harness):
    await harness.with_players(3, hall_closes="2027-03-26T21:00")
    await harness.go_to("26 16:21")
    assert "take the draw back" in await change(harness, "First matches", "16:00")
    assert "The draw stands" in await change(harness, "First matches", "27 March")
    await harness.say(harness.organiser, "yes")
    assert (harness.t.settings.starts_at, harness.t.settings.hall_closes) == (
        riga("27 16:30"),
        riga("27 21:00"),
    )


async def test_a_new_time_zone_keeps_the_times_as_written_and_everyone_is_told(harness):
    await harness.with_players(1)
    assert "first matches Fri 26 March, 16:30" in await change(harness, "Time zone", "warsaw")
    await harness.say(harness.organiser, "yes")
    assert (harness.t.settings.timezone, harness.t.settings.starts_at) == ("Europe/Warsaw", riga("26 17:30"))
    assert "Europe/Riga → Europe/Warsaw" in harness.news(harness["A"])


async def test_the_events_own_day_can_be_the_deadline_of_a_new_tournament(harness):
    await harness.steps(
        harness.organiser, "/new", "Cup", "Foyer", "26 March", "26 March", "24:00", "4", "BMF", "9", "yes"
    )
    assert (harness.t.settings.applications_close, harness.t.settings.hall_closes) == (
        riga("26 16:20"),
        riga("27 00:00"),
    )
