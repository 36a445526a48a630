import pytest

from tests.tournaments import number


async def test_a_call_names_the_table_the_opponent_and_who_has_the_first_stroke(hall):
    await hall.playing("ABCD", tables=1)
    first, second = hall.at_table(1)
    assert (
        hall[first].chat.last.text
        == f"🎱 Go to Table 1 now.\nYou play {hall.name(second)} (Group A).\nYou have the first stroke."
    )
    assert f"{hall.name(first)} has the first stroke" in hall[second].chat.last.text
    assert all("you are up next" in hall[letter].chat.last.text for letter in set("ABCD") - {first, second})
    assert f"Table 1: {hall.name(first)} – {hall.name(second)}" in hall.board("🎱 At the tables").text


async def test_a_result_takes_two_taps_in_one_message_and_both_players_get_a_receipt(hall):
    await hall.playing("ABCD", tables=1)
    winner, loser = hall.at_table(1)
    await hall.say(hall.referee, "/result")
    message = hall.referee.chat.last
    await hall.tap(hall.referee, hall.name(winner))
    await hall.tap(hall.referee, "3")
    assert hall.referee.chat.last is message
    assert f"{hall.name(winner)} beat {hall.name(loser)} (3 discs left)" in message.text
    assert "You get 2 points" in hall.news(hall[winner])
    assert "You get 1 point," in hall.news(hall[loser])
    assert set(hall.at_table(1)) == set("ABCD") - {winner, loser}


async def test_penalty_discs_and_uncounted_discs_can_be_tapped(hall):
    await hall.playing("ABCD")
    for table, taps, discs in ((1, ["9 or more", "12"], 12), (2, ["Not counted"], None)):
        pair = hall.at_table(table)
        await hall.say(hall.referee, "/result")
        for label in (hall.name(pair[0]), *taps):
            await hall.tap(hall.referee, label)
        assert hall.match(pair).result.outcome.discs == discs


async def test_a_group_of_four_on_three_tables_has_two_matches_and_every_freed_table_is_filled(hall):
    await hall.playing("ABCD", tables=3)
    assert sorted(hall.at_table(1) + hall.at_table(2)) == list("ABCD")
    assert hall.at_table(3) is None


async def test_one_table_can_finish_three_matches_while_another_plays_one(hall):
    await hall.playing("ABCD", "EFGH", "IJKL", tables=2)
    slow, seen = hall.at_table(2), set()
    for _ in range(3):
        seen.add(hall.at_table(1))
        await hall.play(">".join(hall.at_table(1)))
    assert (len(seen), hall.at_table(2)) == (3, slow)
    assert hall.at_table(1) not in {*seen, None}


@pytest.mark.parametrize(
    "text", ["1 2 3", "#1, #2, 3", "anna OZOLA 3", "Anna Kalnina Baiba Ozola 3", "kalniņa 2 3"]
)
async def test_players_are_typed_by_number_or_part_of_the_name_for_any_unplayed_match(hall, text):
    await hall.playing("ABCD", tables=1)
    assert "Anna Kalniņa beat Baiba Ozola (3 discs left)" in await hall.say(hall.referee, f"/result {text}")


async def test_what_cannot_be_a_result_is_refused_with_its_cause(hall):
    await hall.playing("ABC", "DEF")
    before = hall.t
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
        assert cause in await hall.say(hall.referee, f"/result {text}"), text
    assert list(hall.t.matches()) == list(before.matches())


async def test_namesakes_are_told_apart_and_a_command_that_names_them_asks_which(hall):
    await hall.playing("ABCD")
    await hall.say(hall.referee, "/add Anna Kalniņa, EEF")
    assert "more than one player" in await hall.say(hall.referee, "/result anna baiba")
    assert not any(match.result for match in hall.t.matches())
    assert "Anna Kalniņa (#5, EEF) beat Baiba" in await hall.tap(hall.referee, "#5 Anna Kalniņa (EEF)")
    assert "Which do you mean?" in await hall.say(hall.referee, "/withdraw anna")


async def test_the_second_of_two_referees_learns_who_entered_what(hall):
    await hall.playing("ABCD")
    await hall.play("A>B:3")
    hall.forget_news()
    same = await hall.say(hall.other_referee, "/result 1 2")
    assert "Already entered by Rita at 16:30" in same
    assert (hall.other_referee.chat.last.buttons, hall.told()) == ([], "")
    assert "Correct it?" in await hall.say(hall.other_referee, "/result 2 1")
    assert hall.match("AB").winner == 1
    await hall.say(hall.other_referee, "yes")
    assert (hall.match("AB").winner, hall.told()) == (2, "AB")


async def test_a_repeated_group_result_does_not_decide_the_final(hall):
    await hall.playing("ABC")
    await hall.play("A>C B>C A>B")
    assert "that result again, or their next match?" in await hall.say(hall.referee, "/result 1 2")
    assert hall.t.podium is None
    await hall.tap(hall.referee, "Final")
    assert hall.t.podium == (1, 2, 3)


