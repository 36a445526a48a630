"""A question takes only the text that was meant for it."""

import pytest

CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


@pytest.mark.parametrize("meanwhile", ["/me", "/nonsense", "/desk", "eleven minutes"])
async def test_another_command_or_ten_minutes_ends_a_one_field_question(hall, meanwhile):
    await hall.with_players(2)
    await hall.steps(hall["A"], "/edit", "[Name]")
    await (hall.wait(11) if meanwhile == "eleven minutes" else hall.say(hall["A"], meanwhile))
    await hall.say(hall["A"], "See you there")
    assert hall.t.entries[1].name == "Anna Kalniņa"


async def test_the_buttons_of_a_one_field_question_end_with_it(hall):
    await hall.with_players(2)
    await hall.steps(hall["A"], "/edit", "[Faculty]")
    await hall.wait(11)
    assert "question is closed" in await hall.tap(hall["A"], "DITF")


@pytest.mark.parametrize("text", ["I am here", "i am here!", "✅ I am here", "esmu klat"])
async def test_i_am_here_checks_in_whatever_was_asked(hall, text):
    await hall.with_players(2, **CHECK_IN)
    await hall.go_to("26 16:01")
    assert "You are checked in" in await hall.steps(hall["A"], "/edit", "[Name]", text)
    assert hall.t.entries[1].name == "Anna Kalniņa"


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [
        (("/announce Pizza at 7",), "Pizza at 7"),
        (("/settings", "[Venue]", "Sports hall"), "→ Sports hall"),
        (("/draw", "[Redraw]", "a slip"), "made again: a slip"),
    ],
)
async def test_other_text_at_a_preview_replaces_nothing_and_asks_what_was_meant(hall, steps, outcome):
    await hall.with_players(3)
    await hall.go_to("26 16:21")
    assert "What do you mean" in await hall.steps(hall.organiser, *steps, "ok")
    await hall.say(hall.organiser, "yes")
    assert outcome in hall.news(hall["A"])


async def test_an_announcement_that_waited_too_long_is_shown_again_and_not_lost(hall):
    await hall.with_players(1)
    await hall.say(hall.organiser, "/announce Pizza at 7")
    await hall.wait(11)
    assert ("Pizza at 7" in await hall.say(hall.organiser, "yes"), hall.told()) == (True, "")
    await hall.say(hall.organiser, "yes")
    assert hall.told() == "A"


@pytest.mark.parametrize("then", ["Anna Kalniņa", "/info", "/apply"])
async def test_a_form_that_is_open_over_the_deadline_is_refused_at_once_and_closed(hall, then):
    await hall.create()
    await hall.say(hall["A"], "/apply")
    await hall.go_to("25 08:00")
    answer = await hall.say(hall["A"], then)
    assert ("Applications closed" in answer, "/3" in answer) == (True, False)
    assert "did not understand" in await hall.say(hall["A"], "EEF")


async def test_add_is_refused_at_once_when_nobody_can_join(hall):
    await hall.playing("ABC")
    await hall.play("A>B A>C")
    await hall.say(hall.other_referee, "/add")
    await hall.play("B>C")
    assert "playoff has begun" in await hall.say(hall.other_referee, "Zane Gulbe")
    assert "did not understand" in await hall.say(hall.other_referee, "Zane Gulbe")
    assert "playoff has begun" in await hall.say(hall.other_referee, "/add")


async def test_an_old_cancel_button_does_not_drop_a_later_question(hall):
    await hall.create()
    await hall.say(hall["A"], "/apply")
    cancel = hall.note(hall["A"], "Cancel")
    await hall.say(hall["A"], "Anna Kalniņa")
    await cancel()
    assert "student ID" in await hall.tap(hall["A"], "EEF")


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("/correct Ralfs Kalniņš", "Which result is wrong?"),
        ("/correct Ralfs Kalniņš 3", "name one player: Ralfs Kalniņš"),
        ("/noshow Ralfs Kalniņš", "name one player: Ralfs Kalniņš"),
        ("/noshow kalnins ralfs both", "name one player: Ralfs Kalniņš"),
        ("/result Ralfs Kalniņš", "name one player: Ralfs Kalniņš"),
    ],
)
async def test_words_that_together_fit_one_player_are_never_split_without_asking(hall, command, answer):
    await hall.playing("ABC")
    await hall.steps(hall["A"], "/edit", "[Name]", "Anna Egle")  # who was a Kalniņa
    await hall.steps(hall.referee, "/add Ralfs Bērziņš, BIF", "/add Ralfs Kalniņš, BIF")
    if "correct" in command:
        await hall.say(hall.referee, "/result 5 4")
    before = hall.t
    assert answer in await hall.say(hall.referee, command)
    await hall.say(hall.referee, "yes")
    assert hall.t == before


async def test_a_question_that_is_answered_by_typing_loses_its_buttons(hall):
    await hall.create()
    await hall.apply(hall["A"], "Anna", "191REB001", confirm=False)
    await hall.steps(hall["B"], "/apply", "Baiba Ozola", "EEF", "191REB002", "yes", "/withdraw", "/cancel")
    await hall.steps(hall.organiser, "/settings", "[Venue]", "Hall", "yes")
    assert [button.text for message in hall["B"].chat.from_bot for button in message.buttons] == []
    assert [b.text for m in hall.organiser.chat.from_bot[-3:] for b in m.buttons] == ["All settings"]
    assert hall["A"].chat.last.buttons
