import pytest

from tests.hall import riga

CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


def statuses(hall):
    return [player["status"] for player in hall.export["players"]]


async def at_check_in(hall, players, present, **values):
    await hall.with_players(players, **CHECK_IN, **values)
    hall.clock.move_to(riga("26 16:00"))
    await hall.stage.settle()
    for letter in present:
        hall[letter].press("I am here")
    await hall.stage.settle()
    hall.forget_news()


async def test_the_timetable_acts_with_nobody_at_the_keyboard(hall):
    await hall.with_players(4, **CHECK_IN)
    await hall.go_to("24 18:00")
    assert "Last call" in hall.news(hall.group)
    await hall.go_to("25 00:00")
    assert ("have closed" in hall.news(hall.group), hall.export["phase"]) == (True, "closed")
    await hall.go_to("26 12:00")
    assert "begins in a few hours" in hall.news(hall["A"])
    assert "not open yet" in await hall.say(hall["A"], "/checkin")
    await hall.go_to("26 16:00")
    assert "You are checked in" in await hall.tap(hall["A"], "I am here")
    assert "You are checked in" in await hall.tap(hall["B"], "I am here", hall.group.last)
    await hall.say(hall.referee, "/checkin centis")
    hall.forget_news()
    await hall.go_to("26 16:10")
    assert hall.told() == "D"
    await hall.go_to("26 16:15")
    assert "Not checked in (1): Dārta Egle" in hall.news(hall.organiser)
    await hall.go_to("26 16:20")
    assert (statuses(hall), hall.export["phase"]) == (["playing"] * 3 + ["absent"], "drawn")
    assert "Test Cup is open" in hall.news(hall.group)
    assert all(text in hall["A"].chat.last.text for text in ("Group A", "Baiba Ozola", "Centis Liepa"))
    assert "made without you" in hall.news(hall["D"])
    assert (hall["D"].chat.keyboard, dict(hall.t.running)) == ([], {})
    await hall.go_to("26 16:30")
    assert (list(hall.t.running), hall.export["phase"]) == ([1], "playing")


async def test_a_step_is_not_repeated_after_a_restart(hall):
    await at_check_in(hall, 3, "AB")
    await hall.restart()
    assert (hall.told(), hall.news(hall.group)) == ("", "")


async def test_after_a_long_absence_the_draw_happens_once_and_pointless_reminders_are_dropped(hall):
    await hall.with_players(3)
    await hall.stop()
    hall.clock.move_to(riga("26 16:40"))
    await hall.start()
    await hall.restart()
    everything = hall.group.transcript() + hall["A"].chat.transcript() + hall.organiser.chat.transcript()
    assert everything.count("is open!") == 1
    assert not any(text in everything for text in ("Last call", "few hours", "goes ahead by itself"))
    assert hall.t.running


@pytest.mark.parametrize("trouble", ["the bot is down", "its Wi-Fi is down"])
async def test_away_from_16_19_to_16_22_check_in_runs_five_more_minutes(hall, trouble):
    await at_check_in(hall, 4, "AB")
    await hall.go_to("26 16:19")
    hall.expects_trouble = True
    if trouble == "the bot is down":
        await hall.stop()
        hall["C"].press("I am here")
        hall.clock.move_to(riga("26 16:22"))
        await hall.start()
    else:
        hall.telegram.faults.down = True
        await hall.stage.idle()
        hall["C"].press("I am here")
        await hall.stage.run_until(riga("26 16:22"))
        hall.telegram.faults.down = False
        await hall.go_to("26 16:23")
    assert hall.t.draw is None
    assert "runs until 16:27" in hall.news(hall.organiser)
    await hall.tap(hall["D"], "I am here")
    await hall.go_to("26 16:28")
    assert statuses(hall) == ["playing"] * 4
    assert hall.group.transcript().count("is open!") == 1


async def test_one_tap_gives_the_queue_at_the_desk_more_time(hall):
    await at_check_in(hall, 3, "AB")
    await hall.go_to("26 16:16")
    await hall.tap(hall.organiser, "+10 min")
    await hall.tap(hall.organiser, "+5 min")
    assert "moved to 16:35" in hall.news(hall["C"])
    await hall.go_to("26 16:34")
    await hall.tap(hall["C"], "I am here")
    await hall.go_to("26 16:35")
    assert (statuses(hall), hall.export["phase"]) == (["playing"] * 3, "playing")


async def test_organisers_pick_a_format_with_a_tap_and_can_draw_and_start_early(hall):
    await hall.with_players(12)
    await hall.go_to("26 16:15")
    assert "until about" in hall.organiser.chat.last.text
    await hall.tap(hall.organiser, "4 groups")
    await hall.tap(hall.organiser, "Draw now")
    assert len(hall.t.groups) == 4
    await hall.tap(hall.organiser, "Start play now")
    await hall.go_to("26 16:31")
    assert (hall.t.draw.number, len(hall.t.running)) == (1, 4)


async def test_a_redraw_is_announced_with_its_reason_until_the_first_call(hall):
    await hall.with_players(6)
    await hall.go_to("26 16:21")
    await hall.say(hall.organiser, "/draw")
    await hall.tap(hall.organiser, "Redraw")
    await hall.say(hall.organiser, "the <wrong> list")
    await hall.say(hall.organiser, "yes")
    assert hall.export["draw"]["number"] == 2
    assert all("made again: the <wrong> list" in hall.news(reader) for reader in (hall.group, hall["A"]))
    await hall.go_to("26 16:30")
    assert "the draw stands" in await hall.say(hall.organiser, "/draw")


