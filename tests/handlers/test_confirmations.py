"""A confirmation works once, for ten minutes, and only while its preview is true."""

import pytest

from tournament.seeds import digest

SHEET = b"name,faculty,student id\nAnna Kalnina,BIF,191REB001\n"
CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


async def test_a_withdrawal_that_is_confirmed_days_later_in_play_asks_afresh(hall):
    await hall.with_players(5)
    await hall.say(hall["A"], "/withdraw")
    await hall.go_to("26 16:31")
    answer = await hall.tap(hall["A"], "Yes, withdraw")
    assert ("changed nothing" in answer, "count as no-shows" in answer) == (True, True)
    assert hall.t.entries[1].is_active
    await hall.tap(hall["A"], "Yes, withdraw")
    assert not hall.t.entries[1].is_active


@pytest.mark.parametrize("meanwhile", ["/cancel", "no", "[Back]", "eleven minutes"])
async def test_a_question_that_was_dropped_cancels_no_tournament(hall, meanwhile):
    await hall.with_players(2)
    await hall.steps(hall.organiser, "/settings", "[Cancel the tournament]")
    yes = hall.note(hall.organiser, "Yes, cancel it")
    await (hall.wait(11) if meanwhile == "eleven minutes" else hall.steps(hall.organiser, meanwhile))
    assert "for good?" in await yes()
    assert not hall.t.is_over


async def test_a_button_still_confirms_after_a_look_at_something_else(hall):
    await hall.with_players(2)
    await hall.steps(hall["A"], "/withdraw", "/info", "[Yes, withdraw]")
    assert not hall.t.entries[1].is_active


async def test_a_preview_of_the_draw_lapses_when_the_event_is_postponed(hall):
    await hall.with_players(4)
    await hall.go_to("26 16:15")
    draw_now = hall.note(hall.organiser, "Draw now")
    await hall.steps(hall.organiser, "/settings", "[First matches]", "2 April", "yes")
    assert "2 April" in await draw_now()
    assert hall.t.draw is None


async def test_a_correction_that_was_confirmed_and_undone_is_not_applied_again(hall):
    await hall.playing("ABCD")
    await hall.play("A>B")
    await hall.say(hall.other_referee, "/result 2 1")
    correct = hall.note(hall.other_referee, "Yes, correct it")
    await hall.steps(hall.other_referee, "yes", "/undo")
    assert "Correct it?" in await correct()
    assert hall.match("AB").winner == 1


async def test_a_correcting_keypad_lapses_when_someone_else_has_corrected_the_match(hall):
    await hall.playing("ABCD")
    await hall.play("A>B:1")
    await hall.steps(hall.other_referee, "/correct", "[Anna Kalniņa beat]", "[Baiba Ozola]")
    await hall.say(hall.referee, "/correct 1 2 7")
    assert "(7 discs left)" in await hall.tap(hall.other_referee, "4")
    assert hall.match("AB").winner == 1


async def test_an_old_detach_does_not_detach_the_account_that_was_attached_since(hall):
    await hall.create()
    hall.organiser.send_document("form.csv", SHEET)
    await hall.stage.settle()
    await hall.say(hall.organiser, "yes")
    await hall.apply(hall["A"], "Anna Kalnina", "191REB001")
    detach_first = hall.note(hall.organiser, "Detach")
    await detach_first()
    await hall.apply(hall["B"], "Anna Kalnina", "191REB001")
    assert "has now?" in await detach_first()
    assert hall.t.entries[1].telegram_id == hall["B"].id


async def test_a_trials_buttons_mean_nothing_to_the_real_tournament(hall):
    await hall.with_players(3)
    await hall.say(hall.organiser, "/draw")
    draw_now, more_time = (hall.note(hall.organiser, label) for label in ("Draw now", "+5 min"))
    await hall.restore(None)
    await hall.with_players(3)
    before = hall.t
    assert "out of date" in await draw_now()
    assert "out of date" in await more_time()
    assert hall.t == before


