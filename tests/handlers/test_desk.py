from tests.tournaments import number


async def open_match(harness, table=1):
    await harness.say(harness.referee, "/desk")
    await harness.tap(harness.referee, f"{table} ⋯")
    harness.forget_news()
    return harness.at_table(table)


def desk(harness):
    return harness.referee.chat.pinned[-1]


async def test_the_desk_is_one_message_that_stays_current(harness):
    await harness.playing("ABCD", "EFGH", tables=2)
    await harness.say(harness.referee, "/desk")
    await harness.wait(5)
    assert desk(harness).text.count("· 4 min") + desk(harness).text.count("· 5 min") == 2
    winner = harness.at_table(1)[0]
    await harness.tap(harness.referee, harness.name(winner))
    assert "✅" in await harness.tap(harness.referee, "2")
    await harness.say(
        harness.other_referee, f"/result {' '.join(str(number(x)) for x in harness.at_table(2))}"
    )
    assert harness.referee.chat.last is desk(harness)
    assert "Matches done: 2 of" in desk(harness).text
    assert (
        f"Your last entry: Group {harness.t.group_of(number(winner)).name}: {harness.name(winner)}"
        in desk(harness).text
    )
    await harness.say(harness.referee, "/desk")
    assert sum("Desk" in message.text for message in harness.referee.chat.from_bot) == 1


async def test_the_desk_is_not_redrawn_under_the_referees_thumb(harness):
    await harness.playing("ABCD", "EFGH", tables=2)
    await open_match(harness)
    menu = desk(harness).text
    await harness.say(
        harness.other_referee, f"/result {' '.join(str(number(x)) for x in harness.at_table(2))}"
    )
    await harness.wait(2)
    assert desk(harness).text == menu
    assert "Matches done: 1 of" in await harness.tap(harness.referee, "‹ Desk")


async def test_on_my_way_shows_on_the_desk(harness):
    await harness.playing("ABCD")
    await harness.say(harness.referee, "/desk")
    await harness.tap(harness["A"], "On my way")
    assert "coming: #1" in desk(harness).text


async def test_a_missing_player_is_called_again_and_referees_are_nudged_but_nobody_forfeits(harness):
    await harness.playing("ABCD", tables=1)
    pair = await open_match(harness)
    await harness.tap(harness.referee, "Call again")
    assert harness.told() == "".join(sorted(pair))
    await harness.wait(2)
    assert harness.news(harness.other_referee) == ""
    await harness.wait(2)
    assert "called again 3 minutes ago" in harness.news(harness.other_referee)
    await harness.wait(30)
    assert harness.news(harness.other_referee).count("has had no result for") == 1
    assert harness.at_table(1) == pair


async def test_a_match_that_is_put_back_frees_its_table_and_is_called_again_later(harness):
    await harness.playing("ABCD", tables=1)
    pair = await open_match(harness)
    await harness.tap(harness.referee, "Put back")
    assert set(harness.at_table(1)) == set("ABCD") - set(pair)
    assert "I will call you again" in harness.news(harness[pair[0]])
    await harness.say(harness.referee, "/table 2 open")
    assert harness.at_table(2) is None
    await harness.wait(4)
    assert harness.at_table(2) == pair


async def test_a_no_show_can_be_given_from_the_desk(harness):
    await harness.playing("ABCD")
    pair = await open_match(harness)
    for label in ("No-show", harness.name(pair[0]), "Yes, no-show"):
        await harness.tap(harness.referee, label)
    assert harness.match(pair).result.outcome.absent == (number(pair[0]),)


async def test_a_match_moves_to_another_table_and_both_players_are_told(harness):
    await harness.playing("ABCD", tables=4)
    pair = await open_match(harness)
    await harness.tap(harness.referee, "Move")
    await harness.tap(harness.referee, "Table 4")
    assert (harness.at_table(1), harness.at_table(4)) == (None, pair)
    assert all("moved to Table 4" in harness.news(harness[letter]) for letter in pair)


async def test_a_match_on_a_broken_table_moves_or_goes_to_the_head_of_the_queue(harness):
    await harness.playing("ABCD", "EFGH", tables=2)
    pair = harness.at_table(1)
    await harness.say(harness.referee, "/table 1 close")
    assert all("off the table for now" in harness.news(harness[letter]) for letter in pair)
    await harness.play(">".join(harness.at_table(2)))
    assert (harness.at_table(1), harness.at_table(2)) == (None, pair)
    await harness.say(harness.referee, "/pause")
    await harness.say(harness.referee, "/table")
    await harness.tap(harness.referee, "Add a table")
    await harness.say(harness.referee, "/table 2 close")
    assert harness.at_table(3) == pair
    assert "numbered from 1 to 3" in await harness.say(harness.referee, "/table 9 close")


async def test_a_replay_swaps_the_first_stroke_once_and_is_no_result(harness):
    await harness.playing("ABCD")
    pair = await open_match(harness)
    harness.referee.press("Replay"), harness.referee.press("Replay")
    await harness.stage.settle()
    assert harness.at_table(1) == pair[::-1]
    assert "You have the first stroke" in harness.news(harness[pair[1]])
    await harness.restart()
    assert harness.at_table(1) == pair[::-1]


