"""Leaving and coming back, and that neither is a way round the referee or the organisers."""

from dataclasses import replace

import pytest

from storage.snapshot import Role
from tests.tournaments import Cup, number, swiss
from tournament.formats.round_robin import ROUND_ROBIN
from views.chat.own_draw import own_pairing
from views.language import words_in
from views.scene import Scene


@pytest.fixture
async def pair(harness):
    """Five minutes into their set."""
    await harness.playing("ABCD", tables=1)
    await harness.wait(5)
    harness.forget_news()
    return harness.at_table(1)


async def test_a_wish_to_leave_is_carried_out_once_the_match_is_settled(harness, pair):
    leaver, other = pair
    await harness.steps(harness[leaver], "/withdraw", "yes")
    assert "asks to leave" in harness.news(harness.referee)
    assert "Once it is settled, you are withdrawn" in await harness.say(harness[leaver], "/withdraw")
    assert harness.news(harness.referee) == ""
    await harness.wait(1)
    await harness.restart()
    await harness.play(f"{other}>{leaver}")
    assert harness.match(pair).was_played
    assert harness.export["players"][number(leaver) - 1]["status"] == "withdrawn"
    news = harness.news(harness[leaver])
    assert ("withdrawn, as you asked" in news, "up next" in news) == (True, False)


@pytest.mark.parametrize("who", ["the player", "the referee"])
async def test_a_wish_to_leave_can_be_taken_back(harness, pair, who):
    await harness.steps(harness[pair[0]], "/withdraw", "yes")
    person, label = (
        (harness.referee, "they stay") if who == "the referee" else (harness[pair[0]], "I stay after all")
    )
    await harness.tap(person, label)
    await harness.play(">".join(pair))
    assert harness.t.entries[number(pair[0])].is_active


async def test_erasure_in_mid_set_goes_to_the_referees_and_follows_by_itself(harness, pair):
    leaver, other = pair
    assert "Once it is settled, I erase" in await harness.steps(harness[leaver], "/forgetme", "yes")
    assert (harness.at_table(1), "asks to leave" in harness.news(harness.referee)) == (pair, True)
    assert "Once it is settled, I erase" in await harness.say(harness[leaver], "/forgetme")
    await harness.play(f"{other}>{leaver}:3")
    entry = harness.t.entries[number(leaver)]
    assert (harness.match(pair).was_played, entry.name, entry.is_active) == (True, f"#{entry.number}", False)
    assert "I have erased your data" in harness.news(harness[leaver])
    assert harness[leaver].id not in harness.bot.store.snapshot.people


async def test_erasure_follows_also_when_that_match_ends_the_tournament(harness):
    await harness.playing("AB")
    await harness.play("A>B")
    await harness.wait(5)
    await harness.steps(harness["B"], "/forgetme", "yes")
    await harness.play("A>B")
    assert (harness.t.podium, harness.t.entries[2].name) == ((1, 2, None), "#2")


async def test_after_the_draw_only_staff_change_a_faculty_and_they_hear_of_other_changes(harness):
    await harness.with_players(3)
    await harness.go_to("26 16:19")
    await harness.steps(harness["A"], "/edit", "[Faculty]")
    await harness.go_to("26 16:21")
    assert "only the organisers can change it" in await harness.tap(harness["A"], "DITF")
    assert "only the organisers can change it" in await harness.steps(harness["A"], "/edit", "[Faculty]")
    await harness.steps(harness["A"], "/edit", "[Name]", "Anna Egle", "/edit", "[Student ID]", "191REB777")
    for staff in (harness.referee, harness.organiser):
        news = harness.news(staff)
        assert all(text in news for text in ("Anna Kalniņa → Anna Egle", "191REB001 → 191REB777"))
    assert harness.t.entries[1].faculty == "BIF"


