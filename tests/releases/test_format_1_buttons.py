"""What format 1 left in people's chats."""

import pytest

from tests.tournaments import number


@pytest.fixture
async def harness(unstarted_harness, thaw):
    thaw("format_1/applications")
    await unstarted_harness.start()
    return unstarted_harness


async def test_open_forms_go_on_and_a_summary_still_submits_days_later(harness):
    await harness.wait(12 * 60)
    assert "application is saved, Fricis" in await harness.tap(harness["F"], "Confirm and apply")
    assert "Type your student ID" in await harness.tap(harness["G"], "DITF")
    assert "full name" in await harness.tap(harness["H"], "Apply")


async def test_a_typed_yes_still_submits_a_summary(harness):
    assert "application is saved, Fricis" in await harness.say(harness["F"], "yes")


async def test_a_one_field_question_has_its_ten_minutes_from_the_last_update(harness):
    await harness.wait(11)
    assert "over ten minutes ago" in await harness.say(harness["C"], "See you there")
    assert harness.t.entries[3].name == "Centis Liepa"


@pytest.mark.parametrize(
    ("who", "label"),
    [
        ("A", "Yes, withdraw"),
        ("B", "Yes, erase"),
        ("referee", "Yes, withdraw them"),
        ("organiser", "Yes, cancel it"),
        ("organiser", "Send it"),
    ],
)
async def test_a_confirmation_asks_afresh_and_then_works(harness, who, label):
    person = harness[who] if len(who) == 1 else getattr(harness, who)
    before = harness.t
    harness.forget_news()
    await harness.tap(person, label)
    assert (harness.t, harness.told().replace(who, "")) == (before, "")
    await harness.tap(person, label)
    assert harness.t != before or "student card" in harness.news(harness["D"])


async def test_draw_now_asks_afresh(harness):
    assert "shut out everyone" in await harness.tap(harness.organiser, "Draw now")
    assert harness.t.draw is None


async def test_a_button_cannot_mean_a_player_who_came_after_the_upgrade(harness):
    await harness.say(harness.referee, "/add Zane Gulbe, BIF")
    press = harness.referee.press_data("1:check_in:6", harness.referee.chat.last)
    await harness.stage.settle()
    assert ("out of date" in press.answer, harness.t.entries[6].checked_in) == (True, False)


async def test_the_desk_still_takes_a_result_in_two_taps_and_undoes_it(unstarted_harness, thaw):
    harness = unstarted_harness
    thaw("format_1/mid_playoff")
    old_desk = harness.referee.chat.pinned[0]
    old_undo = next(button.data for button in old_desk.buttons if "Undo" in button.text)
    old_winner = old_desk.buttons[0]
    await harness.start()
    pair = harness.at_table(int(old_winner.text[0]))
    harness.referee.press_data(old_winner.data, old_desk)
    await harness.stage.settle()
    await harness.tap(harness.referee, "3")
    assert harness.match(pair).winner == number(pair[0])
    press = harness.referee.press_data(old_undo, old_desk)
    await harness.stage.settle()
    assert "nothing to undo" in press.answer


async def test_a_button_means_nothing_to_a_tournament_that_was_made_afterwards(unstarted_harness):
    harness = unstarted_harness
    await harness.start()
    await harness.playing("ABC")
    await harness.say(harness.organiser, "/start")
    press = harness.organiser.press_data("1:pause", harness.organiser.chat.last)
    await harness.stage.settle()
    assert ("out of date" in press.answer, harness.t.is_paused) == (True, False)
