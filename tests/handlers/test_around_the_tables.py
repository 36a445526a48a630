"""Matches that are off their table, breaks, warnings of an opponent, and tables for friendly games."""

from tests.tournaments import number


def desk(hall):
    return hall.referee.chat.pinned[-1].text


async def put_back(hall):
    pair = hall.at_table(1)
    await hall.steps(hall.referee, "/desk", "[1 ⋯]", "[Put back]")
    return pair


async def semi_finals(hall, **values):
    await hall.playing("AC", "BD", **values)
    await hall.play_groups()
    hall.forget_news()


async def messages_after(user, action):
    count = len(user.chat.from_bot)
    await action
    return user.chat.from_bot[count:]


async def test_a_match_that_was_put_back_is_on_the_desk_and_can_be_called_now(hall):
    await hall.playing("AB", tables=1)
    pair = await put_back(hall)
    assert "Put back\n#" in desk(hall)
    assert "until 16:33" in desk(hall)
    assert "On a break" not in desk(hall)
    call_now = hall.note(hall.referee, "Call now")
    assert "Called to Table 1" in await call_now()
    assert hall.at_table(1) == pair
    assert "Put back" not in desk(hall)
    assert "already on Table 1" in await call_now()


async def test_call_now_for_a_match_that_has_since_been_played_says_so(hall):
    await hall.playing("ABC", tables=1)
    pair = await put_back(hall)
    call_now = hall.note(hall.referee, "Call now")
    await hall.play(">".join(pair))
    assert "already has a result, so nothing has changed" in await call_now()


async def test_with_no_table_free_it_goes_first(hall):
    await hall.playing("ABCD", "EFGH", tables=1)
    pair = await put_back(hall)
    assert "Goes first" in await hall.tap(hall.referee, "Call now")
    await hall.play(">".join(hall.at_table(1)))
    assert hall.at_table(1) == pair


async def test_a_break_shows_on_the_desk_until_the_player_is_back(hall):
    await hall.playing("ABCD", "EFGH", tables=1)
    await hall.say(hall.referee, "/desk")
    letter = hall.at_table(1)[0]
    await hall.tap(hall[letter], "I need 10 min")
    assert f"On a break\n#{number(letter)} {hall.name(letter)} · until 16:40" in desk(hall)
    back = hall.note(hall[letter], "I am back")
    assert "Your break is over" in await back()
    assert "On a break" not in desk(hall)
    assert not hall.t.entries[number(letter)].is_away(hall.clock.now())
    assert "not on a break" in await back()


async def test_no_break_is_offered_before_play_begins(hall):
    await hall.with_players(4)
    await hall.go_to("26 16:21")
    await hall.say(hall["A"], "/me")
    assert hall.t.phase == "drawn"
    assert [button.text for button in hall["A"].chat.last.buttons] == ["Leave"]


async def test_any_older_result_can_be_corrected_from_the_desk(hall):
    await hall.playing("ABCDEF")
    await hall.play("A>B A>C A>D A>E A>F B>C B>D B>E B>F C>D C>E C>F D>E")
    await hall.steps(
        hall.referee, "/desk", "[Correct a result]", "[Older]", "[beat Baiba]", "[Baiba Ozola]", "[2]"
    )
    assert hall.match("AB").winner == number("B")
    assert "Desk" in desk(hall)


async def test_a_desk_left_in_a_menu_comes_back_even_after_a_restart(hall):
    await hall.with_players(4)
    await hall.steps(hall.referee, "/desk", "[Tables]")
    await hall.restart()
    assert "Desk" not in desk(hall)
    await hall.wait(4)
    assert "Desk" in desk(hall)


async def test_a_question_that_the_desk_replaced_takes_no_yes(hall):
    await hall.playing("AB")
    await hall.steps(hall.referee, "/desk", "[1 ⋯]", "[No-show]", "[Anna]")
    await hall.wait(4)
    await hall.say(hall.referee, "yes")
    assert hall.match("AB").result is None


async def test_those_who_wait_hear_once_which_table_gives_their_opponent(hall):
    await semi_finals(hall, tables=2)
    winner, loser = hall.at_table(1)
    await hall.play(f"{winner}>{loser}")
    assert "Final: you play the winner of Table 2" in hall.news(hall[winner])
    assert "you play the loser of Table 2" in hall.news(hall[loser])
    await hall.restart()
    await hall.wait(2)
    assert hall.told() == ""


async def test_a_qualifier_hears_when_the_opponents_group_is_on_its_last_match(hall):
    await hall.playing("AC", "BD", tables=2)
    await hall.play("A>C")
    assert "your opponent comes from Group B, which is finishing now" in hall.news(hall["A"])


async def test_those_who_are_out_hear_once_of_a_spare_table_and_again_only_if_it_is_needed(hall):
    await hall.playing("ABC", "DEF", tables=3)
    await hall.play("A>B A>C B>C D>E D>F")
    assert "friendly" not in hall.news(hall["F"])
    await hall.play("E>F")
    assert "Table 3 is free for friendly games" in hall.news(hall["F"])
    assert hall["F"].chat.last.silent
    assert "friendly" not in hall.news(hall["A"])
    await hall.play(">".join(hall.at_table(1)))
    assert "friendly" not in hall.news(hall["F"])
    await hall.say(hall.referee, "/table 1 close")
    assert "Table 3 is no longer free" in hall.news(hall["F"])


async def test_stop_playing_comes_first_alone_and_with_a_sound_when_a_correction_voids_a_match(hall):
    await semi_finals(hall, tables=2, guests="D")
    hall.forget_news()
    first, *rest = await messages_after(hall["A"], hall.steps(hall.referee, "/correct 3 1", "yes"))
    assert first.text.startswith("✋ Stop playing")
    assert "Corrected" not in first.text
    assert not first.silent
    assert any("Corrected" in message.text for message in rest)
    aloud = hall.news(hall.other_referee)
    assert aloud.startswith("📢 Tell them aloud to stop playing")
    assert "Dārta Egle" in aloud.partition("\n")[0]


async def test_a_match_that_is_put_back_is_stopped_with_a_sound_and_a_guest_is_told_aloud(hall):
    await hall.playing("AB", guests="B")
    (stop,) = await messages_after(hall["A"], put_back(hall))
    assert stop.text.startswith("✋ Stop playing")
    assert not stop.silent
    assert "stop playing on Table 1: Baiba Ozola" in hall.news(hall.other_referee)


async def test_referees_are_told_of_a_player_who_turns_out_to_be_out_of_reach(hall):
    hall.expects_trouble = True
    await hall.playing("AB")
    hall["A"].deactivate()
    await put_back(hall)
    assert "stop playing on Table 1: Anna Kalniņa" in hall.news(hall.other_referee)


async def test_an_early_end_stops_a_match_before_any_other_news(hall):
    await hall.playing("ABCD", tables=2, guests="B")
    await hall.play("A>D")
    hall.forget_news()
    first, *_ = await messages_after(hall["C"], hall.steps(hall.organiser, "/finish", "yes"))
    assert first.text.startswith("✋ Stop playing")
    assert "Tell them aloud to stop playing on Table 2: Baiba Ozola" in hall.news(hall.other_referee)


async def test_a_call_that_an_undo_takes_back_is_stopped_too(hall):
    await hall.playing("AB", "CD", tables=1, guests="D")
    await hall.play("A>B")
    hall.forget_news()
    first, *_ = await messages_after(hall["C"], hall.say(hall.referee, "/undo"))
    assert first.text.startswith("✋ Stop playing")
    assert "Tell them aloud to stop playing on Table 1: Dārta Egle" in hall.news(hall.other_referee)
