import pytest

from tests.harness import riga

CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


def statuses(harness):
    return [player["status"] for player in harness.export["players"]]


async def at_check_in(harness, players, present, **values):
    await harness.with_players(players, **CHECK_IN, **values)
    harness.clock.move_to(riga("26 16:00"))
    await harness.stage.settle()
    for letter in present:
        harness[letter].press("I am here")
    await harness.stage.settle()
    harness.forget_news()


async def test_the_timetable_acts_with_nobody_at_the_keyboard(harness):
    await harness.with_players(4, **CHECK_IN)
    await harness.go_to("24 18:00")
    assert "Last call" in harness.news(harness.group)
    await harness.go_to("25 00:00")
    assert ("have closed" in harness.news(harness.group), harness.export["phase"]) == (True, "closed")
    await harness.go_to("26 12:00")
    assert "begins in a few hours" in harness.news(harness["A"])
    assert "not open yet" in await harness.say(harness["A"], "/checkin")
    await harness.go_to("26 16:00")
    assert "You are checked in" in await harness.tap(harness["A"], "I am here")
    assert "You are checked in" in await harness.tap(harness["B"], "I am here", harness.group.last)
    await harness.say(harness.referee, "/checkin centis")
    harness.forget_news()
    await harness.go_to("26 16:10")
    assert harness.told() == "D"
    await harness.go_to("26 16:15")
    assert "Not checked in (1): Dārta Egle" in harness.news(harness.organiser)
    await harness.go_to("26 16:20")
    assert (statuses(harness), harness.export["phase"]) == (["playing"] * 3 + ["absent"], "drawn")
    assert "Test Cup is open" in harness.news(harness.group)
    assert all(text in harness["A"].chat.last.text for text in ("Group A", "Baiba Ozola", "Centis Liepa"))
    assert "made without you" in harness.news(harness["D"])
    assert (harness["D"].chat.keyboard, dict(harness.t.running)) == ([], {})
    await harness.go_to("26 16:30")
    assert (list(harness.t.running), harness.export["phase"]) == ([1], "playing")


async def test_a_step_is_not_repeated_after_a_restart(harness):
    await at_check_in(harness, 3, "AB")
    await harness.restart()
    assert (harness.told(), harness.news(harness.group)) == ("", "")


async def test_after_a_long_absence_the_draw_happens_once_and_pointless_reminders_are_dropped(harness):
    await harness.with_players(3)
    await harness.stop()
    harness.clock.move_to(riga("26 16:40"))
    await harness.start()
    await harness.restart()
    everything = (
        harness.group.transcript() + harness["A"].chat.transcript() + harness.organiser.chat.transcript()
    )
    assert everything.count("is open!") == 1
    assert not any(text in everything for text in ("Last call", "few hours", "goes ahead by itself"))
    assert harness.t.running


@pytest.mark.parametrize("trouble", ["the bot is down", "its Wi-Fi is down"])
async def test_away_from_16_19_to_16_22_check_in_runs_five_more_minutes(harness, trouble):
    await at_check_in(harness, 4, "AB")
    await harness.go_to("26 16:19")
    harness.expects_trouble = True
    if trouble == "the bot is down":
        await harness.stop()
        harness["C"].press("I am here")
        harness.clock.move_to(riga("26 16:22"))
        await harness.start()
    else:
        harness.telegram.faults.down = True
        await harness.stage.idle()
        harness["C"].press("I am here")
        await harness.stage.run_until(riga("26 16:22"))
        harness.telegram.faults.down = False
        await harness.go_to("26 16:23")
    assert harness.t.draw is None
    assert "runs until 16:27" in harness.news(harness.organiser)
    await harness.tap(harness["D"], "I am here")
    await harness.go_to("26 16:28")
    assert statuses(harness) == ["playing"] * 4
    assert harness.group.transcript().count("is open!") == 1


async def test_one_tap_gives_the_queue_at_the_desk_more_time(harness):
    await at_check_in(harness, 3, "AB")
    await harness.go_to("26 16:16")
    await harness.tap(harness.organiser, "+10 min")
    harness.organiser.press("+5 min"), harness.organiser.press("+5 min")  # a double tap counts once
    await harness.stage.settle()
    assert harness.t.settings.draw_at == riga("26 16:35")
    assert "moved to 16:35" in harness.news(harness["C"])
    await harness.go_to("26 16:34")
    await harness.tap(harness["C"], "I am here")
    await harness.go_to("26 16:35")
    assert (statuses(harness), harness.export["phase"]) == (["playing"] * 3, "playing")


async def test_organisers_pick_a_format_with_a_tap_and_can_draw_and_start_early(harness):
    await harness.with_players(12)
    await harness.go_to("26 16:15")
    assert "until about" in harness.organiser.chat.last.text
    await harness.tap(harness.organiser, "4 groups")
    await harness.tap(harness.organiser, "Draw now")
    assert len(harness.t.groups) == 4
    await harness.tap(harness.organiser, "Start play now")
    await harness.go_to("26 16:31")
    assert (harness.t.draw.number, len(harness.t.running)) == (1, 4)