async def test_everyone_is_told_who_takes_a_qualifiers_seat_and_a_guest_is_told_aloud(harness):
    await harness.playing("ABC", "DEF", advance=1, guests="B")
    await harness.play("A>B A>C B>C")
    for user, command in ((harness["A"], "/forgetme"), (harness.referee, "/withdraw Anna")):
        assert "the place in the playoff goes to Baiba Ozola" in await harness.say(user, command)
    question = await harness.say(harness["A"], "/withdraw")
    assert ("goes to Baiba Ozola" in question, "no-shows" in question) == (True, False)
    await harness.say(harness["A"], "yes")
    news = harness.news(harness.other_referee)
    assert "Baiba Ozola goes to the playoff in place of Anna Kalniņa" in news
    assert "tell them aloud" in news


async def test_a_correction_that_moves_a_seat_rings_its_loser_and_tells_the_referee(harness):
    await harness.playing("ABC", "DEF", advance=1)
    await harness.play("A>B A>C B>C")
    answer = await harness.say(harness.referee, "/correct 2 1")
    assert "Baiba Ozola goes to the playoff in place of Anna Kalniņa" in answer
    assert "aloud" not in answer
    assert not harness["A"].chat.last.silent


async def test_bringing_someone_back_names_only_what_it_changes(harness):
    await harness.playing("ABC", "DEF")
    await harness.play("A>B A>C B>C")

    async def question_about(name):
        await harness.steps(harness.referee, f"/withdraw {name}", "yes")
        return await harness.steps(harness.referee, f"/checkin {name}", "[Bring them back]")

    assert (await question_about("Baiba")).endswith("?\nCentis Liepa then loses the place in the playoff.")
    assert "The walkovers that their leaving gave" in await question_about("Dārta")
    for name, gave_walkovers in (("Centis", False), ("Emīls", True)):
        question = await harness.steps(harness.referee, f"/disqualify {name}", "yes", "[Undo disq]")
        assert ("The walkovers that their leaving gave" in question) is gave_walkovers


async def test_a_leaver_who_is_the_only_staff_is_not_left_waiting_for_a_referee(harness, pair):
    leaver = harness[pair[0]]
    async with harness.change() as transaction:
        for referee in (harness.referee, harness.other_referee):
            transaction.save(replace(transaction.person(referee.id), role=Role.ANYONE))
        transaction.save(replace(transaction.person(leaver.id), role=Role.REFEREE))
    answer = await harness.steps(leaver, "/withdraw", "yes")
    assert "Once it is settled, you are withdrawn" in answer
    assert "told the referees" not in answer


async def test_a_place_is_promised_to_nobody_since_the_field_may_be_over_the_cap(harness):
    await harness.with_players(3, max_players=2)
    await harness.apply(harness["D"], harness.name("D"), "191REB004")
    assert "waiting" not in await harness.say(harness["A"], "/withdraw")
    assert "waiting" not in await harness.say(harness["A"], "/forgetme")
    assert await harness.say(harness.referee, "/withdraw Anna") == "Withdraw Anna Kalniņa?"
    await harness.say(harness.referee, "yes")
    assert [entry.number for entry in harness.t.waiting_list] == [4]


