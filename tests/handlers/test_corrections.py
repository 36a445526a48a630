from tests.tournaments import letters


async def finished(hall):
    await hall.playing("ABC", "DEF")
    await hall.play_groups()
    await hall.play("A>E D>B A>D B>E")
    hall.forget_news()


def files(user):
    return [message.file for message in user.chat.from_bot if message.file]


async def test_after_an_undo_only_the_last_result_counts_and_the_log_has_all_three(hall):
    await hall.playing("ABCD")
    for command, news in (("/result 1 2", "You get"), ("/undo", "taken back"), ("/result 2 1", "You get")):
        await hall.say(hall.referee, command)
        assert all(news in hall.news(hall[letter]) for letter in "AB")
    assert hall.match("AB").winner == 2
    log = (await hall.say(hall.other_referee, "/log")).splitlines()[1:4]
    assert [line.split(" · ")[2][:24] for line in log] == [
        "entered Group A: Baiba O",
        "took back Group A: Anna ",
        "entered Group A: Anna Ka",
    ]


async def test_undo_takes_only_ones_own_last_entry_and_only_once(hall):
    await hall.playing("ABCD")
    await hall.play("A>B C>D")
    assert "nothing to undo" in await hall.say(hall.other_referee, "/undo")
    await hall.tap(hall.referee, "Undo")
    assert "nothing to undo" in await hall.say(hall.referee, "/undo")
    assert (hall.match("AB").winner, hall.match("CD").result) == (1, None)


async def test_undoing_a_correction_brings_the_first_result_back(hall):
    await hall.playing("ABCD")
    await hall.play("A>B:2")
    await hall.say(hall.other_referee, "/correct 2 1")
    await hall.say(hall.other_referee, "/undo")
    assert (hall.match("AB").winner, hall.match("AB").result.outcome.discs) == (1, 2)


async def test_a_result_is_corrected_or_struck_out_by_buttons_alone(hall):
    await hall.playing("ABCD")
    await hall.play("A>B")
    await hall.say(hall.other_referee, "/correct")
    for label in ("Anna Kalniņa beat", "Baiba Ozola", "4"):
        await hall.tap(hall.other_referee, label)
    assert (hall.match("AB").winner, hall.match("AB").result.outcome.discs) == (2, 4)
    await hall.say(hall.other_referee, "/correct Anna Kalniņa")
    for label in ("Baiba Ozola beat", "Not played yet"):
        await hall.tap(hall.other_referee, label)
    assert hall.match("AB").result is None


async def test_the_bracket_follows_a_corrected_group_result_and_only_those_affected_are_told(hall):
    await hall.playing("ABC", "DEF")
    await hall.say(hall.referee, "/pause")
    await hall.play_groups()
    hall.forget_news()
    await hall.say(hall.referee, "/correct 3 2")
    assert hall.told() == "BCD"
    assert "Dārta Egle – Centis Liepa" in hall.board("Playoff").text


async def test_correcting_a_semi_final_after_the_final_shows_what_falls_and_calls_it_afresh(hall):
    await finished(hall)
    preview = await hall.say(hall.referee, "/correct 5 1")
    assert all(
        text in preview
        for text in ("void 2 later matches", "Final: Anna Kalniņa beat", "Third-place match: Baiba")
    )
    assert (hall.t.podium, hall.told()) == ((1, 4, 2), "")
    await hall.tap(hall.referee, "go ahead")
    assert sorted("".join(sorted(hall.at_table(table))) for table in hall.t.running) == ["AB", "DE"]
    assert (hall.told(), "no longer stand" in hall.news(hall.group)) == ("ABCDEF", True)
    await hall.play("A>B E>D")
    assert "after a correction\n🥇 Emīls Zariņš" in hall.news(hall.group)