@pytest.mark.parametrize("players", [0, 1])
async def test_with_fewer_than_two_players_the_tournament_waits_for_the_organisers(hall, players):
    await hall.with_players(players)
    await hall.go_to("26 16:35")
    assert hall.organiser.chat.transcript().count("There was no draw") == 1
    for name in ("Guest One", "Guest Two"):
        await hall.say(hall.referee, f"/add {name}, BIF")
    await hall.say(hall.organiser, "/draw")
    await hall.say(hall.organiser, "yes")
    assert hall.t.running


async def test_a_set_format_that_does_not_fit_is_reduced_and_the_bot_says_so(hall):
    await hall.with_players(7, format={"groups": 8})
    await hall.go_to("26 16:20")
    assert len(hall.t.groups) == 2
    assert "adjusted to the turnout" in hall.news(hall.group)
    assert "did not fit the turnout" in hall.news(hall.organiser)


async def test_with_the_setting_on_only_the_code_at_the_venue_checks_a_student_in(hall):
    await at_check_in(hall, 2, "", check_in_by_code=True)
    for attempt in ("/checkin", "/start checkin", "/start in-000000000000", "✅ I am here"):
        assert "scan the QR code" in await hall.say(hall["A"], attempt)
    code = hall.t.seeds.check_in_code
    assert code not in hall.group.transcript() + hall["A"].chat.transcript()
    assert "You are checked in" in await hall.say(hall["A"], f"/start in-{code}")


async def test_the_desk_lists_who_is_missing_with_search_and_undo(hall):
    await at_check_in(hall, 3, "A", guests="C")
    assert "Checked in: 1 of 3" in await hall.say(hall.referee, "/desk")
    assert "Missing: 2" in await hall.tap(hall.referee, "who is missing")
    assert "Missing: 1" in await hall.tap(hall.referee, "Baiba")
    assert "A referee has checked you in" in hall.news(hall["B"])
    assert "Missing: 2" in await hall.tap(hall.referee, "Undo")
    await hall.tap(hall.referee, "Search")
    assert "Player 3" in await hall.say(hall.referee, "LIEPA")
    await hall.tap(hall.referee, "Check in")
    assert statuses(hall) == ["checked_in", "accepted", "checked_in"]


async def test_me_answers_in_every_phase(hall):
    await hall.with_players(3, tables=1, **CHECK_IN)
    anna = hall["A"]
    assert "check in from Fri 26 March, 16:00 to 16:20" in await hall.say(anna, "/me")
    hall.clock.move_to(riga("26 16:00"))
    await hall.stage.settle()
    assert "Check-in is open" in await hall.say(anna, "/me")
    for letter in "ABC":
        await hall.say(hall[letter], "/checkin")
    assert "The draw is at 16:20" in await hall.say(anna, "/me")
    await hall.go_to("26 16:20")
    assert "First calls at 16:30" in await hall.say(anna, "/me")
    await hall.go_to("26 16:30")
    (waiting,) = set("ABC") - set(hall.at_table(1))
    assert "You are on Table 1 now" in await hall.say(hall[hall.at_table(1)[0]], "/me")
    assert "number 1 in the queue: expect the call in" in await hall.say(hall[waiting], "/me")
    await hall.play("A>B A>C")
    assert "You are through" in await hall.say(anna, "/me")
    await hall.play("B>C A>B")
    assert "You finished 1st of 3" in await hall.say(anna, "/me")
    assert "The tournament is over" in await hall.say(hall["D"], "/me")


async def test_a_laptop_that_slept_through_the_draw_gives_five_more_minutes(hall):
    await at_check_in(hall, 3, "AB")
    hall.clock.move_to(riga("26 16:24"))
    await hall.stage.settle()
    assert (hall.t.draw, hall.t.settings.draw_at) == (None, riga("26 16:29"))


async def test_yes_answers_the_draws_preview_and_not_a_question_of_days_ago(hall):
    await hall.with_players(4)
    await hall.say(hall.organiser, "/settings")
    await hall.tap(hall.organiser, "Cancel the tournament")
    await hall.go_to("26 16:16")
    await hall.say(hall.organiser, "yes")
    assert hall.export["phase"] == "drawn"


async def test_a_double_tap_gives_more_time_once(hall):
    await at_check_in(hall, 3, "AB")
    await hall.go_to("26 16:16")
    hall.organiser.press("+5 min"), hall.organiser.press("+5 min")
    await hall.stage.settle()
    assert hall.t.settings.draw_at == riga("26 16:25")


async def test_check_ins_do_not_carry_over_to_another_day(hall):
    await at_check_in(hall, 3, "AB")
    await hall.say(hall.organiser, "/settings")
    await hall.tap(hall.organiser, "First matches")
    assert "Players, if all come: 3" in await hall.say(hall.organiser, "27 March")
    await hall.say(hall.organiser, "yes")
    assert statuses(hall) == ["accepted"] * 3
    assert "until about" in await hall.say(hall.organiser, "/draw")