@pytest.mark.parametrize("steps", [("/withdraw zane", "Yes, withdraw"), ("/checkin zane", "Undo: #3")])
async def test_after_a_restore_a_button_does_not_reach_whoever_got_that_number(hall, steps):
    await hall.with_players(2)
    copy = hall.back_up()
    await hall.steps(hall.referee, "/add Zane Gulbe, BIF", steps[0])
    about_zane = hall.note(hall.referee, steps[1])
    await hall.restore(copy)
    await hall.steps(hall.referee, "/add Toms Egle, BIF", "/checkin toms")
    before = hall.t
    assert "out of date" in await about_zane()
    assert hall.t == before


async def test_a_no_after_the_yes_does_not_claim_that_nothing_has_changed(hall):
    await hall.with_players(2)
    await hall.say(hall["A"], "/withdraw")
    stay = hall.note(hall["A"], "No, I stay")
    await hall.say(hall["A"], "yes")
    assert "That question is closed" in await stay()


async def test_a_yes_that_could_answer_either_of_two_questions_answers_neither(hall):
    await hall.with_players(4)
    await hall.go_to("26 16:14")
    await hall.steps(hall.organiser, "/settings", "[Cancel the tournament]")
    await hall.go_to("26 16:15")  # the draw's preview comes by itself
    assert "which question" in await hall.say(hall.organiser, "yes")
    assert hall.export["phase"] == "closed"


async def test_an_old_check_in_button_asks_before_it_makes_a_latecomer(hall):
    await hall.with_players(4, **CHECK_IN)
    await hall.go_to("26 16:00")
    for letter in "ABC":
        await hall.tap(hall[letter], "I am here")
    await hall.say(hall.referee, "/checkin")
    await hall.go_to("26 16:21")
    assert "cannot be undone" in await hall.tap(hall.referee, "Dārta")
    assert hall.t.group_of(4) is None
    assert "has joined Group A" in await hall.say(hall.referee, "yes")


async def test_an_early_draw_says_who_is_shut_out_and_can_be_taken_back_in_public(hall):
    await hall.with_players(3)
    assert "shut out everyone who has not applied" in await hall.steps(hall.organiser, "/draw", "[Draw now]")
    assert hall.t.draw is None
    await hall.say(hall.organiser, "yes")
    revealed = hall.export["draw"]["seed"]
    hall.forget_news()
    assert "Applications open again" in await hall.tap(hall.organiser, "Take the draw back")
    await hall.say(hall.organiser, "yes")
    await hall.restart()
    commitment = hall.export["draw"]["commitment"]
    assert (hall.export["phase"], commitment == digest(revealed)) == ("applications", False)
    assert "taken the draw back" in hall.news(hall.group)
    assert (commitment[:12] in hall.group.last.buttons[-1].text, hall.told()) == (True, "ABC")
    assert "You are in" in await hall.apply(hall["D"], "Dārta Egle", "191REB004")
    await hall.go_to("26 16:31")
    assert (len(hall.t.draw.order), digest(hall.export["draw"]["seed"])) == (4, commitment)
    assert (hall.group.transcript().count("Last call"), bool(hall.t.running)) == (1, True)
    assert "the draw stands" in await hall.say(hall.organiser, "/draw")


async def test_a_draw_that_is_taken_back_after_its_time_reopens_check_in_for_ten_minutes(hall):
    await hall.with_players(3, **CHECK_IN)
    await hall.go_to("26 16:00")
    for letter in "AB":
        await hall.tap(hall[letter], "I am here")
    await hall.go_to("26 16:25")
    await hall.steps(hall.organiser, "/draw", "[Take the draw back]", "yes")
    assert "You are checked in" in await hall.tap(hall["C"], "I am here")
    await hall.go_to("26 16:34")
    assert hall.export["phase"] == "check_in"
    await hall.go_to("26 16:36")
    assert (len(hall.t.draw.order), hall.export["phase"]) == (3, "playing")


async def test_an_old_start_button_does_not_fix_a_later_draw(hall):
    await hall.with_players(4)
    await hall.go_to("26 16:21")
    await hall.say(hall.organiser, "/draw")
    start = hall.note(hall.organiser, "Start play now")
    await hall.steps(hall.organiser, "/draw", "[Redraw]", "a slip", "yes")
    await start()
    assert hall.export["phase"] == "drawn"