async def test_a_second_meeting_needs_no_confirming_once_either_has_played_since(hall):
    await hall.playing("ABC")
    await hall.play("A>B A>C B>C")
    await hall.say(hall.referee, "/result 2 1")
    assert hall.t.podium == (2, 1, 3)


async def test_a_late_tap_belongs_to_its_own_match(hall):
    await hall.playing("ABCD", tables=1)
    pair = hall.at_table(1)
    await hall.say(hall.other_referee, "/result")
    await hall.tap(hall.other_referee, hall.name(pair[1]))
    await hall.play(">".join(pair))
    following = hall.at_table(1)
    assert "Already entered by Rita" in await hall.tap(hall.other_referee, "2")
    assert (hall.at_table(1), hall.match(pair).winner) == (following, number(pair[0]))


async def test_an_edited_or_forwarded_result_has_no_effect(hall):
    await hall.playing("ABCD")
    message = hall.referee.send("/result 1 2")
    await hall.stage.settle()
    hall.referee.edit(message, "/result 3 4")
    await hall.stage.settle()
    assert "/correct" in hall.news(hall.referee)
    assert "forwarded" in await hall.say(hall.referee, "/result 3 4", forwarded=True)
    assert hall.match("CD").result is None


async def test_a_referee_may_play_and_the_log_marks_their_own_matches(hall):
    await hall.playing("ABCD")
    await hall.say(hall.organiser, "/staff")
    link = (await hall.tap(hall.organiser, "Invite a referee")).split()[-1]
    hall["A"].open_link(link)
    await hall.say(hall["A"], "/result 1 2")
    await hall.say(hall["A"], "/result 3 4")
    log = (await hall.say(hall.referee, "/log")).splitlines()
    assert "· Anna · entered Group A: Centis" in log[1]
    assert "· Anna (own match) · entered Group A: Anna" in log[2]


async def test_no_shows_are_typed_or_tapped_and_a_second_one_asks_about_withdrawal(hall):
    await hall.playing("ABCD")
    await hall.say(hall.referee, "/noshow")
    await hall.tap(hall.referee, "Dārta")
    await hall.tap(hall.referee, "Yes, no-show")
    assert "You get 0 points" in hall.news(hall["D"])
    rival = next(letter for letter in "ABC" if not hall.match("D" + letter).result)
    assert "Dārta Egle has missed more than one match" in await hall.say(
        hall.referee, f"/noshow darta {number(rival)} both"
    )
    assert hall.match("D" + rival).winner is None
    assert hall.t.entries[4].is_active
    await hall.say(hall.referee, "yes")
    assert not hall.t.entries[4].is_active


async def test_a_result_can_be_given_in_the_group_chat(hall):
    await hall.playing("ABCD")
    assert "Anna Kalniņa beat" in await hall.say(hall.referee, "/result@novuss_bot 1 2", hall.group)


async def test_players_in_a_circle_can_each_read_why_they_stand_where_they_do(hall):
    await hall.playing("ABCD")
    await hall.play("A>B:1 B>C:5 C>A:2 A>D B>D C>D")
    why = "decided by disc difference between the level players"
    assert all(why in hall.news(hall[letter]) for letter in "ABC")
    standings = await hall.say(hall["A"], "/standings a")
    assert why in standings
    rows = standings.splitlines()[5:9]
    assert [(row.split()[1], row.split()[-1]) for row in rows] == [
        ("Baiba", "5a"),
        ("Anna", "5a"),
        ("Centis", "5a"),
        ("Dārta", "3"),
    ]
    assert max(map(len, rows)) <= 25


async def test_deciders_are_called_and_entered_like_any_match(hall):
    await hall.playing("ABC", tie_break="deciders")
    await hall.play("A>B B>C C>A")
    assert "only a decider can settle" in hall.news(hall["A"])
    for _ in range(2):
        (pair,) = [hall.at_table(table) for table in hall.t.running]
        assert "Group A decider" in hall[pair[0]].chat.last.text
        await hall.play(">".join(pair))
    assert {row["decided_by"] for row in hall.export["groups"][0]["standings"]} == {"decider"}


async def test_on_one_table_the_order_is_semi_finals_third_place_final(hall):
    await hall.playing("ABC", "DEF", tables=1)
    await hall.play_groups()
    stages = []
    while hall.t.running:
        stages.append(hall.t.running[1].stage)
        await hall.play(">".join(sorted(hall.at_table(1))))
    assert stages == ["playoff", "playoff", "bronze", "final"]
    assert "🥇 Anna Kalniņa · BIF\n🥈 Baiba Ozola · EEF\n🥉 Dārta Egle · BIF" in hall.news(hall.group)
    assert hall.t.seeds.lots in hall.group.transcript()


async def test_a_name_and_a_small_number_are_not_taken_for_a_pair_that_is_not_at_the_table(hall):
    await hall.playing("ABCD")
    other = next(letter for letter in "BC" if not hall.match("A" + letter).is_running)
    assert "Is that what you mean?" in await hall.say(hall.referee, f"/result Anna {number(other)}")
    assert hall.match("A" + other).result is None
    await hall.say(hall.referee, "yes")
    assert hall.match("A" + other).winner == 1
