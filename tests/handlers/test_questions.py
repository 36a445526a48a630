"""A question takes only the text that was meant for it."""

from tests.tournaments import number

CHECK_IN = {"check_in_opens": "2027-03-26T16:00"}


async def test_another_command_or_ten_minutes_ends_a_one_field_question(harness):
    await harness.with_players(2)
    for meanwhile in ("/me", "/nonsense", "/desk", "eleven minutes"):
        await harness.steps(harness["A"], "/edit", "[Name]")
        await (harness.wait(11) if meanwhile == "eleven minutes" else harness.say(harness["A"], meanwhile))
        await harness.say(harness["A"], "See you there")
        assert harness.t.entries[1].name == "Anna Kalniņa", meanwhile


async def test_the_buttons_of_a_one_field_question_end_with_it(harness):
    await harness.with_players(2)
    await harness.steps(harness["A"], "/edit", "[Faculty]")
    await harness.wait(11)
    assert "question is closed" in await harness.tap(harness["A"], "DITF")


async def test_i_am_here_checks_in_whatever_was_asked(harness):
    await harness.with_players(4, **CHECK_IN)
    await harness.go_to("26 16:01")
    for letter, text in zip("ABCD", ("I am here", "i am here!", "✅ I am here", "esmu klat"), strict=True):
        assert "You are checked in" in await harness.steps(harness[letter], "/edit", "[Name]", text), text
        assert harness.t.entries[number(letter)].name == harness.name(letter)


async def test_other_text_at_a_preview_replaces_nothing_and_asks_what_was_meant(harness):
    await harness.with_players(3)
    await harness.go_to("26 16:21")
    for steps, outcome in (
        (("/announce Pizza at 7",), "Pizza at 7"),
        (("/settings", "[Venue]", "Sports hall"), "→ Sports hall"),
        (("/draw", "[Redraw]", "a slip"), "made again: a slip"),
    ):
        assert "What do you mean" in await harness.steps(harness.organiser, *steps, "ok"), steps
        await harness.say(harness.organiser, "yes")
        assert outcome in harness.news(harness["A"])


async def test_an_announcement_that_waited_too_long_is_shown_again_and_not_lost(harness):
    await harness.with_players(1)
    await harness.say(harness.organiser, "/announce Pizza at 7")
    await harness.wait(11)
    assert ("Pizza at 7" in await harness.say(harness.organiser, "yes"), harness.told()) == (True, "")
    await harness.say(harness.organiser, "yes")
    assert harness.told() == "A"


async def test_a_form_that_is_open_over_the_deadline_is_refused_at_once_and_closed(harness):
    await harness.create()
    for letter in "ABC":
        await harness.say(harness[letter], "/apply")
    await harness.go_to("25 08:00")
    for letter, then in zip("ABC", ("Anna Kalniņa", "/info", "/apply"), strict=True):
        answer = await harness.say(harness[letter], then)
        assert ("Applications closed" in answer, "/3" in answer) == (True, False), then
        assert "did not understand" in await harness.say(harness[letter], "EEF"), then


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


async def test_words_that_together_fit_one_player_are_never_split_without_asking(harness):
    async def check(command, answer):
        before = harness.t
        assert answer in await harness.say(harness.referee, command), command
        await harness.say(harness.referee, "yes")
        assert harness.t == before, command

    await harness.playing("ABC")
    await harness.steps(harness["A"], "/edit", "[Name]", "Anna Egle")  # who was a Kalniņa
    await harness.steps(harness.referee, "/add Ralfs Bērziņš, BIF", "/add Ralfs Kalniņš, BIF")
    for command in ("/noshow Ralfs Kalniņš", "/noshow kalnins ralfs both", "/result Ralfs Kalniņš"):
        await check(command, "name one player: Ralfs Kalniņš")
    await harness.say(harness.referee, "/result 5 4")
    await check("/correct Ralfs Kalniņš", "Which result is wrong?")
    await check("/correct Ralfs Kalniņš 3", "name one player: Ralfs Kalniņš")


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
