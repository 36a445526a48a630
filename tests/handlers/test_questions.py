"""A question takes only the text that was meant for it."""

import pytest

CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


@pytest.mark.parametrize("meanwhile", ["/me", "/nonsense", "/desk", "eleven minutes"])
async def test_another_command_or_ten_minutes_ends_a_one_field_question(harness, meanwhile):
    await harness.with_players(2)
    await harness.steps(harness["A"], "/edit", "[Name]")
    await (harness.wait(11) if meanwhile == "eleven minutes" else harness.say(harness["A"], meanwhile))
    await harness.say(harness["A"], "See you there")
    assert harness.t.entries[1].name == "Anna Kalniņa"


async def test_the_buttons_of_a_one_field_question_end_with_it(harness):
    await harness.with_players(2)
    await harness.steps(harness["A"], "/edit", "[Faculty]")
    await harness.wait(11)
    assert "question is closed" in await harness.tap(harness["A"], "DITF")


@pytest.mark.parametrize("text", ["I am here", "i am here!", "✅ I am here", "esmu klat"])
async def test_i_am_here_checks_in_whatever_was_asked(harness, text):
    await harness.with_players(2, **CHECK_IN)
    await harness.go_to("26 16:01")
    assert "You are checked in" in await harness.steps(harness["A"], "/edit", "[Name]", text)
    assert harness.t.entries[1].name == "Anna Kalniņa"


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [
        (("/announce Pizza at 7",), "Pizza at 7"),
        (("/settings", "[Venue]", "Sports hall"), "→ Sports hall"),
        (("/draw", "[Redraw]", "a slip"), "made again: a slip"),
    ],
)
async def test_other_text_at_a_preview_replaces_nothing_and_asks_what_was_meant(harness, steps, outcome):
    await harness.with_players(3)
    await harness.go_to("26 16:21")
    assert "What do you mean" in await harness.steps(harness.organiser, *steps, "ok")
    await harness.say(harness.organiser, "yes")
    assert outcome in harness.news(harness["A"])


async def test_an_announcement_that_waited_too_long_is_shown_again_and_not_lost(harness):
    await harness.with_players(1)
    await harness.say(harness.organiser, "/announce Pizza at 7")
    await harness.wait(11)
    assert ("Pizza at 7" in await harness.say(harness.organiser, "yes"), harness.told()) == (True, "")
    await harness.say(harness.organiser, "yes")
    assert harness.told() == "A"


@pytest.mark.parametrize("then", ["Anna Kalniņa", "/info", "/apply"])
async def test_a_form_that_is_open_over_the_deadline_is_refused_at_once_and_closed(harness, then):
    await harness.create()
    await harness.say(harness["A"], "/apply")
    await harness.go_to("25 08:00")
    answer = await harness.say(harness["A"], then)
    assert ("Applications closed" in answer, "/3" in answer) == (True, False)
    assert "did not understand" in await harness.say(harness["A"], "EEF")


async def test_add_is_refused_at_once_when_nobody_can_join(harness):
    await harness.playing("ABC")
    await harness.play("A>B A>C")
    await harness.say(harness.other_referee, "/add")
    await harness.play("B>C")
    assert "playoff has begun" in await harness.say(harness.other_referee, "Zane Gulbe")
    assert "did not understand" in await harness.say(harness.other_referee, "Zane Gulbe")
    assert "playoff has begun" in await harness.say(harness.other_referee, "/add")


async def test_an_old_cancel_button_does_not_drop_a_later_question(harness):
    await harness.create()
    await harness.say(harness["A"], "/apply")
    cancel = harness.note(harness["A"], "Cancel")
    await harness.say(harness["A"], "Anna Kalniņa")
    await cancel()
    assert "student ID" in await harness.tap(harness["A"], "EEF")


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
async def test_words_that_together_fit_one_player_are_never_split_without_asking(harness, command, answer):
    await harness.playing("ABC")
    await harness.steps(harness["A"], "/edit", "[Name]", "Anna Egle")  # who was a Kalniņa
    await harness.steps(harness.referee, "/add Ralfs Bērziņš, BIF", "/add Ralfs Kalniņš, BIF")
    if "correct" in command:
        await harness.say(harness.referee, "/result 5 4")
    before = harness.t
    assert answer in await harness.say(harness.referee, command)
    await harness.say(harness.referee, "yes")
    assert harness.t == before


async def test_a_question_that_is_answered_by_typing_loses_its_buttons(harness):
    await harness.create()
    await harness.apply(harness["A"], "Anna", "191REB001", confirm=False)
    await harness.steps(
        harness["B"], "/apply", "Baiba Ozola", "EEF", "191REB002", "yes", "/withdraw", "/cancel"
    )
    await harness.steps(harness.organiser, "/settings", "[Venue]", "Hall", "yes")
    assert [button.text for message in harness["B"].chat.from_bot for button in message.buttons] == []
    assert [b.text for m in harness.organiser.chat.from_bot[-3:] for b in m.buttons] == ["All settings"]
    assert harness["A"].chat.last.buttons
