"""/finish, while it waits for the running matches."""

import re

import pytest

from tests.tournaments import number, swiss
from tournament.formats.knockout import KNOCKOUT


async def test_while_the_end_is_awaited_nobody_is_promised_another_match(harness):
    await harness.drawn_in(KNOCKOUT, 8, tables=2)
    await harness.play(">".join(harness.at_table(1)))
    queue = harness.t.up_next
    winner, loser = harness.at_table(2)
    await harness.steps(harness.organiser, "/finish", "[End after the running matches]")
    board = await harness.say(harness.referee, "/tables")
    assert ("Next" in board, "Matches done: 1 of 3" in board) == (False, True)
    await harness.say(harness[winner], "/me")
    assert harness[winner].chat.last.buttons == []
    await harness.play(f"{winner}>{loser}")
    receipt = harness.news(harness[winner])
    assert ("Next for you" in receipt, "The tournament ends" in receipt) == (False, True)
    await harness.say(harness.organiser, "/resume")
    assert harness.t.running[2].id == queue[0].id


async def test_an_awaited_end_promises_no_playoff_and_its_taking_back_reaches_the_players(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C")
    await harness.steps(harness.organiser, "/finish", "[End after the running matches]")
    for letter in "ABDEF":
        assert not re.search("playoff|Still to play|I will", await harness.say(harness[letter], "/me"))
    await harness.say(harness.organiser, "/shorten")
    assert [button.text for button in harness.organiser.chat.last.buttons] == ["End the tournament now"]
    await harness.play("B>C")
    await harness.say(harness.referee, "/correct 3 2")
    assert "/withdraw" not in harness.news(harness["C"])
    await harness.say(harness.referee, "/correct 2 3")
    assert "reserve" not in harness.news(harness["C"]) + await harness.say(harness["C"], "/me")
    await harness.say(harness.organiser, "/resume")
    assert all("goes on after all" in harness.news(harness[letter]) for letter in "ABCDEF")
    await harness.play_groups()
    assert not harness.t.is_over


async def test_an_awaited_end_refuses_what_would_need_another_call(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    await harness.play(">".join(harness.at_table(1)))
    await harness.steps(harness.referee, "/desk", "[⋯]")
    put_back = harness.note(harness.referee, "Put back")
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    before = harness.t
    assert "cannot be done now" in await put_back()
    for text in ("/add Zane Gulbe, EEF", "/pause", "/table 1 close"):
        assert "cannot be done now" in await harness.say(harness.referee, text)
    for user, text in ((harness.referee, "/withdraw 2"), *((harness[x], "/withdraw") for x in "ABCDEFGH")):
        assert "Nobody needs to withdraw" in await harness.say(user, text)
    for steps in (["/desk"], ["/desk", "[⋯]"]):
        await harness.steps(harness.referee, *steps)
        assert not any(re.search("Resume|Put back", key.text) for key in harness.referee.chat.last.buttons)
    assert harness.t == before


async def test_an_awaited_end_lets_a_match_move_off_a_table_that_closes(harness):
    await harness.playing("ABCD", "EFGH", tables=1)
    await harness.play(">".join(harness.at_table(1)))
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    pair = harness.at_table(1)
    await harness.steps(harness.referee, "/table 2 open", "/table 1 close")
    assert harness.at_table(2) == pair


async def test_an_awaited_end_is_named_beside_an_undone_result(harness):
    await harness.playing("ABC", "DEF", tables=1)
    await harness.play("A>B A>C B>C D>E")
    await harness.wait(4)
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    assert "no further match is called" in await harness.say(harness.referee, "/undo")


@pytest.mark.parametrize("goes_on", [False, True])
async def test_those_who_want_to_go_give_no_walkover_unless_play_goes_on(harness, goes_on):
    await harness.playing("ABCDEF", tables=2)
    await harness.play(">".join(harness.at_table(1)))
    await harness.wait(4)
    (leaver, beaten), last = harness.at_table(1), harness.at_table(2)
    erased = next(letter for letter in "ABCDEF" if letter not in (leaver, beaten, *last))
    await harness.steps(harness[leaver], "/withdraw", "yes")
    assert "are withdrawn once" in await harness.say(harness[leaver], "/me")
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    assert "are withdrawn once" not in await harness.say(harness[leaver], "/me")
    assert "as soon as" in await harness.steps(harness[erased], "/forgetme", "yes")
    await harness.play(f"{leaver}>{beaten}")
    assert len(harness.t.players_here) == 6
    await (harness.say(harness.organiser, "/resume") if goes_on else harness.play(">".join(last)))
    assert harness.t.entries[number(erased)].is_erased
    assert len(harness.t.players_here) == (4 if goes_on else 6)
    assert any(match.result and not match.was_played for match in harness.t.matches()) == goes_on


@pytest.mark.parametrize("minutes", [0, 4])
async def test_an_awaited_end_keeps_the_pairs_of_the_round_that_it_waits_for(harness, minutes):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B C>D")
    await harness.wait(minutes)
    running = harness.t.running
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    answer = await harness.say(harness.referee, "/correct 2 1")
    assert ("Corrected" in answer, "again" in answer, harness.t.running) == (True, False, running)


async def test_an_awaited_end_refuses_to_pair_again_what_was_outdated_before(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B C>D")
    await harness.wait(4)
    await harness.say(harness.referee, "/correct 2 1")
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    assert "cannot be done now" in await harness.tap(harness.referee, "Yes, pair it again")


async def test_an_awaited_end_credits_no_round_that_nobody_heard_of(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B")
    await harness.steps(harness.organiser, "/finish", "[End after the running]")
    await harness.play("C>D")
    assert (harness.t.is_over, "Round 2" in harness.news(harness["A"])) == (True, False)
    assert {(row.points, row.credit) for row in harness.t.groups["A"].standings} == {(2, 0), (1, 0)}
    await harness.steps(harness.organiser, "/resume", "yes")
    assert [match.swiss_round for match in harness.t.running.values()] == [2, 2]


async def test_a_question_says_when_its_yes_would_bring_the_awaited_end(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.play_groups()
    await harness.steps(harness.organiser, "/finish", "[after the running]")
    assert "would end the tournament" not in await harness.say(harness.referee, "/correct 3 2")
    await harness.tap(harness.referee, "Cancel")
    await harness.play("A>F")
    for command in ("/disqualify 5", "/correct 3 2"):
        assert "would end the tournament" in await harness.say(harness.referee, command)
    await harness.say(harness.referee, "yes")
    assert harness.t.is_over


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


async def test_a_disqualification_taken_back_promises_no_match(harness):
    await harness.drawn_in(KNOCKOUT, 8, tables=2)
    await harness.play(">".join(harness.at_table(1)))
    cheat, opponent = harness.at_table(2)
    await harness.steps(harness.organiser, "/finish", "[after the running]")
    await harness.steps(harness.referee, f"/disqualify {number(cheat)}", "yes")
    assert "no further match is called" in await harness.tap(harness.referee, "Undo disqualification")
    await harness.say(harness.referee, "yes")
    heard = harness.news(harness[opponent])
    assert ("walkover no longer stands" in heard, "will be played" in heard) == (True, False)


async def test_an_undo_that_brings_the_awaited_end_offers_no_more_play(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play(" ".join(">".join(harness.at_table(table)) for table in (1, 2)))
    await harness.wait(4)
    await harness.steps(harness.organiser, "/finish", "[after the running]")
    answer = await harness.steps(harness.referee, "/undo", "yes")
    assert harness.t.is_over
    assert "The match is dropped" in answer
    assert not re.search("called again|Who won", answer)


async def test_neither_an_undo_nor_a_return_promises_a_match_that_the_end_drops(harness):
    await harness.playing("ABCD", tables=1)
    await harness.play("A>D")
    await harness.steps(harness.referee, "/withdraw 1", "yes")
    await harness.play("B>C")
    await harness.steps(harness.organiser, "/finish", "[after the running]")
    harness.forget_news()
    await harness.say(harness.referee, "/undo")
    assert re.search("came too early.*\n.*no further match is called", harness.news(harness["D"]))
    await harness.play("B>C")
    question = await harness.steps(harness.referee, "/checkin 1", "[Bring them back]")
    assert (harness.t.is_over, "gave are taken back.\n\nThe winners" in question) == (True, True)
