"""When time runs short, and what everyone is told at the end."""

import re

from handlers.results import notices
from tests.tournaments import swiss
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.round_robin import ROUND_ROBIN


async def test_the_overrun_warning_comes_at_once_with_the_cuts_and_an_all_clear_follows(harness):
    await harness.playing("ABCD", "EFGH", tables=2, hall_closes="2027-03-26T18:00")
    harness.forget_news()
    await harness.say(harness.referee, "/table 2 close")
    assert "the hall closes at 18:00" in harness.news(harness.organiser)
    assert any("top 1 through" in button.text for button in harness.organiser.chat.last.buttons)
    await harness.say(harness.referee, "/table 2 open")
    assert "should now end in time" in harness.news(harness.organiser)


async def test_fewer_qualifiers_are_confirmed_and_those_who_lose_their_seat_are_told(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")
    harness.forget_news()
    assert "lose that seat: Baiba Ozola" in await harness.steps(
        harness.organiser, "/shorten", "[top 1 through]"
    )
    await harness.say(harness.organiser, "yes")
    assert harness.export["format"] == {"kind": "groups", "groups": 2, "advance": 1}
    assert all(
        "shortened the plan" in harness.news(reader)
        for reader in (harness["A"], harness["F"], harness.referee, harness.group)
    )
    assert "Third-place match" in harness.news(harness["B"])


async def test_no_cut_is_offered_or_taken_once_the_playoff_has_begun(harness):
    await harness.playing("ABC", "DEF")
    await harness.steps(harness.organiser, "/shorten", "[top 1 through]")
    too_late = harness.note(harness.organiser, "Yes, shorten it")
    await harness.play_groups()
    assert "no longer possible" in await too_late()
    assert "Nothing is left to shorten" in await harness.say(harness.organiser, "/shorten")


async def test_fewer_sets_and_rounds_are_offered_only_where_play_has_not_begun(harness):
    await harness.drawn_in(swiss(3, playoff=2), 4, sets={"first_stage": 3, "final": 5})
    await harness.say(harness.organiser, "/shorten")
    offered = {button.text.partition(", until")[0] for button in harness.organiser.chat.last.buttons}
    assert offered == {
        *("2 Swiss rounds, top 2 to a playoff", "One Swiss round, top 2 to a playoff", "3 Swiss rounds"),
        *("The final: 3 sets", "The final: one set", "End the tournament now"),
    }


async def test_finish_places_those_still_in_gives_diplomas_and_can_be_taken_back(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    await harness.play("E>A")
    harness.forget_news()
    assert "🥇 Emīls Zariņš" in await harness.say(harness.organiser, "/finish")
    await harness.say(harness.organiser, "yes")
    exported = harness.export
    assert (exported["phase"], exported["ended_early"], exported["podium"]) == ("finished", True, [5, 4, 2])
    assert [player["place"] for player in exported["players"]] == [4, 3, 5, 2, 1, 5]
    assert [match["state"] for match in exported["matches"]].count("dropped") == 3
    assert "Stop playing" in harness.news(harness["B"])
    assert any(message.file for message in harness["E"].chat.from_bot)
    assert "is over" in await harness.say(harness.referee, "/result 2 4")
    assert "is over" in await harness.say(harness.referee, "/undo")
    assert "Only organisers" in await harness.say(harness.referee, "/resume")
    await harness.steps(harness.organiser, "/resume", "yes")
    assert "Go to Table" in harness.news(harness["B"])
    assert harness.export["podium"] == []


async def test_finishing_in_the_groups_gives_nothing_for_a_group_that_was_quick(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B:1 A>C:1 B>C:1 D>E:5")
    await harness.steps(harness.organiser, "/finish", "yes")
    assert harness.t.podium == (1, 4, 2)  # two wins, one win, and a win with a loss


async def test_there_is_no_finishing_before_any_match(harness):
    await harness.playing("ABC")
    assert "No match has been played" in await harness.say(harness.organiser, "/finish")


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


async def test_the_last_message_gives_ones_own_place_and_record_and_the_best_faculty(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    assert "The playoff has begun" in harness.news(harness.group)
    await harness.play("A>E D>B B>E")
    assert "The final begins" in harness.news(harness.group)
    harness.forget_news()
    await harness.play("A>D")
    champion, last = harness.news(harness["A"]), harness.news(harness["F"])
    assert "you are the champion" in champion
    assert " beat " not in champion
    assert "You finished 5th–6th of 6.\nWon: 0, lost: 2." in last
    assert "Best faculty: BIF, with 18 points" in last


async def test_one_who_is_out_has_nothing_to_withdraw_from(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    assert "nothing to withdraw from" in await harness.say(harness["C"], "/withdraw")
    assert "through to the playoff" not in await harness.say(harness["C"], "/me")
    assert harness.t.entries[3].is_active


async def test_after_the_end_nobody_is_sent_to_a_referee(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    for command in ("/start", "/apply", "/checkin", "/withdraw"):
        assert "The tournament is over" in await harness.say(harness["H"], command)


async def test_opponents_hear_when_a_walkover_is_taken_back(harness):
    await harness.playing("ABC")
    await harness.steps(harness.referee, "/withdraw 3", "yes")
    harness.forget_news()
    await harness.steps(harness.referee, "/withdraw 3", "[Bring them back]", "yes")
    news = harness.news(harness["A"])
    assert "the walkover no longer stands" in news
    assert "you have 0 in all" in news


async def test_one_who_withdrew_before_the_draw_comes_back_as_a_latecomer(harness):
    await harness.with_players(4)
    await harness.steps(harness["D"], "/withdraw", "yes")
    await harness.go_to("26 16:21")
    assert "join as a latecomer" in await harness.steps(harness.referee, "/withdraw 4", "[Bring them back]")
    await harness.say(harness.referee, "yes")
    assert "You are in Group A" in harness.news(harness["D"])


async def test_with_every_table_closed_me_says_so(harness):
    await harness.playing("AB", tables=1)
    await harness.say(harness.referee, "/table 1 close")
    assert "Every table is closed" in await harness.say(harness["A"], "/me")


async def test_a_slip_is_answered_with_what_happened_and_what_to_do(harness):
    await harness.with_players(2)
    assert "send it alone: /withdraw" in await harness.say(harness["A"], "/withdraw I am sick")
    assert "701 characters" in await harness.say(harness.organiser, "/announce " + "x" * 701)
    await harness.apply(harness["H"], "Zane Gulbe", "191ZZZ001", confirm=False)
    confirm = harness.note(harness["H"], "Confirm")
    assert "You are in" in await confirm()
    assert "I got your first tap" in await confirm()


async def test_only_those_who_ask_hear_of_the_next_tournament_and_only_once(harness):
    await harness.playing("ABC")
    await harness.play("A>B A>C B>C A>B")
    await harness.tap(harness["A"], "Tell me of the next")
    await harness.steps(harness["B"], "[Tell me of the next]", "[Do not write]")
    harness.forget_news()
    await harness.create(name="Next Cup")
    assert harness.told() == "A"
    assert not harness.bot.store.snapshot.people[harness["A"].id].follows


async def test_a_notice_that_cannot_be_worded_does_not_undo_the_result(harness, monkeypatch):
    await harness.playing("AB", "CD")
    harness.expects_trouble = True
    monkeypatch.setattr(notices, "tie_words", lambda scene, _: scene.html("no-such-message"))
    await harness.play("A>B")
    assert harness.match("AB").winner == 1
    assert "could not word" in harness.news(harness.organiser)


async def test_a_returning_student_confirms_their_name_and_faculty_with_one_tap(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    await harness.create(
        name="Next Cup",
        applications_close="2027-04-01",
        draw_at="2027-04-02T16:00",
        starts_at="2027-04-02T16:30",
    )
    assert "Welcome back" not in await harness.say(harness["H"], "/apply")
    assert "Type your student ID" in await harness.steps(harness["A"], "/apply", "[I am Anna Kalniņa, BIF]")
    assert "You are in, Anna Kalniņa" in await harness.steps(harness["A"], "191REB001", "yes")
    assert "✓ Baiba Ozola" in await harness.steps(harness["B"], "/apply", "yes")
    assert "Welcome back" not in await harness.steps(harness["B"], "/forgetme", "yes", "/apply")


async def test_a_swiss_round_that_nobody_got_to_play_counts_its_bye_as_level(harness):
    await harness.drawn_in(swiss(3), 5)
    await harness.play("A>B:3 C>D:1")
    await harness.steps(harness.organiser, "/finish", "yes")
    points = {row.player: (row.points, row.credit) for row in harness.t.groups["A"].standings}
    assert (points[5], points[harness.t.draw.rounds[1].bye]) == (
        (2, 1.5),
        (1, 1.5),
    )  # E's bye was in round one
    assert set(harness.t.podium) == {1, 3, None}
    assert [row.played for row in harness.t.groups["A"].standings] == [1] * 5


async def test_a_cut_that_ends_the_tournament_says_so_first(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.say(harness.referee, "/pause")
    await harness.play("A>B C>D")
    assert "ends at once, with these winners" in await harness.steps(
        harness.organiser, "/shorten", "[One Swiss round]"
    )
    await harness.say(harness.organiser, "yes")
    assert "shortened the plan" in harness.news(harness["D"])
    assert "is over" in await harness.say(harness.organiser, "/resume")


async def test_after_ones_last_match_of_a_round_robin_there_is_nothing_to_withdraw_from(harness):
    await harness.drawn_in(ROUND_ROBIN, 3)
    await harness.play("A>B A>C")
    assert "nothing to withdraw from" in await harness.say(harness["A"], "/withdraw")


async def test_the_overrun_warning_comes_again_when_the_end_slips_further(harness):
    await harness.playing("ABCD", "EFGH", tables=1, hall_closes="2027-03-26T17:00")
    assert harness.news(harness.organiser).count("the hall closes at 17:00") == 1
    await harness.wait(10)
    assert "hall closes" not in harness.news(harness.organiser)
    await harness.wait(15)
    assert harness.news(harness.organiser).count("the hall closes at 17:00") == 1
    await harness.say(harness.referee, "/table 2 open")
    assert "the hall closes at 17:00" in harness.news(harness.organiser)
    assert "after the hall closes" in await harness.steps(harness.organiser, "/shorten", "[top 1 through]")


async def test_when_the_end_is_taken_back_matches_return_to_their_own_tables(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play("A>D")
    assert harness.t.running.keys() == {2}
    await harness.steps(harness.organiser, "/pause", "/finish", "yes")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 4 1")
    assert "Next for you" not in harness.news(harness["D"])
    await harness.steps(harness.organiser, "/resume", "yes")
    assert (harness.t.running.keys(), harness.t.is_paused) == ({2}, False)


async def test_an_early_end_gives_no_medal_for_losing_or_for_waiting(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B:2 A>C:1")
    await harness.steps(harness.organiser, "/finish", "yes")
    assert (harness.t.podium, set(list(harness.t.places)[-2:])) == ((1, None, None), {2, 3})


async def test_nobody_is_sent_home_who_may_yet_play_a_decider(harness):
    await harness.drawn_in(ROUND_ROBIN, 3, tie_break="deciders")
    await harness.play("A>B C>A")
    assert "free to go" not in await harness.say(harness["A"], "/withdraw")


async def test_one_who_comes_into_the_match_for_third_place_by_a_correction_is_told(harness):
    await harness.playing("ABC", "DEF", advance=1)
    await harness.play("A>B A>C B>C")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 3 2")
    assert "Next for you: Third-place match" in harness.news(harness["C"])
    assert "not in the playoff" in harness.news(harness["B"])


async def test_a_correction_after_an_early_end_promises_no_further_match(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")
    await harness.steps(harness.organiser, "/finish", "yes")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 3 2")
    heard = harness.news(harness["C"])
    assert "You finished" in heard
    assert "You play on" not in heard


async def test_play_on_tapped_again_during_a_later_pause_does_not_deny_the_pause(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B")
    await harness.steps(harness.organiser, "/finish", "yes", "/resume")
    play_on = harness.note(harness.organiser, "Yes, play on")
    await play_on()
    await harness.say(harness.referee, "/pause")
    assert await play_on() == "There is no early end to take back, so nothing has changed."
    assert harness.t.is_paused


async def test_what_falls_after_an_early_end_is_replayed_only_if_play_is_resumed(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play("A>D B>C A>B")
    await harness.steps(harness.organiser, "/finish", "yes")
    assert "nothing would be played again" in await harness.say(harness.referee, "/correct 3 2")
    await harness.say(harness.referee, "yes")
    harness.forget_news()
    await harness.steps(harness.organiser, "/resume", "yes")
    heard = harness.news(harness["A"])
    assert "Go to Table" in heard
    assert "friendly" not in heard


async def test_resuming_too_late_brings_the_warning_at_once(harness):
    await harness.playing("ABCD", "EFGH", tables=4, hall_closes="2027-03-26T17:30")
    await harness.play("A>D")
    await harness.steps(harness.organiser, "/finish", "yes")
    await harness.wait(45)
    assert "the hall closes at 17:30" in await harness.steps(harness.organiser, "/resume", "yes")


async def test_a_late_finish_never_reads_as_the_closing_time(harness):
    await harness.playing("ABCD", "EFGH", tables=2, hall_closes="2027-03-26T17:30")
    shown = await harness.say(harness.organiser, "/shorten")
    assert "about 17:35.\n⚠ That is after the hall closes, at 17:30" in shown


async def test_a_match_that_was_dropped_is_not_voided_again_by_a_correction(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play("A>D B>C")
    await harness.steps(harness.organiser, "/finish", "yes")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 4 1")
    heard = harness.news(harness["B"])
    assert "You finished" in heard
    assert "no longer stands" not in heard


async def test_an_early_end_rings_once_for_a_player_who_is_at_no_table(harness):
    await harness.playing("ABCDE", tables=1)
    await harness.play(">".join(harness.at_table(1)))
    waiting = harness[next(letter for letter in "ABCDE" if letter not in harness.at_table(1))]
    before = len(waiting.chat.from_bot)
    await harness.steps(harness.organiser, "/finish", "[Yes, end it now]")
    assert [m.silent for m in waiting.chat.from_bot[before:] if not m.file] == [True, False]


async def test_the_cut_by_the_clock_says_what_it_will_drop_and_no_call_is_promised_for_that(harness):
    await harness.playing("ABCD", "EFGH", tables=1, match_minutes=12, hall_closes="2027-03-26T17:30")
    preview = await harness.steps(harness.organiser, "/shorten", "[Only the matches that fit]")
    assert re.search(r"it drops about \d+ of the 11 group matches", preview)
    assert "should now end in time" not in await harness.say(harness.organiser, "yes")


async def test_after_an_early_end_nobody_is_through_and_only_a_correction_can_be_undone(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")
    assert "Through" in await harness.say(harness["A"], "/standings")
    await harness.steps(harness.organiser, "/finish", "[Yes, end it now]")
    assert "Through" not in await harness.say(harness["A"], "/standings")
    await harness.say(harness.referee, "/desk")
    assert not any("Undo" in button.text for button in harness.referee.chat.last.buttons)
    await harness.steps(harness.referee, "/result 3 2", "yes", "/desk")
    assert any("Undo" in button.text for button in harness.referee.chat.last.buttons)


async def test_a_reserve_is_not_ruled_out_and_a_leaver_is_promised_no_match(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")
    me = await harness.say(harness["C"], "/me")
    assert ("You are the reserve" in me, "will not reach" in me) == (True, False)
    await harness.play("D>E D>F E>F A>E")
    await harness.steps(harness["E"], "/withdraw", "yes")
    await harness.steps(harness.referee, "/result 5 1", "yes")
    news = harness.news(harness["E"])
    assert ("Corrected" in news, "Next for you" in news) == (True, False)


async def test_under_the_clock_a_latecomer_is_one_more_match_only_if_time_allows(harness):
    await harness.playing("ABCD", "EFGH", tables=1, match_minutes=12, hall_closes="2027-03-26T17:30")
    await harness.steps(harness.organiser, "/shorten", "[Only the matches that fit]", "yes")
    await harness.say(harness.referee, "/add Zane Gulbe, EEF")
    assert "one more match, if time allows." in harness.news(harness["A"])


async def test_a_latecomer_who_makes_the_evening_too_long_brings_the_warning_at_once(harness):
    await harness.playing("ABC", tables=1, hall_closes="2027-03-26T17:35")
    assert "the hall closes" not in harness.news(harness.organiser)
    await harness.say(harness.referee, "/add Zane Gulbe, EEF")
    assert "the hall closes at 17:35" in harness.news(harness.organiser)
