"""Whoever's prospects change through someone else's act hears why, once, with a sound if they must move."""

from handlers.app import invitations
from storage.snapshot import Role
from tests.tournaments import swiss


async def only_message(harness, letter, *act):
    """What one player gets from this act."""
    known = len(harness[letter].chat.from_bot)
    await harness.steps(*act)
    (message,) = harness[letter].chat.from_bot[known:]
    return message


async def with_a_reserve(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.play("A>B A>C A>D B>C B>D C>D")


async def test_the_reserve_is_warned_called_back_with_a_sound_and_may_decline(harness):
    await with_a_reserve(harness)
    assert "You are the reserve" in await harness.say(harness["C"], "/me")
    heard = await only_message(harness, "C", harness["B"], "/withdraw", "yes")
    assert heard.text.startswith("Baiba Ozola has left the tournament.")
    assert all(words in heard.text for words in ("You play on!", "/withdraw"))
    assert not heard.silent
    assert "You are the reserve" in harness.news(harness["D"])
    await harness.steps(harness["C"], "/withdraw", "yes")
    assert harness.t.groups["A"].qualification.seats == (1, 4)
    assert await harness.say(harness["C"], "/withdraw") == "You are already out of the tournament."


async def test_the_reserve_may_go_home_or_else_is_told_when_no_longer_needed(harness):
    await with_a_reserve(harness)
    assert "Stop being the reserve?" in await harness.say(harness["C"], "/withdraw")
    await harness.say(harness["C"], "yes")
    await harness.play_groups()
    assert "no longer needed as the reserve" in harness.news(harness["D"])
    assert "no longer needed" not in harness.news(harness["C"])


async def test_whoever_becomes_the_reserve_by_a_correction_or_by_resumed_play_is_asked_to_stay(harness):
    await with_a_reserve(harness)
    assert harness.news(harness["C"]).count("You are the reserve") == 1
    heard = await only_message(harness, "D", harness.referee, "/correct 4 3")
    assert heard.text.count("You are the reserve") == 1
    await harness.steps(harness.organiser, "/finish", "[after the running]")
    await harness.say(harness.referee, "/correct 3 4")
    assert "You are the reserve" not in harness.news(harness["C"])
    await harness.say(harness.organiser, "/resume")
    assert "You are the reserve" in harness.news(harness["C"])


async def test_the_referees_hear_once_of_each_guest_who_becomes_the_reserve(harness):
    await harness.playing("ABCD", "EFGH", guests="D")
    await harness.play("A>B A>C A>D B>C B>D C>D")
    assert "reserve" not in harness.news(harness.other_referee)
    await harness.steps(harness["C"], "/withdraw", "yes")
    assert "Dārta Egle is the reserve" in harness.news(harness.other_referee)
    await harness.play_groups()
    assert "reserve" not in harness.news(harness.other_referee)


async def test_a_cut_that_takes_a_seat_is_given_as_the_reason(harness):
    await with_a_reserve(harness)
    heard = await only_message(harness, "B", harness.organiser, "/shorten", "[top 1 through]", "yes")
    assert heard.text.count("shortened the plan") == 1


async def test_a_cut_reaches_a_swiss_player_who_has_now_played_her_last_match(harness):
    await harness.drawn_in(swiss(3), 6)
    await harness.play("A>B")
    heard = await only_message(harness, "A", harness.organiser, "/shorten", "[One Swiss round]", "yes")
    assert "shortened the plan" in heard.text
    assert heard.silent


async def test_the_opponent_of_someone_who_steps_out_while_they_are_up_next_is_told(harness):
    await harness.playing("ABCD", tables=1)
    one, other = ("ABCD"[player - 1] for player in harness.t.up_next[0].players)
    heard = await only_message(harness, other, harness[one], "/me", "[I need 10 min]")
    assert heard.text.startswith(f"{harness.name(one)} is taking a break until 16:40.")


async def test_the_opponent_of_someone_who_leaves_at_the_call_is_stopped_with_the_reason(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    one, other = harness.at_table(1)
    harness.forget_news()
    await harness.steps(harness[one], "/withdraw", "yes")
    assert f"{harness.name(one)} has left the tournament.\n\nWalkover." in harness.news(harness[other])
    assert any(not m.silent and "has left" in m.text for m in harness[other].chat.from_bot)


async def test_nobody_whose_match_is_put_back_is_called_to_another_at_once(harness):
    await harness.playing("ABC", tables=1)
    await harness.steps(harness.referee, "/desk", "[⋯]", "[Put back]")
    assert not harness.t.running
    await harness.wait(4)
    assert harness.t.running


async def test_one_who_is_brought_back_too_late_for_a_swiss_round_is_told_and_so_is_the_referee(harness):
    await harness.drawn_in(swiss(3), 5)
    await harness.steps(harness.referee, "/withdraw 5", "yes")
    await harness.play("A>B C>D")
    await harness.wait(5)
    said = await harness.steps(harness.referee, "/withdraw 5", "[Bring them back]", "yes")
    assert all("Round 2 was already called" in text for text in (said, harness.news(harness["E"])))


async def make_referee(harness, letter):
    async with harness.change() as transaction:
        invitations.grant(transaction, harness[letter].id, Role.REFEREE)
    await harness.stage.settle()


async def test_a_referee_who_plays_hears_each_thing_once_and_keeps_the_referees_button(harness):
    await with_a_reserve(harness)
    await make_referee(harness, "C")
    harness.forget_news()
    await harness.steps(harness["B"], "/withdraw", "yes")
    assert harness.news(harness["C"]).count("Baiba Ozola has") == 1
    (told,) = [m for m in harness["C"].chat.from_bot if "Baiba Ozola has left" in m.text]
    assert ([button.text for button in told.buttons], told.silent) == (["Bring them back"], False)
    await harness.steps(harness.organiser, "/finish", "yes")
    await harness.play(" ".join(">".join(harness.at_table(table)) for table in harness.t.running))
    closing = harness.news(harness["C"])
    assert [closing.count(words) for words in ("early", "the winners", "You finished")] == [1, 1, 1]


async def test_a_referee_who_plays_in_a_field_apart_hears_of_its_winners_once(harness):
    await harness.with_women(3, 4)
    await make_referee(harness, "A")
    await harness.go_to("26 16:31")
    harness.forget_news()
    await harness.play("A>B A>C B>C A>B")
    assert harness.news(harness["A"]).count("🥈") == 1


async def test_only_those_who_played_in_their_group_are_thanked_for_playing(harness):
    await harness.playing("ABCDE", "FGHI")
    for opponent in "1234":
        await harness.say(harness.referee, f"/noshow 5 {opponent}")
    await harness.play_groups()
    assert "not in the playoff. Thank you for playing!" in harness.news(harness["D"])
    news = harness.news(harness["E"]) + await harness.say(harness["E"], "/me")
    assert "not in the playoff." in news
    assert "Thank you" not in news


async def test_a_reserve_who_was_never_asked_to_stay_is_not_released(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.play("A>B A>C A>D B>C B>D C>D E>F E>G E>H F>G F>H")
    await harness.steps(harness.organiser, "/finish", "[after the running]")
    await harness.say(harness.referee, "/correct 4 3")
    await harness.say(harness.referee, "/correct 3 4")
    assert "reserve" not in harness.news(harness["D"])


async def test_a_referee_who_enters_their_own_result_reads_it_once_and_still_hears_their_points(harness):
    await harness.playing("ABCD")
    await make_referee(harness, "A")
    for command in ("/result 1 2", "/correct 2 1"):
        harness.forget_news()
        for heard in (await harness.say(harness["A"], command), harness.news(harness["B"])):
            assert (heard.count(" beat "), heard.count("You get")) == (1, 1)


async def test_one_who_comes_into_the_match_for_third_place_by_a_correction_is_told(harness):
    await harness.playing("ABC", "DEF", advance=1)
    await harness.play("A>B A>C B>C")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 3 2")
    assert "Next for you: Third-place match" in harness.news(harness["C"])
    assert "not in the playoff" in harness.news(harness["B"])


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
