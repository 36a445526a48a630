from tests.tournaments import number


async def open_match(hall, table=1):
    await hall.say(hall.referee, "/desk")
    await hall.tap(hall.referee, f"{table} ⋯")
    hall.forget_news()
    return hall.at_table(table)


def desk(hall):
    return hall.referee.chat.pinned[-1]


async def test_the_desk_is_one_message_that_stays_current(hall):
    await hall.playing("ABCD", "EFGH", tables=2)
    await hall.say(hall.referee, "/desk")
    await hall.wait(5)
    assert desk(hall).text.count("· 4 min") + desk(hall).text.count("· 5 min") == 2
    winner = hall.at_table(1)[0]
    await hall.tap(hall.referee, hall.name(winner))
    assert "✅" in await hall.tap(hall.referee, "2")
    await hall.say(hall.other_referee, f"/result {' '.join(str(number(x)) for x in hall.at_table(2))}")
    assert hall.referee.chat.last is desk(hall)
    assert "Matches done: 2 of" in desk(hall).text
    assert (
        f"Your last entry: Group {hall.t.group_of(number(winner)).name}: {hall.name(winner)}"
        in desk(hall).text
    )
    await hall.say(hall.referee, "/desk")
    assert sum("Desk" in message.text for message in hall.referee.chat.from_bot) == 1


async def test_the_desk_is_not_redrawn_under_the_referees_thumb(hall):
    await hall.playing("ABCD", "EFGH", tables=2)
    await open_match(hall)
    menu = desk(hall).text
    await hall.say(hall.other_referee, f"/result {' '.join(str(number(x)) for x in hall.at_table(2))}")
    await hall.wait(2)
    assert desk(hall).text == menu
    assert "Matches done: 1 of" in await hall.tap(hall.referee, "‹ Desk")


async def test_on_my_way_shows_on_the_desk(hall):
    await hall.playing("ABCD")
    await hall.say(hall.referee, "/desk")
    await hall.tap(hall["A"], "On my way")
    assert "coming: #1" in desk(hall).text


async def test_a_missing_player_is_called_again_and_referees_are_nudged_but_nobody_forfeits(hall):
    await hall.playing("ABCD", tables=1)
    pair = await open_match(hall)
    await hall.tap(hall.referee, "Call again")
    assert hall.told() == "".join(sorted(pair))
    await hall.wait(2)
    assert hall.news(hall.other_referee) == ""
    await hall.wait(2)
    assert "called again 3 minutes ago" in hall.news(hall.other_referee)
    await hall.wait(30)
    assert hall.news(hall.other_referee).count("has had no result for") == 1
    assert hall.at_table(1) == pair


async def test_a_match_that_is_put_back_frees_its_table_and_is_called_again_later(hall):
    await hall.playing("ABCD", tables=1)
    pair = await open_match(hall)
    await hall.tap(hall.referee, "Put back")
    assert set(hall.at_table(1)) == set("ABCD") - set(pair)
    assert "I will call you again" in hall.news(hall[pair[0]])
    await hall.say(hall.referee, "/table 2 open")
    assert hall.at_table(2) is None
    await hall.wait(4)
    assert hall.at_table(2) == pair


async def test_a_no_show_can_be_given_from_the_desk(hall):
    await hall.playing("ABCD")
    pair = await open_match(hall)
    for label in ("No-show", hall.name(pair[0]), "Yes, no-show"):
        await hall.tap(hall.referee, label)
    assert hall.match(pair).result.outcome.absent == (number(pair[0]),)


async def test_a_match_moves_to_another_table_and_both_players_are_told(hall):
    await hall.playing("ABCD", tables=4)
    pair = await open_match(hall)
    await hall.tap(hall.referee, "Move")
    await hall.tap(hall.referee, "Table 4")
    assert (hall.at_table(1), hall.at_table(4)) == (None, pair)
    assert all("moved to Table 4" in hall.news(hall[letter]) for letter in pair)


async def test_a_match_on_a_broken_table_moves_or_goes_to_the_head_of_the_queue(hall):
    await hall.playing("ABCD", "EFGH", tables=2)
    pair = hall.at_table(1)
    await hall.say(hall.referee, "/table 1 close")
    assert all("off the table for now" in hall.news(hall[letter]) for letter in pair)
    await hall.play(">".join(hall.at_table(2)))
    assert (hall.at_table(1), hall.at_table(2)) == (None, pair)
    await hall.say(hall.referee, "/pause")
    await hall.say(hall.referee, "/table")
    await hall.tap(hall.referee, "Add a table")
    await hall.say(hall.referee, "/table 2 close")
    assert hall.at_table(3) == pair
    assert "numbered from 1 to 3" in await hall.say(hall.referee, "/table 9 close")


async def test_a_replay_swaps_the_first_stroke_once_and_is_no_result(hall):
    await hall.playing("ABCD")
    pair = await open_match(hall)
    hall.referee.press("Replay"), hall.referee.press("Replay")
    await hall.stage.settle()
    assert hall.at_table(1) == pair[::-1]
    assert "You have the first stroke" in hall.news(hall[pair[1]])
    await hall.restart()
    assert hall.at_table(1) == pair[::-1]


async def test_slow_play_is_a_warning_first_then_a_penalty_for_each_player(hall):
    await hall.playing("ABCD")
    one, other = await open_match(hall)
    for letter, due in ((one, "within 5 seconds"), (one, "penalty disc"), (other, "within 5 seconds")):
        await hall.tap(hall.referee, "Slow play")
        assert due in await hall.tap(hall.referee, hall.name(letter))


