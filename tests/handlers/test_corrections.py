import re

from tests.tournaments import letters
from tournament.formats.plan import Format, FormatKind


async def finished(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    await harness.play("A>E D>B A>D B>E")
    harness.forget_news()


def files(user):
    return [message.file for message in user.chat.from_bot if message.file]


async def test_after_an_undo_only_the_last_result_counts_and_the_log_has_all_three(harness):
    await harness.playing("ABCD")
    for command, news in (("/result 1 2", "You get"), ("/undo", "taken back"), ("/result 2 1", "You get")):
        await harness.say(harness.referee, command)
        assert all(news in harness.news(harness[letter]) for letter in "AB")
    assert harness.match("AB").winner == 2
    log = (await harness.say(harness.other_referee, "/log")).splitlines()[1:4]
    assert [line.split(" · ")[2][:24] for line in log] == [
        "entered Group A: Baiba O",
        "took back Group A: Anna ",
        "entered Group A: Anna Ka",
    ]


async def test_undo_takes_only_ones_own_last_entry_and_only_once(harness):
    await harness.playing("ABCD")
    await harness.play("A>B C>D")
    assert "nothing to undo" in await harness.say(harness.other_referee, "/undo")
    await harness.tap(harness.referee, "Undo")
    assert "nothing to undo" in await harness.say(harness.referee, "/undo")
    assert (harness.match("AB").winner, harness.match("CD").result) == (1, None)


async def test_undoing_a_correction_brings_the_first_result_back(harness):
    await harness.playing("ABCD")
    await harness.play("A>B:2")
    await harness.say(harness.other_referee, "/correct 2 1")
    await harness.say(harness.other_referee, "/undo")
    assert (harness.match("AB").winner, harness.match("AB").result.outcome.discs) == (1, 2)


async def test_a_result_is_corrected_or_struck_out_by_buttons_alone(harness):
    await harness.playing("ABCD")
    await harness.play("A>B")
    await harness.say(harness.other_referee, "/correct")
    for label in ("Anna Kalniņa beat", "Baiba Ozola", "4"):
        await harness.tap(harness.other_referee, label)
    assert (harness.match("AB").winner, harness.match("AB").result.outcome.discs) == (2, 4)
    await harness.say(harness.other_referee, "/correct Anna Kalniņa")
    for label in ("Baiba Ozola beat", "Not played yet"):
        await harness.tap(harness.other_referee, label)
    assert harness.match("AB").result is None


async def test_the_bracket_follows_a_corrected_group_result_and_only_those_affected_are_told(harness):
    await harness.playing("ABC", "DEF")
    await harness.say(harness.referee, "/pause")
    await harness.play_groups()
    harness.forget_news()
    await harness.say(harness.referee, "/correct 3 2")
    assert harness.told() == "BCD"
    assert "Dārta Egle – Centis Liepa" in harness.board("Playoff").text


async def test_correcting_a_semi_final_after_the_final_shows_what_falls_and_calls_it_afresh(harness):
    await finished(harness)
    preview = await harness.say(harness.referee, "/correct 5 1")
    assert all(
        text in preview
        for text in ("void 2 later matches", "Final: Anna Kalniņa beat", "Third-place match: Baiba")
    )
    assert (harness.t.podium, harness.told()) == ((1, 4, 2), "")
    await harness.tap(harness.referee, "go ahead")
    assert sorted("".join(sorted(harness.at_table(table))) for table in harness.t.running) == ["AB", "DE"]
    assert (harness.told(), "no longer stand" in harness.news(harness.group)) == ("ABCDEF", True)
    await harness.play("A>B E>D")
    assert "after a correction\n🥇 Emīls Zariņš" in harness.news(harness.group)


async def test_a_confirmation_covers_only_what_was_shown(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    await harness.play("A>E D>B")
    await harness.say(harness.other_referee, "/correct 5 1")
    await harness.play("B>E")
    assert "Third-place match: Baiba Ozola beat" in await harness.tap(harness.other_referee, "go ahead")
    assert harness.match("AE").winner == 1


async def test_a_pair_with_two_results_is_asked_which_match_is_meant(harness):
    await harness.playing("AC", "BD")
    await harness.play("A>C B>D A>D C>B A>C")
    assert "Which match?" in await harness.say(harness.referee, "/correct 3 1")
    await harness.tap(harness.referee, "Final")
    assert [match.winner for match in harness.t.matches_of(1) if 3 in match.players] == [1, 3]


async def test_diplomas_go_to_winners_and_organisers_and_again_when_the_podium_changes(harness):
    await finished(harness)
    assert [len(files(harness[letter])) for letter in "ADBE"] == [1, 1, 1, 0]
    assert [file.name.rpartition("-")[2] for file in files(harness.organiser)] == [
        "diplomas.pdf",
        "protocol.pdf",
    ]
    assert [message.file.is_photo for message in harness.group.from_bot if message.file] == [True, False]
    await harness.say(harness.referee, "/correct 1 4 5")
    assert len(files(harness.organiser)) == 2
    await harness.say(harness.referee, "/correct 5 2")
    assert (len(files(harness["E"])), len(files(harness.organiser))) == (1, 4)


async def test_a_correction_that_only_leaves_the_discs_out_keeps_their_count(harness):
    await harness.playing("ABCD")
    await harness.play("A>B:3")
    assert "nothing has changed" in await harness.say(harness.referee, "/correct 1 2")
    assert harness.match("AB").result.outcome.discs == 3


async def test_after_an_undo_at_the_desk_the_right_result_is_two_taps_away(harness):
    await harness.playing("ABCD", tables=1)
    wrong, right = harness.at_table(1)
    await harness.say(harness.referee, "/desk")
    for label in (harness.name(wrong), "3", "Undo my last entry", harness.name(right), "3"):
        await harness.tap(harness.referee, label)
    assert letters([harness.match(wrong + right).winner]) == right
    assert harness.referee.chat.last.text.startswith("📋")


async def test_an_undo_puts_the_match_back_on_its_table_and_the_pair_just_called_goes_first(harness):
    await harness.playing("ABCD", "EFGH", tables=2)
    await harness.wait(5)
    real, called_at = harness.at_table(1), harness.t.running[1].call.at
    await harness.steps(harness.referee, "/desk", f"[{harness.name(real[0])}]", "[3]")
    too_early = harness.at_table(1)
    harness.forget_news()
    await harness.tap(harness.referee, "Undo my last entry")
    assert (harness.at_table(1), harness.t.running[1].call.at) == (real, called_at)
    assert f"1 · {harness.name(real[0])}" in [
        button.text for button in harness.referee.chat.pinned[0].buttons
    ]
    assert all("came too early" in harness.news(harness[letter]) for letter in too_early)
    await harness.play(">".join(harness.at_table(2)))
    assert harness.at_table(2) == too_early


async def test_an_undo_also_takes_back_a_call_that_its_players_got_elsewhere(harness):
    await harness.playing("ABCD")
    real = harness.at_table(2)
    await harness.play(f"{'>'.join(harness.at_table(1))} {'>'.join(real)}")
    assert len(harness.t.running) == 2
    await harness.say(harness.referee, "/undo")
    assert [harness.at_table(table) for table in harness.t.running] == [real]


async def test_a_late_undo_stops_no_set_unless_the_referee_says_that_the_pair_is_still_playing(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    real = harness.at_table(1)
    await harness.play(">".join(real))
    following = harness.at_table(1)
    await harness.wait(5)
    await harness.say(harness.referee, "/undo")
    assert harness.at_table(1) == following
    assert "is then stopped" in await harness.tap(harness.referee, "still playing on Table 1")
    await harness.say(harness.referee, "yes")
    assert harness.at_table(1) == real


async def test_a_seat_whose_first_match_is_a_walkover_leads_to_the_next_round(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")
    for name in ("Centis", "Anna"):
        await harness.steps(harness.referee, f"/withdraw {name}", "yes")
    await harness.play("D>E D>F E>F")
    harness.forget_news()
    await harness.steps(harness.referee, "/correct 6 5", "yes")
    assert set(re.findall(r"Next for you: (.*)\.", harness.news(harness["F"]))) == {"Final"}


async def test_a_result_taken_back_after_the_opponent_left_is_told_as_a_walkover(harness):
    await harness.playing("ABCD")
    await harness.play("A>B")
    await harness.steps(harness["B"], "/withdraw", "yes")
    harness.forget_news()
    await harness.steps(harness.referee, "/undo", "yes")
    heard = harness.news(harness["A"])
    assert ("Walkover" in heard, "has none for now" in heard) == (True, False)


async def test_the_question_before_a_correction_names_a_walkover_for_what_it_is(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    await harness.say(harness.referee, "/noshow 5 1")
    asked = await harness.say(harness.referee, "/correct 2 1")
    assert "• Anna Kalniņa – Emīls Zariņš (Semi-final), entered as a no-show" in asked
    await harness.steps(harness.referee, "no", "/disqualify 4", "yes")
    assert "Already decided without play. Semi-final" in await harness.say(harness.referee, "/result 4 2")


async def test_a_correction_promises_no_fresh_match_while_the_end_is_awaited(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    await harness.steps(harness.organiser, "/finish", "[End after]")
    assert "nothing would be played again" in await harness.say(harness.referee, "/correct 2 1")


async def test_a_correction_that_brings_the_awaited_end_stops_the_matches_that_it_voids(harness):
    await harness.playing("ABC", "DEF", guests="E")
    await harness.play_groups()
    await harness.steps(harness.organiser, "/finish", "[End after]")
    await harness.say(harness.referee, "/correct 2 1")
    assert "aloud to stop playing" in await harness.say(harness.referee, "yes")
    assert harness.t.is_over
    assert [harness.news(harness[player]).count("Stop playing") for player in "ABCD"] == [1, 1, 0, 1]


async def test_a_correction_that_makes_the_second_final_needless_promises_no_more_play(harness):
    await harness.drawn_in(Format(1, 0, FormatKind.DOUBLE_ELIMINATION, second_final=True), 4)
    await harness.play("A>D B>C A>B C>D B>C B>A")
    harness.forget_news()
    asked = await harness.steps(harness.referee, "/correct 1 2", "[Final]")
    assert "(Second final), now on Table" in asked
    assert "Any match that is still needed" in asked
    await harness.tap(harness.referee, "go ahead")
    news = harness.news(harness["B"])
    assert (harness.t.podium, "Stop playing" in news, "what is next" in news) == ((1, 2, 3), True, False)


async def test_only_a_voided_result_is_said_to_be_lost_for_good(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.play_groups()
    asked = await harness.say(harness.referee, "/correct 3 2")
    assert "now on Table 2" in asked
    assert "An undo would not" not in asked
    await harness.tap(harness.referee, "Cancel")
    await harness.play("E>B")
    assert "An undo would not" in await harness.say(harness.referee, "/correct 3 2")


async def test_an_undo_that_would_leave_a_no_show_asks_first(harness):
    await harness.playing("ABCD")
    await harness.play("A>B")
    await harness.steps(harness["A"], "/withdraw", "yes")
    assert "would count as their no-show" in await harness.say(harness.referee, "/undo")
    assert harness.match("AB").was_played
    await harness.say(harness.referee, "yes")
    assert harness.match("AB").result.outcome.absent == (1,)


async def test_the_playoff_is_announced_once_whatever_is_corrected(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    await harness.steps(harness.referee, "/correct 2 1", "yes")
    assert set(harness.at_table(1) + harness.at_table(2)) == set("ABDE")
    await harness.steps(harness.referee, "/correct 3", "[Baiba Ozola beat Centis]", "[Not played yet]", "yes")
    await harness.wait(1)
    await harness.restart()
    await harness.play("B>C")
    assert harness.t.playoff.has_begun
    assert sum("The playoff has begun" in message.text for message in harness.group.from_bot) == 1


async def test_not_played_yet_tells_the_referee_of_a_leavers_walkover(harness):
    await harness.playing("ABCD")
    await harness.play("A>B")
    await harness.steps(harness["A"], "/withdraw", "yes")
    answer = await harness.steps(harness.referee, "/correct 1", "[Baiba]", "[Not played yet]", "yes")
    assert ("Anna Kalniņa did not play" in answer, "called again" in answer) == (True, False)
