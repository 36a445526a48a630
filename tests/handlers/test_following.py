"""Hearing of the next tournament."""


async def test_only_those_who_ask_hear_of_the_next_tournament_and_only_once(harness):
    await harness.playing("ABC")
    await harness.play("A>B A>C B>C A>B")
    await harness.tap(harness["A"], "Tell me of the next")
    await harness.steps(harness["B"], "[Tell me of the next]", "[Do not write]")
    harness.forget_news()
    await harness.create(name="Next Cup")
    assert harness.told() == "A"
    assert not harness.bot.store.snapshot.people[harness["A"].id].follows


async def test_asking_to_hear_of_a_tournament_that_is_already_announced_shows_it(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    anna, baiba = (harness.note(harness[letter], "Tell me of the next") for letter in "AB")
    next_day = {"draw_at": "2027-03-28T16:20", "starts_at": "2027-03-28T16:30"}
    await harness.create(name="Spring Cup", applications_close="2027-03-27", **next_day)
    assert "already announced:\n\n🎱 Spring Cup" in await anna()
    assert "Welcome back" in await harness.tap(harness["A"], "Apply")
    await harness.steps(harness["A"], "yes", "191REB001", "yes")
    assert "already announced" in await anna()
    assert harness["A"].chat.last.buttons == []
    assert not harness.bot.store.snapshot.people[harness["A"].id].follows
    await harness.go_to("28 09:00")
    assert "its applications have closed.\nI will write to you once" in await baiba()
