"""What format 1 left in people's chats."""

import pytest

from tests.tournaments import number


@pytest.fixture
async def hall(unstarted_hall, thaw):
    thaw("format_1/applications")
    await unstarted_hall.start()
    return unstarted_hall


async def test_open_forms_go_on_and_a_summary_still_submits_days_later(hall):
    await hall.wait(12 * 60)
    assert "application is saved, Fricis" in await hall.tap(hall["F"], "Confirm and apply")
    assert "Type your student ID" in await hall.tap(hall["G"], "DITF")
    assert "full name" in await hall.tap(hall["H"], "Apply")


async def test_a_typed_yes_still_submits_a_summary(hall):
    assert "application is saved, Fricis" in await hall.say(hall["F"], "yes")


async def test_a_one_field_question_has_its_ten_minutes_from_the_last_update(hall):
    await hall.wait(11)
    assert "over ten minutes ago" in await hall.say(hall["C"], "See you there")
    assert hall.t.entries[3].name == "Centis Liepa"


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
async def test_a_confirmation_asks_afresh_and_then_works(hall, who, label):
    person = hall[who] if len(who) == 1 else getattr(hall, who)
    before = hall.t
    hall.forget_news()
    await hall.tap(person, label)
    assert (hall.t, hall.told().replace(who, "")) == (before, "")
    await hall.tap(person, label)
    assert hall.t != before or "student card" in hall.news(hall["D"])


async def test_draw_now_asks_afresh(hall):
    assert "shut out everyone" in await hall.tap(hall.organiser, "Draw now")
    assert hall.t.draw is None


async def test_a_button_cannot_mean_a_player_who_came_after_the_upgrade(hall):
    await hall.say(hall.referee, "/add Zane Gulbe, BIF")
    press = hall.referee.press_data("1:check_in:6", hall.referee.chat.last)
    await hall.stage.settle()
    assert ("out of date" in press.answer, hall.t.entries[6].checked_in) == (True, False)


async def test_the_desk_still_takes_a_result_in_two_taps_and_undoes_it(unstarted_hall, thaw):
    hall = unstarted_hall
    thaw("format_1/mid_playoff")
    old_desk = hall.referee.chat.pinned[0]
    old_undo = next(button.data for button in old_desk.buttons if "Undo" in button.text)
    old_winner = old_desk.buttons[0]
    await hall.start()
    pair = hall.at_table(int(old_winner.text[0]))
    hall.referee.press_data(old_winner.data, old_desk)
    await hall.stage.settle()
    await hall.tap(hall.referee, "3")
    assert hall.match(pair).winner == number(pair[0])
    press = hall.referee.press_data(old_undo, old_desk)
    await hall.stage.settle()
    assert "nothing to undo" in press.answer


async def test_a_button_means_nothing_to_a_tournament_that_was_made_afterwards(unstarted_hall):
    hall = unstarted_hall
    await hall.start()
    await hall.playing("ABC")
    await hall.say(hall.organiser, "/start")
    press = hall.organiser.press_data("1:pause", hall.organiser.chat.last)
    await hall.stage.settle()
    assert ("out of date" in press.answer, hall.t.is_paused) == (True, False)
