"""The warning that time is short, and the cuts."""

import re

from handlers.app import invitations
from storage.snapshot import Role
from tests.tournaments import letters, swiss
from tournament.rules.dropping import may_drop_queue
from views import foyer
from views.language import words_in
from views.scene import Scene


async def slow_evening(harness):
    await harness.playing("ABCDE", "FGHIJ", tables=2, match_minutes=12, hall_closes="2027-03-26T18:20")


async def play_on(harness, until):
    while not until():
        await harness.wait(6)
        longest = min(harness.t.running.values(), key=lambda match: match.call.at)
        await harness.play(">".join(sorted(harness.at_table(longest.table))))


async def test_one_tap_and_a_confirmation_take_a_slow_evening_to_its_final_in_time(harness):
    await slow_evening(harness)
    offer = harness.organiser.chat.last.buttons[0].text
    assert offer.startswith("Only the matches that fit, until")
    preview = await harness.tap(harness.organiser, offer)
    assert re.search(r"\d\d:\d\d", offer)[0] in preview
    assert "after that only to keep a group fair" in preview
    await harness.say(harness.organiser, "yes")
    assert "This may drop your last matches" in harness.news(harness["A"])
    async with harness.change() as transaction:
        for letter in "ABCDE":
            invitations.grant(transaction, harness[letter].id, Role.REFEREE)
    await harness.stage.settle()
    harness.forget_news()
    await play_on(harness, lambda: harness.t.progress.clock_has_cut)
    dropped = next(match for match in harness.t.matches() if match.is_dropped)
    one, other = dropped.players
    assert "Time is up, so you will not play" in harness.news(harness[letters([one])])
    for letter in letters(player for m in harness.t.matches() if m.is_dropped for player in m.players):
        (told,) = [m.text for m in harness[letter].chat.from_bot if "Time is up" in m.text]
        assert told.count("counts as level") == 1  # also for those who are referees
    assert "dropped for time" in await harness.say(harness.referee, f"/result {one} {other}")
    await harness.restart()
    await play_on(harness, lambda: harness.t.podium)
    assert harness.clock.now() <= harness.t.settings.hall_closes
    assert {m["stage"] for m in harness.export["matches"] if m["state"] == "dropped"} == {"group"}


async def test_the_clock_can_be_taken_back_and_the_players_hear_of_it(harness):
    await slow_evening(harness)
    await harness.steps(harness.organiser, "[Only the matches that fit]", "yes")
    await harness.steps(harness.organiser, "/shorten", "[Play all of it after all]", "yes")
    assert "Nothing will be dropped" in harness.news(harness["A"])
    assert not harness.t.progress.ends_by_clock


async def test_a_swiss_is_given_one_more_round(harness):
    await harness.drawn_in(swiss(2), 8)
    await harness.steps(harness.organiser, "/shorten", "[One more round]", "yes")
    assert "3 in all" in harness.news(harness["H"])
    assert harness.export["format"]["rounds"] == 3


async def test_under_the_clock_the_queue_is_shown_as_unsure(harness):
    await slow_evening(harness)
    assert "if time allows" not in await harness.say(harness.referee, "/desk")
    await harness.steps(harness.organiser, "[Only the matches that fit]", "yes")
    assert "if time allows" not in await harness.say(harness.referee, "/desk")  # everyone keeps one match
    await play_on(harness, lambda: may_drop_queue(harness.t))
    assert "Next, if time allows" in await harness.say(harness.referee, "/desk")
    scene = Scene(harness.t, words_in("lv"), harness.clock.now())
    assert "Gatavojas, ja pietiks laika" in foyer.render(scene).body


async def test_no_further_round_is_offered_while_the_plan_already_overruns(harness):
    await harness.drawn_in(swiss(4), 8, hall_closes="2027-03-26T17:00")
    await harness.say(harness.organiser, "/shorten")
    assert not any("One more round" in button.text for button in harness.organiser.chat.last.buttons)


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


async def test_the_cut_by_the_clock_says_what_it_will_drop_and_no_call_is_promised_for_that(harness):
    await harness.playing("ABCD", "EFGH", tables=1, match_minutes=12, hall_closes="2027-03-26T17:30")
    preview = await harness.steps(harness.organiser, "/shorten", "[Only the matches that fit]")
    assert re.search(r"it drops about \d+ of the 11 group matches", preview)
    assert "should now end in time" not in await harness.say(harness.organiser, "yes")
    await harness.say(harness.referee, "/add Zane Gulbe, EEF")
    assert "one more match, if time allows." in harness.news(harness["A"])


async def test_a_late_finish_never_reads_as_the_closing_time(harness):
    await harness.playing("ABCD", "EFGH", tables=2, hall_closes="2027-03-26T17:30")
    shown = await harness.say(harness.organiser, "/shorten")
    assert "about 17:35.\n⚠ That is after the hall closes, at 17:30" in shown


async def test_the_overrun_warning_comes_at_once_with_the_cuts_and_an_all_clear_follows(harness):
    await harness.playing("ABCD", "EFGH", tables=2, hall_closes="2027-03-26T18:00")
    harness.forget_news()
    await harness.say(harness.referee, "/table 2 close")
    assert "the hall closes at 18:00" in harness.news(harness.organiser)
    assert any("top 1 through" in button.text for button in harness.organiser.chat.last.buttons)
    await harness.say(harness.referee, "/table 2 open")
    assert "should now end in time" in harness.news(harness.organiser)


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


async def test_resuming_too_late_brings_the_warning_at_once(harness):
    await harness.playing("ABCD", "EFGH", tables=4, hall_closes="2027-03-26T17:30")
    await harness.play("A>D")
    await harness.steps(harness.organiser, "/finish", "yes")
    await harness.wait(45)
    assert "the hall closes at 17:30" in await harness.steps(harness.organiser, "/resume", "yes")


async def test_a_latecomer_who_makes_the_evening_too_long_brings_the_warning_at_once(harness):
    await harness.playing("ABC", tables=1, hall_closes="2027-03-26T17:35")
    assert "the hall closes" not in harness.news(harness.organiser)
    await harness.say(harness.referee, "/add Zane Gulbe, EEF")
    assert "the hall closes at 17:35" in harness.news(harness.organiser)


async def test_organisers_are_warned_once_if_the_end_slips_past_closing_time(harness):
    await harness.playing("ABCD", tables=2, hall_closes="2027-03-26T17:25")
    assert "hall closes" not in harness.news(harness.organiser)
    await harness.wait(20)
    assert harness.news(harness.organiser).count("the hall closes at 17:25") == 1
