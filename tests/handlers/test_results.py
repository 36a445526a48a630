from handlers.results import notices
from tests.tournaments import number
from tournament.formats.knockout import KNOCKOUT
from tournament.match import Outcome


async def test_a_call_names_the_table_the_opponent_and_who_has_the_first_stroke(harness):
    await harness.playing("ABCD", tables=1)
    first, second = harness.at_table(1)
    assert (
        harness[first].chat.last.text
        == f"🎱 Go to Table 1 now.\nYou play {harness.name(second)} (Group A).\nYou have the first stroke."
    )
    assert f"{harness.name(first)} has the first stroke" in harness[second].chat.last.text
    assert all(
        "you are up next" in harness[letter].chat.last.text for letter in set("ABCD") - {first, second}
    )
    assert (
        f"Table 1: {harness.name(first)} – {harness.name(second)}" in harness.board("🎱 At the tables").text
    )


async def test_a_result_takes_two_taps_in_one_message_and_both_players_get_a_receipt(harness):
    await harness.playing("ABCD", tables=1)
    winner, loser = harness.at_table(1)
    await harness.say(harness.referee, "/result")
    message = harness.referee.chat.last
    await harness.tap(harness.referee, harness.name(winner))
    await harness.tap(harness.referee, "3")
    assert harness.referee.chat.last is message
    assert f"{harness.name(winner)} beat {harness.name(loser)} (3 discs left)" in message.text
    assert "You get 2 points" in harness.news(harness[winner])
    assert "You get 1 point," in harness.news(harness[loser])
    assert set(harness.at_table(1)) == set("ABCD") - {winner, loser}


async def test_penalty_discs_and_uncounted_discs_can_be_tapped(harness):
    await harness.playing("ABCD")
    for table, taps, discs in ((1, ["9 or more", "12"], 12), (2, ["Not counted"], None)):
        pair = harness.at_table(table)
        await harness.say(harness.referee, "/result")
        for label in (harness.name(pair[0]), *taps):
            await harness.tap(harness.referee, label)
        assert harness.match(pair).result.outcome.discs == discs


async def test_players_are_typed_by_number_or_part_of_the_name_for_any_unplayed_match(harness):
    await harness.playing("ABCD", tables=1)
    for text in ("1 2 3", "#1, #2, 3", "anna OZOLA 3", "Anna Kalnina Baiba Ozola 3", "kalniņa 2 3"):
        assert harness.match("AB").result is None
        answer = await harness.say(harness.referee, f"/result {text}")
        assert "Anna Kalniņa beat Baiba Ozola (3 discs left)" in answer, text
        await harness.say(harness.referee, "/undo")


async def test_what_cannot_be_a_result_is_refused_with_its_cause(harness):
    await harness.playing("ABC", "DEF")
    before = harness.t
    for text, cause in {
        "1": "Name the winner, then the loser",
        "1 1": "twice",
        "1 4": "no match against each other",
        "1 99": "No player fits “99”",
        "anna zzz": "No player fits “zzz”",
        "1 2 0": "1 to 16 discs",
        "1 2 17": "1 to 16 discs",
        "1 2 -3": "1 to 16 discs",
        "1 2 ³³³": "1 to 16 discs",
        "x " * 1000: "No player fits",
    }.items():
        assert cause in await harness.say(harness.referee, f"/result {text}"), text
    assert list(harness.t.matches()) == list(before.matches())


async def test_namesakes_are_told_apart_and_a_command_that_names_them_asks_which(harness):
    await harness.playing("ABCD")
    await harness.say(harness.referee, "/add Anna Kalniņa, EEF")
    assert "more than one player" in await harness.say(harness.referee, "/result anna baiba")
    assert not any(match.result for match in harness.t.matches())
    assert "Anna Kalniņa (#5, EEF) beat Baiba" in await harness.tap(harness.referee, "#5 Anna Kalniņa (EEF)")
    assert "Which do you mean?" in await harness.say(harness.referee, "/withdraw anna")


async def test_the_second_of_two_referees_learns_who_entered_what(harness):
    await harness.playing("ABCD")
    await harness.play("A>B:3")
    harness.forget_news()
    same = await harness.say(harness.other_referee, "/result 1 2")
    assert "Already entered by Rita at 16:30" in same
    assert (harness.other_referee.chat.last.buttons, harness.told()) == ([], "")
    assert "Correct it?" in await harness.say(harness.other_referee, "/result 2 1")
    assert harness.match("AB").winner == 1
    await harness.say(harness.other_referee, "yes")
    assert (harness.match("AB").winner, harness.told()) == (2, "AB")


async def test_a_repeated_group_result_does_not_decide_the_final(harness):
    await harness.playing("ABC")
    await harness.play("A>C B>C A>B")
    assert "that result again, or their next match?" in await harness.say(harness.referee, "/result 1 2")
    assert harness.t.podium is None
    await harness.tap(harness.referee, "Final")
    assert harness.t.podium == (1, 2, 3)


async def test_a_second_meeting_needs_no_confirming_once_either_has_played_since(harness):
    await harness.playing("AC", "BD")
    await harness.play("A>C B>D A>D C>B")
    await harness.say(harness.referee, "/result 3 1")
    assert (harness.match("AC").stage, harness.match("AC").winner) == ("final", 3)


async def test_a_late_tap_belongs_to_its_own_match(harness):
    await harness.playing("ABCD", tables=1)
    pair = harness.at_table(1)
    await harness.say(harness.other_referee, "/result")
    await harness.tap(harness.other_referee, harness.name(pair[1]))
    await harness.play(">".join(pair))
    following = harness.at_table(1)
    assert "Already entered by Rita" in await harness.tap(harness.other_referee, "2")
    assert (harness.at_table(1), harness.match(pair).winner) == (following, number(pair[0]))


