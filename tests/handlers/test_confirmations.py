"""A confirmation works once, for ten minutes, and only while its preview is true."""

import pytest

from tournament.seeds import digest

SHEET = b"name,faculty,student id\nAnna Kalnina,BIF,191REB001\n"
CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


async def test_a_withdrawal_that_is_confirmed_days_later_in_play_asks_afresh(harness):
    await harness.with_players(5)
    await harness.say(harness["A"], "/withdraw")
    await harness.go_to("26 16:31")
    answer = await harness.tap(harness["A"], "Yes, withdraw")
    assert ("changed nothing" in answer, "count as no-shows" in answer) == (True, True)
    assert harness.t.entries[1].is_active
    await harness.tap(harness["A"], "Yes, withdraw")
    assert not harness.t.entries[1].is_active


async def test_a_question_that_was_dropped_cancels_no_tournament(harness):
    olga = harness.organiser
    await harness.with_players(2)
    for meanwhile in ("/cancel", "no", "[Back]", "eleven minutes"):
        await harness.steps(olga, "/settings", "[Cancel the tournament]")
        yes = harness.note(olga, "Yes, cancel it")
        await (harness.wait(11) if meanwhile == "eleven minutes" else harness.steps(olga, meanwhile))
        assert "for good?" in await yes(), meanwhile
        assert not harness.t.is_over


async def test_a_button_still_confirms_after_a_look_at_something_else(harness):
    await harness.with_players(2)
    await harness.steps(harness["A"], "/withdraw", "/info", "[Yes, withdraw]")
    assert not harness.t.entries[1].is_active


async def test_a_preview_of_the_draw_lapses_when_the_event_is_postponed(harness):
    await harness.with_players(4)
    await harness.go_to("26 16:15")
    draw_now = harness.note(harness.organiser, "Draw now")
    await harness.steps(harness.organiser, "/settings", "[First matches]", "2 April", "yes")
    assert "2 April" in await draw_now()
    assert harness.t.draw is None


async def test_a_correction_that_was_confirmed_and_undone_is_not_applied_again(harness):
    await harness.playing("ABCD")
    await harness.play("A>B")
    await harness.say(harness.other_referee, "/result 2 1")
    correct = harness.note(harness.other_referee, "Yes, correct it")
    await harness.steps(harness.other_referee, "yes", "/undo")
    assert "Correct it?" in await correct()
    assert harness.match("AB").winner == 1


async def test_a_correcting_keypad_lapses_when_someone_else_has_corrected_the_match(harness):
    await harness.playing("ABCD")
    await harness.play("A>B:1")
    await harness.steps(harness.other_referee, "/correct", "[Anna Kalniņa beat]", "[Baiba Ozola]")
    await harness.say(harness.referee, "/correct 1 2 7")
    assert "(7 discs left)" in await harness.tap(harness.other_referee, "4")
    assert harness.match("AB").winner == 1


async def test_an_old_detach_does_not_detach_the_account_that_was_attached_since(harness):
    await harness.create()
    harness.organiser.send_document("form.csv", SHEET)
    await harness.stage.settle()
    await harness.say(harness.organiser, "yes")
    await harness.apply(harness["A"], "Anna Kalnina", "191REB001")
    await harness.steps(harness.organiser, "/players", "[Review]", "[Anna]", "[Detach]")
    detach_first = harness.note(harness.organiser, "Detach")
    await detach_first()
    await harness.apply(harness["B"], "Anna Kalnina", "191REB001")
    assert "has now?" in await detach_first()
    assert harness.t.entries[1].telegram_id == harness["B"].id


async def test_a_trials_buttons_mean_nothing_to_the_real_tournament(harness):
    await harness.with_players(3)
    await harness.say(harness.organiser, "/draw")
    draw_now, more_time = (harness.note(harness.organiser, label) for label in ("Draw now", "+5 min"))
    await harness.restore(None)
    await harness.with_players(3)
    before = harness.t
    assert "out of date" in await draw_now()
    assert "out of date" in await more_time()
    assert harness.t == before


