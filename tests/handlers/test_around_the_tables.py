"""Matches that are off their table, breaks, warnings of an opponent, and tables for friendly games."""

from tests.tournaments import number


def desk(harness):
    return harness.referee.chat.pinned[-1].text


async def put_back(harness):
    pair = harness.at_table(1)
    await harness.steps(harness.referee, "/desk", "[1 ⋯]", "[Put back]")
    return pair


async def semi_finals(harness, **values):
    await harness.playing("AC", "BD", **values)
    await harness.play_groups()
    harness.forget_news()


async def messages_after(user, action):
    count = len(user.chat.from_bot)
    await action
    return user.chat.from_bot[count:]


async def test_a_match_that_was_put_back_is_on_the_desk_and_can_be_called_now(harness):
    await harness.playing("AB", tables=1)
    pair = await put_back(harness)
    assert "Put back\n#" in desk(harness)
    assert "until 16:33" in desk(harness)
    assert "On a break" not in desk(harness)
    call_now = harness.note(harness.referee, "Call now")
    assert "Called to Table 1" in await call_now()
    assert harness.at_table(1) == pair
    assert "Put back" not in desk(harness)
    assert "already on Table 1" in await call_now()


async def test_call_now_for_a_match_that_has_since_been_played_says_so(harness):
    await harness.playing("ABC", tables=1)
    pair = await put_back(harness)
    call_now = harness.note(harness.referee, "Call now")
    await harness.play(">".join(pair))
    assert "already has a result, so nothing has changed" in await call_now()


