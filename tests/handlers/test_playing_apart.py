"""A field apart in the chat. A, B and C are the women."""

from tests.tournaments import letters

CHECK_IN = {"check_in_opens": "2027-03-26T16:00:00"}
EVERYONE_PLAYS = {"format": {"kind": "round_robin"}}


async def playing(harness, women=3, men=4, **values):
    await harness.with_women(women, men, **values)
    await harness.go_to("26 16:30")


def running_in(harness, division):
    return [match for match in harness.t.running.values() if match.division == division]


async def test_the_preview_says_who_plays_apart_and_the_organiser_can_overrule_it_either_way(harness):
    organiser = harness.organiser
    await harness.with_women(3, 4, **CHECK_IN, **EVERYONE_PLAYS)
    assert "3 women applied: they play apart." in await harness.say(organiser, "/draw")
    await harness.go_to("26 16:01")
    for number in range(2, 8):
        await harness.say(harness.referee, f"/checkin {number}")
    assert "2 women came: no field apart, which takes 3." in await harness.say(organiser, "/draw")
    preview = await harness.tap(organiser, "play apart")
    assert "2 women came: they play apart, as an organiser decided." in preview
    assert "1 match a player" in preview
    assert "3 matches a player" in preview
    await harness.say(harness.referee, "/checkin 1")
    assert "3 women came: they play with the others, as" in await harness.tap(organiser, "with the others")
    assert "let “Women” play with the others" in await harness.say(organiser, "/log")
    await harness.restart()
    await harness.go_to("26 16:21")
    assert harness.export["divisions"] == []


async def test_the_preview_says_that_a_swiss_count_leaves_out_the_playoff_in_either_field(harness):
    await harness.with_women(3, 4, format={"kind": "swiss", "rounds": 3, "playoff": 2})
    preview = await harness.say(harness.organiser, "/draw")
    assert "playoff: 2 Swiss matches a player" in preview
    assert "playoff: 3 Swiss matches a player" in preview
    preview = await harness.steps(harness.organiser, "/language lv", "/draw")
    assert "spēles Šveices sistēmā katram: 2" in preview
    assert "spēles Šveices sistēmā katram: 3" in preview


async def test_two_fields_are_played_from_one_desk_each_to_its_own_podium(harness):
    await playing(harness, format={"kind": "swiss", "rounds": 2})
    assert "“Women” play apart" in harness.news(harness["A"])
    assert "play apart" not in harness.news(harness["D"])
    assert "Women · 3 players. Everyone plays everyone." in harness.news(harness.group)
    assert "(Women · Round robin)" in await harness.say(harness.referee, "/tables")
    desk = await harness.say(harness.referee, "/desk")
    assert all(harness.name(x) in desk for x in letters(harness.t.busy_players))
    assert "0 min · Women" in desk
    assert "Swiss" not in await harness.say(harness["A"], "/me")
    assert harness.name("D") not in await harness.say(harness["A"], "/standings women")
    assert "has joined" in await harness.say(harness.referee, "/add Zane Gulbe, BIF, Women")
    assert harness.t.division_of(8).division_name == "Women"
    await harness.restart()

    await harness.play("A>B A>C B>C A>H B>H C>H")
    assert "You finished 1st of 4 in “Women”" in harness.news(harness["A"])
    assert "▸ Women\n🏆 This field has its winners\n🥇 Anna Kalniņa" in harness.news(harness.group)
    assert harness.t.phase == "playing"
    while running := running_in(harness, ""):
        await harness.play(">".join(sorted(letters(running[0].players))))
    closing = harness.news(harness["A"])
    assert "you are the champion" in closing
    assert "▸ Main field\n🥇 Dārta Egle" in closing
    assert all(any(message.file for message in harness[x].chat.from_bot) for x in "ABCD")


async def test_a_swiss_apart_is_shortened_lengthened_and_paired_again_by_its_own_buttons(harness):
    organiser = harness.organiser
    await playing(harness, 6, 6, format={"kind": "swiss", "rounds": 3}, tables=6)
    await harness.steps(organiser, "/shorten", "[Women · 2 Swiss rounds]", "[Yes]")
    assert [own.draw.format.rounds for own in harness.t.divisions] == [3, 2]
    await harness.steps(organiser, "/shorten", "[Women · One more round]", "[Yes]")
    assert [own.draw.format.rounds for own in harness.t.divisions] == [3, 3]

    first_round = [letters(match.players) for match in running_in(harness, "Women")]
    await harness.play(" ".join(map(">".join, first_round)))
    await harness.wait(4)
    men, women = (own.draw.rounds for own in harness.t.divisions)
    winner, loser = first_round[0]
    question = await harness.steps(harness.referee, f"/correct {harness.name(loser)}, {harness.name(winner)}")
    assert "▸ Women\n\nPair round 2 again?" in question
    await harness.tap(harness.referee, "pair it again")
    assert harness.t.divisions[0].draw.rounds == men
    assert harness.t.divisions[1].draw.rounds != women


async def test_a_pair_typed_as_one_name_plays_like_anyone(harness):
    await harness.with_women(3, 3, **EVERYONE_PLAYS)
    await harness.say(harness.referee, "/add Zane Gulbe / Ieva Lapsa, BIF, Women")
    await harness.go_to("26 16:30")
    await harness.play("G>A G>B G>C A>B A>C B>C")
    assert "🥇 Zane Gulbe / Ieva Lapsa" in harness.news(harness.group)


async def test_an_erased_player_of_a_field_apart_still_scores_for_her_faculty(harness):
    await playing(harness, **EVERYONE_PLAYS)
    await harness.play("A>B A>C B>C")
    await harness.steps(harness["A"], "/forgetme", "yes")
    await harness.restart()
    assert (harness.t.entries[1].name, harness.t.entries[1].category) == ("#1", "Women")
    assert harness.export["faculties"][0] == {"name": "BIF", "points": 10}


async def test_a_return_that_reopens_one_field_says_so_first(harness):
    await playing(harness, **EVERYONE_PLAYS)
    await harness.play("A>B A>C")
    await harness.steps(harness.referee, "/withdraw 3", "yes")
    assert "Play would go on" in await harness.tap(harness.referee, "Bring them back")
    assert harness.t.division("Women").podium