@pytest.mark.parametrize("steps", [("/withdraw zane", "Yes, withdraw"), ("/checkin zane", "Undo: #3")])
async def test_after_a_restore_a_button_does_not_reach_whoever_got_that_number(harness, steps):
    await harness.with_players(2)
    copy = harness.back_up()
    await harness.steps(harness.referee, "/add Zane Gulbe, BIF", steps[0])
    about_zane = harness.note(harness.referee, steps[1])
    await harness.restore(copy)
    await harness.steps(harness.referee, "/add Toms Egle, BIF", "/checkin toms")
    before = harness.t
    assert "out of date" in await about_zane()
    assert harness.t == before


async def test_a_no_after_the_yes_does_not_claim_that_nothing_has_changed(harness):
    await harness.with_players(2)
    await harness.say(harness["A"], "/withdraw")
    stay = harness.note(harness["A"], "No, I stay")
    await harness.say(harness["A"], "yes")
    assert "That question is closed" in await stay()


async def test_a_yes_that_could_answer_either_of_two_questions_answers_neither(harness):
    await harness.with_players(4)
    await harness.go_to("26 16:14")
    await harness.steps(harness.organiser, "/settings", "[Cancel the tournament]")
    await harness.go_to("26 16:15")  # the draw's preview comes by itself
    assert "which question" in await harness.say(harness.organiser, "yes")
    assert harness.export["phase"] == "closed"


async def test_an_old_check_in_button_asks_before_it_makes_a_latecomer(harness):
    await harness.with_players(4, **CHECK_IN)
    await harness.go_to("26 16:00")
    for letter in "ABC":
        await harness.tap(harness[letter], "I am here")
    await harness.say(harness.referee, "/checkin")
    await harness.go_to("26 16:21")
    assert "cannot be undone" in await harness.tap(harness.referee, "Dārta")
    assert harness.t.group_of(4) is None
    assert "has joined Group A" in await harness.say(harness.referee, "yes")


async def test_an_early_draw_says_who_is_shut_out_and_can_be_taken_back_in_public(harness):
    await harness.with_players(3)
    assert "shut out everyone who has not applied" in await harness.steps(
        harness.organiser, "/draw", "[Draw now]"
    )
    assert harness.t.draw is None
    await harness.say(harness.organiser, "yes")
    revealed = harness.export["draw"]["seed"]
    harness.forget_news()
    assert "Applications open again" in await harness.tap(harness.organiser, "Take the draw back")
    await harness.say(harness.organiser, "yes")
    await harness.wait(1)  # for so long, Telegram still shows a deleted board as pinned
    await harness.restart()
    commitment = harness.export["draw"]["commitment"]
    assert (harness.export["phase"], commitment == digest(revealed)) == ("applications", False)
    assert "taken the draw back" in harness.news(harness.group)
    assert (commitment in harness.group.last.text, harness.told()) == (True, "ABC")
    assert "You are in" in await harness.apply(harness["D"], "Dārta Egle", "191REB004")
    await harness.go_to("26 16:31")
    assert (len(harness.t.draw.order), digest(harness.export["draw"]["seed"])) == (4, commitment)
    assert (harness.group.transcript().count("Last call"), bool(harness.t.running)) == (1, True)
    assert "the draw stands" in await harness.say(harness.organiser, "/draw")


async def test_a_draw_that_is_taken_back_after_its_time_reopens_check_in_for_ten_minutes(harness):
    await harness.with_players(3, **CHECK_IN)
    await harness.go_to("26 16:00")
    for letter in "AB":
        await harness.tap(harness[letter], "I am here")
    await harness.go_to("26 16:25")
    await harness.steps(harness.organiser, "/draw", "[Take the draw back]", "yes")
    assert "You are checked in" in await harness.tap(harness["C"], "I am here")
    await harness.go_to("26 16:34")
    assert harness.export["phase"] == "check_in"
    await harness.go_to("26 16:36")
    assert (len(harness.t.draw.order), harness.export["phase"]) == (3, "playing")


async def test_an_old_start_button_does_not_fix_a_later_draw(harness):
    await harness.with_players(4)
    await harness.go_to("26 16:21")
    await harness.say(harness.organiser, "/draw")
    start = harness.note(harness.organiser, "Start play now")
    await harness.steps(harness.organiser, "/draw", "[Redraw]", "a slip", "yes")
    await start()
    assert harness.export["phase"] == "drawn"
