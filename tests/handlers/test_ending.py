"""The end, early or played out: what everyone is told, and taking it back."""

from tournament.formats.knockout import KNOCKOUT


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


async def test_there_is_no_finishing_before_any_match(harness):
    await harness.playing("ABC")
    assert "No match has been played" in await harness.say(harness.organiser, "/finish")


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
    assert "🥇 Anna Kalniņa · BIF\n🥈 Dārta Egle · BIF\n🥉 Baiba Ozola · EEF" in harness.news(harness.group)


async def test_after_the_end_nobody_is_sent_to_a_referee(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    for command in ("/start", "/apply", "/checkin", "/withdraw"):
        assert "The tournament is over" in await harness.say(harness["H"], command)


async def test_an_end_is_taken_back_once_and_matches_return_to_their_own_tables(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play("A>D")
    assert harness.t.running.keys() == {2}
    await harness.steps(harness.organiser, "/pause", "/finish", "yes")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 4 1")
    assert "Next for you" not in harness.news(harness["D"])
    await harness.say(harness.organiser, "/resume")
    play_on = harness.note(harness.organiser, "Yes, play on")
    await play_on()
    assert (harness.t.running.keys(), harness.t.is_paused) == ({2}, False)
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


async def test_a_match_that_was_dropped_is_not_voided_again_by_a_correction(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play("A>D B>C")
    await harness.steps(harness.organiser, "/finish", "yes")
    harness.forget_news()
    await harness.say(harness.referee, "/correct 4 1")
    heard = harness.news(harness["B"])
    assert "You finished" in heard
    assert "no longer stands" not in heard


async def test_after_an_early_end_nobody_is_through_and_only_a_correction_can_be_undone(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")
    assert "Through" in await harness.say(harness["A"], "/standings")
    await harness.steps(harness.organiser, "/finish", "[Yes, end it now]")
    assert "Through" not in await harness.say(harness["A"], "/standings")
    await harness.say(harness.referee, "/desk")
    assert not any("Undo" in button.text for button in harness.referee.chat.last.buttons)
    harness.forget_news()
    await harness.steps(harness.referee, "/result 3 2", "yes", "/desk")
    heard = harness.news(harness["C"])
    assert ("You finished" in heard, "You play on" in heard) == (True, False)
    assert any("Undo" in button.text for button in harness.referee.chat.last.buttons)


async def test_an_early_end_stops_a_match_before_any_other_news_and_rings_once_for_who_waits(harness):
    await harness.playing("ABCDE", tables=1, guests="B")
    await harness.play("B>E")
    assert set(harness.at_table(1)) == set("AB")
    harness.forget_news()
    known = {letter: len(harness[letter].chat.from_bot) for letter in "AC"}
    await harness.steps(harness.organiser, "/finish", "[Yes, end it now]")
    playing, waiting = (harness[letter].chat.from_bot[count:] for letter, count in known.items())
    assert playing[0].text.startswith("✋ Stop playing")
    assert "Tell them aloud to stop playing on Table 1: Baiba Ozola" in harness.news(harness.other_referee)
    assert [message.silent for message in waiting if not message.file] == [True, False]