async def test_an_edited_or_forwarded_result_has_no_effect(harness):
    await harness.playing("ABCD")
    message = harness.referee.send("/result 1 2")
    await harness.stage.settle()
    harness.referee.edit(message, "/result 3 4")
    await harness.stage.settle()
    assert "/correct" in harness.news(harness.referee)
    assert "forwarded" in await harness.say(harness.referee, "/result 3 4", forwarded=True)
    assert harness.match("CD").result is None


async def test_a_referee_may_play_and_the_log_marks_their_own_matches(harness):
    await harness.playing("ABCD")
    await harness.say(harness.organiser, "/staff")
    link = (await harness.tap(harness.organiser, "Invite a referee")).split()[-1]
    harness["A"].open_link(link)
    await harness.say(harness["A"], "/result 1 2")
    await harness.say(harness["A"], "/result 3 4")
    log = (await harness.say(harness.referee, "/log")).splitlines()
    assert "· Anna · entered Group A: Centis" in log[1]
    assert "· Anna (own match) · entered Group A: Anna" in log[2]


async def test_no_shows_are_typed_or_tapped_and_a_second_one_asks_about_withdrawal(harness):
    await harness.playing("ABCD")
    await harness.say(harness.referee, "/noshow")
    await harness.tap(harness.referee, "Dārta")
    await harness.tap(harness.referee, "Yes, no-show")
    assert "You get 0 points" in harness.news(harness["D"])
    rival = next(letter for letter in "ABC" if not harness.match("D" + letter).result)
    assert "Dārta Egle has missed more than one match" in await harness.say(
        harness.referee, f"/noshow darta {number(rival)} both"
    )
    assert harness.match("D" + rival).winner is None
    assert harness.t.entries[4].is_active
    await harness.say(harness.referee, "yes")
    assert not harness.t.entries[4].is_active


async def test_a_result_can_be_given_in_the_group_chat(harness):
    await harness.playing("ABCD")
    assert "Anna Kalniņa beat" in await harness.say(harness.referee, "/result@novuss_bot 1 2", harness.group)


async def test_players_in_a_circle_can_each_read_why_they_stand_where_they_do(harness):
    await harness.playing("ABCD")
    await harness.play("A>B:1 B>C:5 C>A:2 A>D B>D C>D")
    why = "decided by disc difference between the level players"
    assert all(why in harness.news(harness[letter]) for letter in "ABC")
    standings = await harness.say(harness["A"], "/standings a")
    assert why in standings
    rows = standings.splitlines()[5:9]
    assert [(row.split()[1], row.split()[-1]) for row in rows] == [
        ("Baiba", "5"),
        ("Anna", "5"),
        ("Centis", "5"),
        ("Dārta", "3"),
    ]
    assert max(map(len, rows)) <= 25


async def test_deciders_are_called_and_entered_like_any_match(harness):
    await harness.playing("ABC", tie_break="deciders")
    await harness.play("A>B B>C C>A")
    assert "only a decider can settle" in harness.news(harness["A"])
    for _ in range(2):
        (pair,) = [harness.at_table(table) for table in harness.t.running]
        assert "Group A decider" in harness[pair[0]].chat.last.text
        await harness.play(">".join(pair))
    assert {row["decided_by"] for row in harness.export["groups"][0]["standings"]} == {"decider"}


async def test_a_name_and_a_small_number_are_not_taken_for_a_pair_that_is_not_at_the_table(harness):
    await harness.playing("ABCD")
    other = next(letter for letter in "BC" if not harness.match("A" + letter).is_running)
    assert "Is that what you mean?" in await harness.say(harness.referee, f"/result Anna {number(other)}")
    assert harness.match("A" + other).result is None
    await harness.say(harness.referee, "yes")
    assert harness.match("A" + other).winner == 1


async def test_the_example_is_in_the_unit_of_the_match_at_hand(harness):
    await harness.playing("AB", "CD", sets={"first_stage": 1, "playoff": 3})
    assert "/result 12 7 3:" not in await harness.say(harness.referee, "/result 1")
    await harness.play_groups()
    assert "/result 12 7 3:1" in await harness.say(harness.referee, "/result 1")


async def test_a_knock_out_with_sets_teaches_a_score_and_takes_it_with_a_dash_or_a_slash(harness):
    await harness.drawn_in(KNOCKOUT, 4, sets={"playoff": 5})
    for text in ("/result 1", "/result 4 - 1", "/result 4/1", "/result 1 4 3.1", "/result Anna Dārta 3 1"):
        assert "/result 12 7 3:1" in await harness.say(harness.referee, text)
    assert not harness.match("AD").result
    await harness.steps(harness.referee, "/result 1 4 3 - 1", "/result Baiba Centis 2/3")
    assert [harness.match(pair).result.outcome for pair in ("AD", "BC")] == [
        Outcome(1, sets=(3, 1)),
        Outcome(3, sets=(3, 2)),
    ]


async def test_a_notice_that_cannot_be_worded_does_not_undo_the_result(harness, monkeypatch):
    await harness.playing("AB", "CD")
    harness.expects_trouble = True
    monkeypatch.setattr(notices, "tie_words", lambda scene, _: scene.html("no-such-message"))
    await harness.play("A>B")
    assert harness.match("AB").winner == 1
    assert "could not word" in harness.news(harness.organiser)
