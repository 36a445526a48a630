"""A double elimination as people meet it in chat."""

from dataclasses import replace

from tests.crowds import DOUBLE
from tests.tournaments import with_players
from tournament.change import Change


async def test_a_loser_is_led_through_the_losers_bracket_to_a_second_final(harness):
    await harness.drawn_in(DOUBLE, 4)
    await harness.play("A>D")
    news = harness.news(harness["D"])
    assert "Next for you: Losers’ semi-final" in news
    assert "you play the loser of Table 2" in news
    assert "Losers’ semi-final\n4. Dārta Egle – loser of 2" in harness.board("Double elimination").text
    await harness.play("B>C A>B D>C")
    assert "You finished 4th of 4" in await harness.say(harness["C"], "/me")
    assert "second final" not in harness.news(harness["D"])
    await harness.play("D>B")
    assert all("If Anna Kalniņa loses, a second final follows" in harness.news(harness[x]) for x in "AD")
    await harness.restart()
    await harness.play("D>A")
    news = harness.news(harness["D"])
    assert "Next for you: Second final" in news
    assert "You have won the final" not in news
    assert "second final follows" not in news
    assert "The second final begins" in harness.news(harness.group)
    await harness.play("D>A")
    exported = harness.export
    assert exported["format"] == {"kind": "double_elimination", "second_final": True}
    assert [match["stage"] for match in exported["matches"]] == 3 * ["playoff"] + 2 * ["losers"] + 2 * [
        "final"
    ]
    assert exported["podium"] == [4, 1, 2]


async def test_the_second_final_can_be_cut(harness):
    await harness.drawn_in(DOUBLE, 3)
    await harness.steps(harness.organiser, "/shorten", "[No second final]", "[Yes]")
    assert "It is now: No second final" in harness.news(harness["A"])
    assert "that one match decides" in await harness.say(harness["A"], "/rules format")
    await harness.play("B>C A>B B>C")
    call = harness["A"].chat.last.text
    assert "(Final)" in call
    assert "second final" not in call


async def test_too_large_a_field_is_not_drawn_and_the_organiser_hears_what_to_do(harness):
    await harness.create(format={"kind": "double_elimination"})
    async with harness.change() as transaction:
        guests = (replace(entry, telegram_id=None) for entry in with_players(129).entries.values())
        transaction.apply(Change(transaction.tournament.with_entries(*guests)))
    cause = "at most 128 players, and this would make 129"
    assert cause in await harness.say(harness.organiser, "/draw")
    assert not any("Draw now" in button.text for button in harness.organiser.chat.last.buttons)
    await harness.go_to("26 16:21")
    assert f"There was no draw. Double elimination takes {cause}" in harness.news(harness.organiser)
    assert harness.t.draw is None


async def test_two_who_both_stay_away_and_their_referee_are_told_that_both_are_out(harness):
    await harness.drawn_in(DOUBLE, 4)
    assert "Both are out" in await harness.say(harness.referee, "/noshow 1 4 both")
    news = harness.news(harness["D"])
    assert "That puts you out of the tournament" in news
    assert "Thank you for playing" not in news + await harness.say(harness["D"], "/me")
    assert "Both are out" not in await harness.say(harness.referee, "/noshow 2 3")


async def test_a_leaver_is_warned_where_leaving_costs_a_sure_medal(harness):
    async def is_warned(user, command):
        return "A medal is sure" in await harness.say(user, command)

    await harness.drawn_in(DOUBLE, 4)
    await harness.play("A>D B>C")
    assert await is_warned(harness["A"], "/withdraw")
    assert await is_warned(harness["A"], "/forgetme")
    assert await is_warned(harness.referee, "/withdraw Anna")
    assert not await is_warned(harness["C"], "/withdraw")
    await harness.wait(4)
    assert await is_warned(harness["A"], "/withdraw")
    await harness.play("A>B C>D B>C")
    assert await is_warned(harness["A"], "/withdraw")
    await harness.wait(4)  # the final is under way, so only the referee can leave it unplayed
    assert not await is_warned(harness["A"], "/withdraw")
    assert not await is_warned(harness["B"], "/forgetme")
    assert await is_warned(harness.referee, "/withdraw Anna")
    await harness.play("B>A")
    assert not await is_warned(harness["A"], "/withdraw")


async def test_the_end_of_an_unfinished_bracket_does_not_say_that_all_matches_are_over(harness):
    await harness.drawn_in(DOUBLE, 4)
    await harness.play("A>D")
    await harness.steps(harness.organiser, "/finish", "yes")
    assert "Play is over" in await harness.say(harness["A"], "/tables")


async def test_the_summary_of_a_bracket_names_no_points(harness):
    answers = ("[Club]", "Cup", "Garage", "26 March 19:00", "22:00", "3", "[1]", "[Mixed]", "[Players too]")
    assert "Scoring" in await harness.steps(harness.organiser, "/new", *answers)
    summary = await harness.steps(harness.organiser, "[Choose the format]", "[Double elimination]", "[No]")
    assert "Format: Double elimination" in summary
    assert "Scoring" not in summary


async def test_an_early_end_says_why_an_unbeaten_leaver_is_not_first(harness):
    await harness.drawn_in(DOUBLE, 4)
    await harness.play("A>D B>C A>B C>D")
    await harness.steps(harness["A"], "/withdraw", "yes")
    preview = await harness.say(harness.organiser, "/finish")
    assert "🥉 Anna" in preview
    assert "The unbeaten come first, unless they have left" in preview


async def test_the_draw_asks_a_player_with_a_bye_to_stay_near_once(harness):
    await harness.with_players(3, format={"kind": "double_elimination"})
    await harness.go_to("26 16:21")
    news = [harness.news(harness[letter]).lower() for letter in "ABC"]
    assert sum("not known yet" in text for text in news) == 1
    assert [text.count("stay near") for text in news] == [1, 1, 1]