async def test_during_a_pause_running_matches_may_finish_and_no_new_ones_are_called(hall):
    await hall.playing("ABCD", tables=1)
    await hall.say(hall.referee, "/pause")
    assert "paused" in hall.news(hall.group)
    await hall.play(">".join(hall.at_table(1)))
    assert hall.at_table(1) is None
    await hall.say(hall.other_referee, "/resume")
    assert hall.at_table(1)


async def test_stepping_out_keeps_a_player_from_being_called_once_an_evening(hall):
    await hall.playing("ABCD", "EFGH", tables=1)
    player = hall.at_table(1)[0]
    assert "I will call other matches first" in await hall.tap(hall[player], "10 min")
    for _ in range(4):
        assert player not in hall.at_table(1)
        await hall.play(">".join(hall.at_table(1)))
    await hall.wait(10)
    while player not in hall.at_table(1):
        await hall.play(">".join(hall.at_table(1)))
    assert [button.text for button in hall[player].chat.last.buttons] == ["On my way", "Leave"]


async def test_stepping_out_is_refused_when_no_other_match_can_take_the_table(hall):
    await hall.playing("ABCD")
    assert "No other match can take your table" in await hall.tap(hall["A"], "10 min")
    assert len(hall.t.running) == 2


async def test_referees_are_told_to_call_a_guest_aloud_until_a_link_attaches_an_account(hall):
    await hall.playing("AB", guests="B")
    assert "Call aloud to Table 1: Baiba Ozola" in hall.news(hall.referee)
    assert "Go to Table 1" in hall.news(hall["A"])
    await hall.say(hall.referee, "/players")
    for label in ("Review", "Baiba"):
        await hall.tap(hall.referee, label)
    link = (await hall.tap(hall.referee, "Link for their phone")).split()[-1]
    hall["B"].open_link(link), hall["C"].open_link(link)
    await hall.stage.settle()
    assert "You are on Table 1 now" in hall.news(hall["B"])
    assert "has been used" in hall.news(hall["C"])
    await hall.play("A>B")
    assert hall.news(hall.other_referee).count("Call aloud") == 1
    assert "(Final)" in hall.news(hall["B"])


async def test_a_latecomer_gets_four_new_matches_and_the_results_stay(hall):
    await hall.playing("ABCD")
    await hall.play("A>B C>D")
    assert "has joined Group A" in await hall.say(hall.referee, "/add Late, Comer, ditf")
    assert hall.t.entries[5].name == "Late, Comer"
    assert (len(hall.t.matches_of(5)), hall.match("AB").winner, hall.match("CD").winner) == (4, 1, 3)
    assert "Late, Comer has joined" in hall.news(hall["A"])


async def test_a_latecomer_joins_the_smallest_open_group_until_a_playoff_match_is_called(hall):
    await hall.playing("ABCD", "EFG")
    await hall.say(hall.referee, "/add")
    await hall.say(hall.referee, "Helēna Caune")
    assert "Group B" in await hall.tap(hall.referee, "BIF")
    await hall.play_groups()
    assert "playoff has begun" in await hall.say(hall.referee, "/add Too Late, BIF")
    assert len(hall.t.entries) == 8


async def test_adding_the_same_guest_twice_asks_first(hall):
    await hall.with_players(1)
    assert "already entered, as player 1" in await hall.say(hall.referee, "/add anna kalnina, BIF")
    assert len(hall.t.entries) == 1
    assert "added, as player 2" in await hall.say(hall.referee, "yes")


async def test_one_who_goes_home_is_never_called_again_and_a_referee_can_take_it_back(hall):
    await hall.playing("ABCD", tables=1)
    await hall.play("D>A")
    await hall.say(hall["D"], "/withdraw")
    assert hall.t.entries[4].is_active
    await hall.say(hall["D"], "yes")
    assert all("Walkover" in hall.news(hall[letter]) for letter in "BC")
    assert "Withdrew: Dārta Egle" in hall.board("Standings").text
    hall.forget_news()
    await hall.play("A>B")
    assert "D" not in hall.told()
    assert "back in the tournament" in await hall.tap(hall.other_referee, "Bring them back")
    assert (hall.match("AD").winner, hall.match("BD").result) == (4, None)


async def test_organisers_are_warned_once_if_the_end_slips_past_closing_time(hall):
    await hall.playing("ABCD", tables=2, hall_closes="2027-03-26T17:10")
    assert "hall closes" not in hall.news(hall.organiser)
    await hall.wait(20)
    assert hall.news(hall.organiser).count("about 17:15, and the hall closes at 17:10") == 1


async def test_one_who_leaves_in_the_middle_of_the_final_is_left_to_the_referee(hall):
    await hall.playing("AB")
    await hall.play("A>B")
    await hall.wait(8)
    await hall.say(hall["B"], "/withdraw")
    assert "told the referees" in await hall.say(hall["B"], "yes")
    assert "giving up is a loss" in hall.news(hall.other_referee)
    await hall.play("A>B")
    assert hall.t.podium == (1, 2, None)


async def test_a_slip_in_a_tables_number_adds_no_tables(hall):
    await hall.playing("AB")
    assert "numbered from 1 to 5" in await hall.say(hall.referee, "/table 9 open")
