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


async def test_finish_can_wait_for_the_running_matches(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B")
    await harness.say(harness.organiser, "/finish")
    assert harness.organiser.chat.last.buttons[0].text == "End after the running matches"
    await harness.tap(harness.organiser, "End after the running")
    assert "ends when the running matches are over" in await harness.say(harness.referee, "/tables")
    assert "Only organisers" in await harness.say(harness.referee, "/resume")
    running = [">".join(harness.at_table(table)) for table in harness.t.running]
    await harness.play(running[0])
    assert (len(harness.t.running), harness.t.podium) == (1, None)
    await harness.play(running[1])
    assert harness.export["ended_early"]
    assert sum(match["state"] == "done" for match in harness.export["matches"]) == 3


async def test_resume_takes_an_awaited_end_back(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B")
    await harness.steps(harness.organiser, "/finish", "[End after the running]", "/resume")
    await harness.play_groups()
    assert not harness.t.is_over


async def test_nobody_is_told_of_a_swiss_round_that_the_awaited_end_drops(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B")
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    await harness.play("C>D")
    assert harness.t.is_over
    assert "Round 2" not in harness.news(harness["A"])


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