async def test_with_no_table_free_it_goes_first(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    pair = await put_back(harness)
    assert "Goes first" in await harness.tap(harness.referee, "Call now")
    await harness.play(">".join(harness.at_table(1)))
    assert harness.at_table(1) == pair


async def test_a_break_shows_on_the_desk_until_the_player_is_back(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    await harness.say(harness.referee, "/desk")
    letter = harness.at_table(1)[0]
    await harness.tap(harness[letter], "I need 10 min")
    assert f"On a break\n#{number(letter)} {harness.name(letter)} · until 16:40" in desk(harness)
    back = harness.note(harness[letter], "I am back")
    assert "Your break is over" in await back()
    assert "On a break" not in desk(harness)
    assert not harness.t.entries[number(letter)].is_away(harness.clock.now())
    assert "not on a break" in await back()


async def test_no_break_is_offered_before_play_begins(harness):
    await harness.with_players(4)
    await harness.go_to("26 16:21")
    await harness.say(harness["A"], "/me")
    assert harness.t.phase == "drawn"
    assert [button.text for button in harness["A"].chat.last.buttons] == ["Leave"]


async def test_any_older_result_can_be_corrected_from_the_desk(harness):
    await harness.playing("ABCDEF")
    await harness.play("A>B A>C A>D A>E A>F B>C B>D B>E B>F C>D C>E C>F D>E")
    await harness.steps(
        harness.referee, "/desk", "[Correct a result]", "[Older]", "[beat Baiba]", "[Baiba Ozola]", "[2]"
    )
    assert harness.match("AB").winner == number("B")
    assert "Desk" in desk(harness)


async def test_a_desk_left_in_a_menu_comes_back_even_after_a_restart(harness):
    await harness.with_players(4)
    await harness.steps(harness.referee, "/desk", "[Tables]")
    await harness.restart()
    assert "Desk" not in desk(harness)
    await harness.wait(4)
    assert "Desk" in desk(harness)


async def test_a_question_that_the_desk_replaced_takes_no_yes(harness):
    await harness.playing("AB")
    await harness.steps(harness.referee, "/desk", "[1 ⋯]", "[No-show]", "[Anna]")
    await harness.wait(4)
    await harness.say(harness.referee, "yes")
    assert harness.match("AB").result is None


async def test_those_who_wait_hear_once_which_table_gives_their_opponent(harness):
    await semi_finals(harness, tables=2)
    winner, loser = harness.at_table(1)
    await harness.play(f"{winner}>{loser}")
    assert "Final: you play the winner of Table 2" in harness.news(harness[winner])
    assert "you play the loser of Table 2" in harness.news(harness[loser])
    await harness.restart()
    await harness.wait(2)
    assert harness.told() == ""


async def test_a_qualifier_hears_when_the_opponents_group_is_on_its_last_match(harness):
    await harness.playing("AC", "BD", tables=2)
    await harness.play("A>C")
    assert "your opponent comes from Group B, which is finishing now" in harness.news(harness["A"])


async def test_those_who_are_out_hear_once_of_a_spare_table_and_again_only_if_it_is_needed(harness):
    await harness.playing("ABC", "DEF", tables=3)
    await harness.play("A>B A>C B>C D>E D>F")
    assert "friendly" not in harness.news(harness["F"])
    await harness.play("E>F")
    assert "Table 3 is free for friendly games" in harness.news(harness["F"])
    assert harness["F"].chat.last.silent
    assert "friendly" not in harness.news(harness["A"])
    await harness.play(">".join(harness.at_table(1)))
    assert "friendly" not in harness.news(harness["F"])
    await harness.say(harness.referee, "/table 1 close")
    assert "Table 3 is no longer free" in harness.news(harness["F"])


async def test_stop_playing_comes_first_alone_and_with_a_sound_when_a_correction_voids_a_match(harness):
    await semi_finals(harness, tables=2, guests="D")
    harness.forget_news()
    first, *rest = await messages_after(harness["A"], harness.steps(harness.referee, "/correct 3 1", "yes"))
    assert first.text.startswith("✋ Stop playing")
    assert "Corrected" not in first.text
    assert not first.silent
    assert any("Corrected" in message.text for message in rest)
    aloud = harness.news(harness.other_referee)
    assert aloud.startswith("📢 Tell them aloud to stop playing")
    assert "Dārta Egle" in aloud.partition("\n")[0]


async def test_a_match_that_is_put_back_is_stopped_with_a_sound_and_a_guest_is_told_aloud(harness):
    await harness.playing("AB", guests="B")
    (stop,) = await messages_after(harness["A"], put_back(harness))
    assert stop.text.startswith("✋ Stop playing")
    assert not stop.silent
    assert "stop playing on Table 1: Baiba Ozola" in harness.news(harness.other_referee)


async def test_referees_are_told_of_a_player_who_turns_out_to_be_out_of_reach(harness):
    harness.expects_trouble = True
    await harness.playing("AB")
    harness["A"].deactivate()
    await put_back(harness)
    assert "stop playing on Table 1: Anna Kalniņa" in harness.news(harness.other_referee)


async def test_a_call_that_an_undo_takes_back_is_stopped_too(harness):
    await harness.playing("AB", "CD", tables=1, guests="D")
    await harness.play("A>B")
    harness.forget_news()
    first, *_ = await messages_after(harness["C"], harness.say(harness.referee, "/undo"))
    assert first.text.startswith("✋ Stop playing")
    assert "Tell them aloud to stop playing on Table 1: Dārta Egle" in harness.news(harness.other_referee)


async def test_a_tap_on_an_old_call_does_not_spend_the_break(harness):
    await harness.playing("ABCD", tables=1)
    on_the_call = harness.note(harness["A"], "I need 10 min")
    await harness.play("A>D")
    assert "you still have your break" in await on_the_call()
    assert "Until 16:40" in await harness.steps(harness["A"], "/me", "[I need 10 min]")


async def test_playing_a_match_ends_a_break(harness):
    await harness.playing("ABCD", tables=1)
    await harness.steps(harness["B"], "/me", "[I need 10 min]")
    await harness.play("B>C")
    assert "taking a break" not in await harness.say(harness["B"], "/me")


async def test_a_guest_is_stopped_aloud_before_being_called_aloud_again(harness):
    await harness.playing("ABCD", "EFGH", guests="B")
    await harness.play_groups()
    await harness.play("A>F")
    await harness.steps(harness.referee, "/disqualify 5", "yes")
    said = await harness.steps(harness.referee, "[Undo disqualification]", "yes")
    assert said.count("Call aloud to Table 1: Baiba") == 1
    assert said.index("stop playing on Table 1: Baiba") < said.index("Call aloud to Table 1: Baiba")


async def test_with_every_table_closed_me_says_so(harness):
    await harness.playing("AB", tables=1)
    await harness.say(harness.referee, "/table 1 close")
    assert "Every table is closed" in await harness.say(harness["A"], "/me")