async def test_a_redraw_is_announced_with_its_reason_until_the_first_call(harness):
    await harness.with_players(6)
    await harness.go_to("26 16:21")
    await harness.say(harness.organiser, "/draw")
    await harness.tap(harness.organiser, "Redraw")
    await harness.say(harness.organiser, "the <wrong> list")
    await harness.say(harness.organiser, "yes")
    assert harness.export["draw"]["number"] == 2
    assert all(
        "made again: the <wrong> list" in harness.news(reader) for reader in (harness.group, harness["A"])
    )
    await harness.go_to("26 16:30")
    assert "the draw stands" in await harness.say(harness.organiser, "/draw")


@pytest.mark.parametrize("players", [0, 1])
async def test_with_fewer_than_two_players_the_tournament_waits_for_the_organisers(harness, players):
    await harness.with_players(players)
    await harness.go_to("26 16:35")
    assert harness.organiser.chat.transcript().count("There was no draw") == 1
    for name in ("Guest One", "Guest Two"):
        await harness.say(harness.referee, f"/add {name}, BIF")
    await harness.say(harness.organiser, "/draw")
    await harness.say(harness.organiser, "yes")
    assert harness.t.running


async def test_a_set_format_that_does_not_fit_is_reduced_and_the_bot_says_so(harness):
    await harness.with_players(7, format={"groups": 8})
    await harness.go_to("26 16:20")
    assert len(harness.t.groups) == 2
    assert "adjusted to the turnout" in harness.news(harness.group)
    assert "did not fit the turnout" in harness.news(harness.organiser)


async def test_with_the_setting_on_only_the_code_at_the_venue_checks_a_student_in(harness):
    await at_check_in(harness, 2, "", check_in_by_code=True)
    for attempt in ("/checkin", "/start checkin", "/start in-000000000000", "✅ I am here"):
        assert "scan the QR code" in await harness.say(harness["A"], attempt)
    code = harness.t.seeds.check_in_code
    assert code not in harness.group.transcript() + harness["A"].chat.transcript()
    assert "You are checked in" in await harness.say(harness["A"], f"/start in-{code}")


async def test_the_desk_lists_who_is_missing_with_search_and_undo(harness):
    await at_check_in(harness, 3, "A", guests="C")
    assert "Checked in: 1 of 3" in await harness.say(harness.referee, "/desk")
    assert "Missing: 2" in await harness.tap(harness.referee, "who is missing")
    assert "Missing: 1" in await harness.tap(harness.referee, "Baiba")
    assert "A referee has checked you in" in harness.news(harness["B"])
    assert "Missing: 2" in await harness.tap(harness.referee, "Undo")
    await harness.tap(harness.referee, "Search")
    assert "Player 3" in await harness.say(harness.referee, "LIEPA")
    await harness.tap(harness.referee, "Check in")
    assert statuses(harness) == ["checked_in", "accepted", "checked_in"]


async def test_me_answers_in_every_phase(harness):
    await harness.with_players(3, tables=1, **CHECK_IN)
    anna = harness["A"]
    assert "check in from Fri 26 March, 16:00 to 16:20" in await harness.say(anna, "/me")
    harness.clock.move_to(riga("26 16:00"))
    await harness.stage.settle()
    assert "Check-in is open" in await harness.say(anna, "/me")
    for letter in "ABC":
        await harness.say(harness[letter], "/checkin")
    assert "The draw is at 16:20" in await harness.say(anna, "/me")
    await harness.go_to("26 16:20")
    assert "First calls at 16:30" in await harness.say(anna, "/me")
    await harness.go_to("26 16:30")
    (waiting,) = set("ABC") - set(harness.at_table(1))
    assert "You are on Table 1 now" in await harness.say(harness[harness.at_table(1)[0]], "/me")
    assert "number 1 in the queue: expect the call in" in await harness.say(harness[waiting], "/me")
    await harness.play("A>B A>C")
    assert "You are through" in await harness.say(anna, "/me")
    await harness.play("B>C A>B")
    assert "You finished 1st of 3" in await harness.say(anna, "/me")
    assert "The tournament is over" in await harness.say(harness["D"], "/me")


async def test_a_laptop_that_slept_through_the_draw_gives_five_more_minutes(harness):
    await at_check_in(harness, 3, "AB")
    harness.clock.move_to(riga("26 16:24"))
    await harness.stage.settle()
    assert (harness.t.draw, harness.t.settings.draw_at) == (None, riga("26 16:29"))


async def test_yes_answers_the_draws_preview_and_not_a_question_of_days_ago(harness):
    await harness.with_players(4)
    await harness.say(harness.organiser, "/settings")
    await harness.tap(harness.organiser, "Cancel the tournament")
    await harness.go_to("26 16:16")
    await harness.say(harness.organiser, "yes")
    assert harness.export["phase"] == "drawn"


async def test_check_ins_do_not_carry_over_to_another_day(harness):
    await at_check_in(harness, 3, "AB")
    await harness.say(harness.organiser, "/settings")
    await harness.tap(harness.organiser, "First matches")
    assert "Players, if all come: 3" in await harness.say(harness.organiser, "27 March")
    await harness.say(harness.organiser, "yes")
    assert statuses(harness) == ["accepted"] * 3
    assert "until about" in await harness.say(harness.organiser, "/draw")


async def test_a_format_that_nobody_set_is_not_said_to_be_adjusted(harness):
    await harness.with_players(12, tables=1, hall_closes="2027-03-26T18:40")
    await harness.go_to("26 16:20")
    assert harness.t.draw.format.advance == 1
    assert "adjusted" not in harness.news(harness.group)
    assert "did not fit" not in harness.news(harness.organiser)
