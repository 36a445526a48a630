"""Answers that say no more than is needed, and promise nothing untrue."""


async def test_a_list_of_names_gets_one_line_and_only_those_left_out_are_named(harness):
    await harness.create(faculties=(), ask_student_id=False)
    names = [f"Player {letter * 3}" for letter in "ABCDEFGHIJKLMNOPQR"]
    answer = await harness.say(harness.referee, "/add " + "\n".join(names))
    assert answer == "✅ 18 players are added, as numbers 1 to 18. /players lists them."
    again = await harness.say(harness.referee, "/add Ieva Lapsa\nPlayer BBB\nJuris Koks")
    assert again.splitlines()[1:] == ["Player BBB is already entered, as player 2."]


async def test_withdrawing_after_the_deadline_warns_that_there_is_no_way_back(harness):
    await harness.with_players(2)
    assert "cannot come back" not in await harness.say(harness["A"], "/withdraw")
    await harness.go_to("25 09:00")
    assert "cannot come back by yourself" in await harness.say(harness["A"], "/withdraw")


async def test_a_word_such_as_no_is_not_taken_as_a_name_or_a_value(harness):
    await harness.with_players(1)
    before = harness.t
    for user, steps, word in (
        (harness["K"], ["/apply"], "no"),
        (harness["L"], ["/apply", "Līga Šķēle", "EEF"], "Nē!"),
        (harness["A"], ["/edit", "[Name]"], "Hello"),
        (harness.organiser, ["/add"], "yes"),
        (harness.organiser, ["/settings", "[Venue]"], "No."),
    ):
        await harness.steps(user, *steps)
        asked = harness.bot.store.snapshot.people[user.id].dialogue.answers
        assert "did not take that word" in await harness.say(user, word), word
        assert (harness.t, harness.bot.store.snapshot.people[user.id].dialogue.answers) == (before, asked)


async def test_a_word_that_stands_for_a_button_presses_it(harness):
    await harness.create(prizes="Cake")
    await harness.open_setting("Prizes")
    assert "Cake → Not set" in await harness.say(harness.organiser, "no")
    assert "full name" in await harness.steps(harness["A"], "/apply", "Anna", "back")
    await harness.say(harness["A"], "Cancel")
    assert harness.bot.store.snapshot.people[harness["A"].id].dialogue is None