async def test_a_leaver_whose_match_is_voided_is_stopped_and_no_unknown_match_is_mentioned(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.play_groups()
    await harness.wait(5)
    await harness.steps(harness["E"], "/withdraw", "yes")
    harness.forget_news()
    await harness.steps(harness.referee, "/correct 3 2", "yes")
    heard = harness.news(harness["E"])
    assert heard.startswith("✋ Stop playing")
    assert "withdrawn, as you asked" in heard
    assert "no longer stands" not in harness.news(harness["C"])


async def test_a_voided_walkover_with_no_opponent_is_not_named_as_a_match(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.play_groups()
    await harness.play("A>F")
    await harness.steps(harness.referee, "/disqualify 5", "yes")
    harness.forget_news()
    await harness.steps(harness.referee, "[Undo disqualification]", "yes")
    heard = harness.news(harness["F"])
    assert "Emīls Zariņš is back" in heard
    assert "Third-place match: you play" in heard
    assert "no longer stands" not in heard


async def test_a_leaver_who_waits_is_not_told_what_lies_ahead(harness):
    await harness.playing("ABCD", "EFGH")
    await harness.wait(5)
    player = harness[harness.at_table(1)[0]]
    assert "Still to play" in await harness.say(player, "/me")
    said = await harness.steps(player, "/withdraw", "yes", "/me")
    assert "You have asked to leave" in said
    assert said.endswith("Group A")


async def test_one_who_is_out_has_nothing_to_withdraw_from(harness):
    await harness.playing("ABC", "DEF")
    await harness.play_groups()
    assert "nothing to withdraw from" in await harness.say(harness["C"], "/withdraw")
    assert "through to the playoff" not in await harness.say(harness["C"], "/me")
    assert harness.t.entries[3].is_active


async def test_after_ones_last_match_of_a_round_robin_there_is_nothing_to_withdraw_from(harness):
    await harness.drawn_in(ROUND_ROBIN, 3)
    await harness.play("A>B A>C")
    assert "nothing to withdraw from" in await harness.say(harness["A"], "/withdraw")


async def test_nobody_is_sent_home_who_may_yet_play_a_decider(harness):
    await harness.drawn_in(ROUND_ROBIN, 3, tie_break="deciders")
    await harness.play("A>B C>A")
    assert "free to go" not in await harness.say(harness["A"], "/withdraw")


async def test_opponents_hear_when_a_walkover_is_taken_back(harness):
    await harness.playing("ABC")
    await harness.steps(harness.referee, "/withdraw 3", "yes")
    harness.forget_news()
    await harness.steps(harness.referee, "/withdraw 3", "[Bring them back]", "yes")
    news = harness.news(harness["A"])
    assert "the walkover no longer stands" in news
    assert "you have 0 in all" in news


async def test_one_who_withdrew_before_the_draw_comes_back_as_a_latecomer(harness):
    await harness.with_players(4)
    await harness.steps(harness["D"], "/withdraw", "yes")
    await harness.go_to("26 16:21")
    assert "join as a latecomer" in await harness.steps(harness.referee, "/withdraw 4", "[Bring them back]")
    await harness.say(harness.referee, "yes")
    assert "You are in Group A" in harness.news(harness["D"])


def test_whoever_has_a_swiss_walkover_is_not_taken_for_a_latecomer():
    cup = Cup.in_format(swiss(3), 6).play("A>B").withdraw("C")
    assert cup.match("CD").winner == number("D")
    assert own_pairing(Scene(cup.t, words_in("en"), cup.now), number("D")) is None


async def test_leaving_at_a_swiss_call_is_not_said_to_be_a_sure_no_show(harness):
    await harness.drawn_in(swiss(3), 6)
    await harness.play("A>B C>D E>F")
    anna = harness["A"]
    for user, text in ((harness.referee, "/withdraw 1"), (anna, "/forgetme"), (anna, "/withdraw")):
        assert "a no-show unless its round is paired again" in await harness.say(user, text)
    await harness.say(anna, "yes")
    assert [match.swiss_round for match in harness.t.matches_of(1)] == [1]


async def test_a_return_that_changes_the_winners_shows_them_first(harness):
    await harness.playing("ABCD", tables=1)
    await harness.play("A>B")
    await harness.steps(harness.referee, "/withdraw 1", "yes")
    bring_back = harness.note(harness.referee, "Bring them back")
    await harness.steps(harness.organiser, "/finish", "[Yes, end it now]")
    assert "The winners would be:\n🥇 Anna" in await bring_back()
    assert harness.t.podium[0] != 1
    await harness.say(harness.referee, "yes")
    assert harness.t.podium[0] == 1


async def test_a_return_that_reopens_the_tournament_says_so_first(harness):
    await harness.drawn_in(ROUND_ROBIN, 3)
    await harness.play("A>B A>C")
    await harness.steps(harness.referee, "/withdraw 3", "yes")
    assert "would go on" in await harness.tap(harness.referee, "Bring them back")
    assert harness.t.is_over