async def test_slow_play_is_a_warning_first_then_a_penalty_for_each_player(harness):
    await harness.playing("ABCD")
    one, other = await open_match(harness)
    for letter, due in ((one, "within 5 seconds"), (one, "penalty disc"), (other, "within 5 seconds")):
        await harness.tap(harness.referee, "Slow play")
        assert due in await harness.tap(harness.referee, harness.name(letter))


async def test_during_a_pause_running_matches_may_finish_and_no_new_ones_are_called(harness):
    await harness.playing("ABCD", tables=1)
    await harness.say(harness.referee, "/pause")
    assert "paused" in harness.news(harness.group)
    await harness.play(">".join(harness.at_table(1)))
    assert harness.at_table(1) is None
    await harness.say(harness.other_referee, "/resume")
    assert harness.at_table(1)


async def test_stepping_out_keeps_a_player_from_being_called_once_an_evening(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    player = harness.at_table(1)[0]
    assert "I will call other matches first" in await harness.tap(harness[player], "10 min")
    for _ in range(4):
        assert player not in harness.at_table(1)
        await harness.play(">".join(harness.at_table(1)))
    await harness.wait(10)
    while player not in harness.at_table(1):
        await harness.play(">".join(harness.at_table(1)))
    assert [button.text for button in harness[player].chat.last.buttons] == ["On my way", "Leave"]


async def test_stepping_out_is_refused_when_no_other_match_can_take_the_table(harness):
    await harness.playing("ABCD")
    assert "No other match can take your table" in await harness.tap(harness["A"], "10 min")
    assert len(harness.t.running) == 2


async def test_referees_are_told_to_call_a_guest_aloud_until_a_link_attaches_an_account(harness):
    await harness.playing("AB", guests="B")
    assert "Call aloud to Table 1: Baiba Ozola" in harness.news(harness.referee)
    assert "Go to Table 1" in harness.news(harness["A"])
    await harness.say(harness.referee, "/players")
    for label in ("Review", "Baiba"):
        await harness.tap(harness.referee, label)
    link = (await harness.tap(harness.referee, "Link for their phone")).split()[-1]
    harness["B"].open_link(link), harness["C"].open_link(link)
    await harness.stage.settle()
    assert "You are on Table 1 now" in harness.news(harness["B"])
    assert "has been used" in harness.news(harness["C"])
    await harness.play("A>B")
    assert "Call aloud" not in harness.news(harness.other_referee) + harness.news(harness.referee)
    assert "(Final)" in harness.news(harness["B"])


async def test_a_latecomer_gets_four_new_matches_and_the_results_stay(harness):
    await harness.playing("ABCD")
    await harness.play("A>B C>D")
    assert "has joined Group A" in await harness.say(harness.referee, "/add Late, Comer, ditf")
    assert harness.t.entries[5].name == "Late, Comer"
    assert (len(harness.t.matches_of(5)), harness.match("AB").winner, harness.match("CD").winner) == (4, 1, 3)
    assert "Late, Comer has joined" in harness.news(harness["A"])


async def test_a_latecomer_joins_the_smallest_open_group_until_a_playoff_match_is_called(harness):
    await harness.playing("ABCD", "EFG")
    await harness.say(harness.referee, "/add")
    await harness.say(harness.referee, "Helēna Caune")
    assert "Group B" in await harness.tap(harness.referee, "BIF")
    await harness.play_groups()
    assert "playoff has begun" in await harness.say(harness.referee, "/add Too Late, BIF")
    assert len(harness.t.entries) == 8


async def test_adding_the_same_guest_twice_asks_first(harness):
    await harness.with_players(1)
    assert "already entered, as player 1" in await harness.say(harness.referee, "/add anna kalnina, BIF")
    assert len(harness.t.entries) == 1
    assert "added, as player 2" in await harness.say(harness.referee, "yes")


async def test_one_who_goes_home_is_never_called_again_and_a_referee_can_take_it_back(harness):
    await harness.playing("ABCD", tables=1)
    await harness.play("D>A")
    await harness.say(harness["D"], "/withdraw")
    assert harness.t.entries[4].is_active
    await harness.say(harness["D"], "yes")
    assert all("Walkover" in harness.news(harness[letter]) for letter in "BC")
    assert "Withdrew: Dārta Egle" in harness.board("Standings").text
    harness.forget_news()
    await harness.play("A>B")
    assert "D" not in harness.told()
    assert "back in the tournament" in await harness.tap(harness.other_referee, "Bring them back")
    assert (harness.match("AD").winner, harness.match("BD").result) == (4, None)


async def test_one_who_leaves_in_the_middle_of_the_final_is_left_to_the_referee(harness):
    await harness.playing("AB")
    await harness.play("A>B")
    await harness.wait(8)
    await harness.say(harness["B"], "/withdraw")
    assert "Once it is settled" in await harness.say(harness["B"], "yes")
    assert "giving up is a loss" in harness.news(harness.other_referee)
    await harness.play("A>B")
    assert harness.t.podium == (1, 2, None)


async def test_a_slip_in_a_tables_number_adds_no_tables(harness):
    await harness.playing("AB")
    assert "numbered from 1 to 5" in await harness.say(harness.referee, "/table 9 open")