async def test_a_confirmation_covers_only_what_was_shown(hall):
    await hall.playing("ABC", "DEF")
    await hall.play_groups()
    await hall.play("A>E D>B")
    await hall.say(hall.other_referee, "/correct 5 1")
    await hall.play("B>E")
    assert "Third-place match: Baiba Ozola beat" in await hall.tap(hall.other_referee, "go ahead")
    assert hall.match("AE").winner == 1


async def test_a_pair_with_two_results_is_asked_which_match_is_meant(hall):
    await hall.playing("ABC")
    await hall.play("A>B A>C B>C A>B")
    assert "Which match?" in await hall.say(hall.referee, "/correct 2 1")
    await hall.tap(hall.referee, "Final")
    assert hall.t.podium == (2, 1, 3)


async def test_diplomas_go_to_winners_and_organisers_and_again_when_the_podium_changes(hall):
    await finished(hall)
    assert [len(files(hall[letter])) for letter in "ADBE"] == [1, 1, 1, 0]
    assert [file.name.rpartition("-")[2] for file in files(hall.organiser)] == [
        "diplomas.pdf",
        "protocol.pdf",
    ]
    assert [message.file.is_photo for message in hall.group.from_bot if message.file] == [True, False]
    await hall.say(hall.referee, "/correct 1 4 5")
    assert len(files(hall.organiser)) == 2
    await hall.say(hall.referee, "/correct 5 2")
    assert (len(files(hall["E"])), len(files(hall.organiser))) == (1, 4)


async def test_a_correction_that_only_leaves_the_discs_out_keeps_their_count(hall):
    await hall.playing("ABCD")
    await hall.play("A>B:3")
    assert "nothing has changed" in await hall.say(hall.referee, "/correct 1 2")
    assert hall.match("AB").result.outcome.discs == 3


async def test_after_an_undo_at_the_desk_the_right_result_is_two_taps_away(hall):
    await hall.playing("ABCD", tables=1)
    wrong, right = hall.at_table(1)
    await hall.say(hall.referee, "/desk")
    for label in (hall.name(wrong), "3", "Undo my last entry", hall.name(right), "3"):
        await hall.tap(hall.referee, label)
    assert letters([hall.match(wrong + right).winner]) == right
    assert hall.referee.chat.last.text.startswith("📋")


async def test_an_undo_puts_the_match_back_on_its_table_and_the_pair_just_called_goes_first(hall):
    await hall.playing("ABCD", "EFGH", tables=2)
    await hall.wait(5)
    real, called_at = hall.at_table(1), hall.t.running[1].call.at
    await hall.steps(hall.referee, "/desk", f"[{hall.name(real[0])}]", "[3]")
    too_early = hall.at_table(1)
    hall.forget_news()
    await hall.tap(hall.referee, "Undo my last entry")
    assert (hall.at_table(1), hall.t.running[1].call.at) == (real, called_at)
    assert f"1 · {hall.name(real[0])}" in [button.text for button in hall.referee.chat.pinned[0].buttons]
    assert all("came too early" in hall.news(hall[letter]) for letter in too_early)
    await hall.play(">".join(hall.at_table(2)))
    assert hall.at_table(2) == too_early


async def test_an_undo_also_takes_back_a_call_that_its_players_got_elsewhere(hall):
    await hall.playing("ABCD")
    real = hall.at_table(2)
    await hall.play(f"{'>'.join(hall.at_table(1))} {'>'.join(real)}")
    assert len(hall.t.running) == 2
    await hall.say(hall.referee, "/undo")
    assert [hall.at_table(table) for table in hall.t.running] == [real]


async def test_a_late_undo_stops_no_set_unless_the_referee_says_that_the_pair_is_still_playing(hall):
    await hall.playing("ABCD", "EFGH", tables=1)
    real = hall.at_table(1)
    await hall.play(">".join(real))
    following = hall.at_table(1)
    await hall.wait(5)
    await hall.say(hall.referee, "/undo")
    assert hall.at_table(1) == following
    assert "is then stopped" in await hall.tap(hall.referee, "still playing on Table 1")
    await hall.say(hall.referee, "yes")
    assert hall.at_table(1) == real
