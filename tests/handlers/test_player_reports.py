"""With `players_report`, the players enter the results."""

from tests.tournaments import number
from tournament.match import Outcome
from tournament.settings import Sets


async def b_loses(harness, **values):
    """A and B are at the only table, and B has the keys before them."""
    await harness.playing("AB", "CD", tables=1, players_report=True, **values)
    await harness.say(harness.referee, "/desk")
    assert set(harness.at_table(1)) == set("AB")
    return await harness.tap(harness["B"], "I lost")


def outcome(harness):
    result = harness.match("AB").result
    return result and result.outcome


def desk(harness):
    return harness.referee.chat.pinned[-1].text


def mentions(user, words):
    return sum(message.text.count(words) for message in user.chat.from_bot)


async def test_results_are_the_referees_unless_the_setting_says_otherwise(harness):
    await harness.playing("ABCD")
    await harness.say(harness["A"], "/me")
    assert not [b for m in harness["A"].chat.from_bot for b in m.buttons if "I lost" in b.text]
    for text in ("/result", "/result 1 2 3"):
        assert "Only referees can do that" in await harness.say(harness["A"], text)
    assert "/result" not in await harness.say(harness["A"], "/help")


async def test_a_loss_counts_at_once_and_is_told_once_with_its_points_and_who_entered_it(harness):
    assert "How many discs did you have left?" in await b_loses(harness)
    harness.forget_news()
    assert "✅ Entered" in await harness.tap(harness["B"], "3")
    assert outcome(harness) == Outcome(number("A"), discs=3)
    assert set(harness.at_table(1)) == set("CD")
    assert "Baiba Ozola entered this result" in harness.news(harness["A"])
    for letter, points in (("A", "You get 2 points"), ("B", "You get 1 point")):
        assert (mentions(harness[letter], "(3 discs left)"), mentions(harness[letter], points)) == (1, 1)
    assert "(3 discs left) · entered by Baiba Ozola" in desk(harness)
    log = await harness.say(harness.other_referee, "/log")
    assert "Baiba Ozola · reported their own loss" in log
    assert "own match" not in log


async def test_in_a_match_of_several_sets_the_loser_gives_the_score(harness):
    assert "your sets first" in await b_loses(harness, sets=Sets(first_stage=4), scoring="match")
    scores = [button.text for button in harness["B"].chat.last.buttons if ":" in button.text]
    assert scores
    assert all(score[0] < score[2] for score in scores)
    await harness.tap(harness["B"], "1:3")
    assert outcome(harness) == Outcome(number("A"), sets=(3, 1))


async def test_penalty_discs_can_be_reported(harness):
    await b_loses(harness)
    await harness.steps(harness["B"], "[9 or more]", "[12]")
    assert outcome(harness).discs == 12


async def test_a_double_tap_and_an_old_calls_button_change_nothing(harness):
    await b_loses(harness)
    three, old_call = harness.note(harness["B"], "3"), harness.note(harness["B"], "I lost")
    await three()
    before = harness.t
    assert "Already entered by Baiba Ozola" in await three()
    assert "Already entered by Baiba Ozola" in await old_call()
    assert harness.t == before


async def test_a_referees_result_is_not_replaced(harness):
    await b_loses(harness)
    await harness.play("B>A:2")
    answer = await harness.tap(harness["B"], "3")
    assert "Already entered by Rita" in answer
    assert "tell a referee" in answer
    assert outcome(harness) == Outcome(number("B"), discs=2)


async def test_a_match_that_was_put_back_cannot_be_reported(harness):
    await b_loses(harness)
    await harness.steps(harness.referee, "[1 ⋯]", "[Put back]")
    assert "is not on a table now" in await harness.tap(harness["B"], "3")
    assert "is not on a table now" in await harness.tap(harness["A"], "I lost")
    assert outcome(harness) is None


async def test_if_both_say_they_lost_the_first_counts_until_a_referee_corrects_it(harness):
    await b_loses(harness)
    await harness.tap(harness["A"], "I lost")
    five = harness.note(harness["A"], "5")
    await harness.tap(harness["B"], "3")
    assert "only a referee can change" in await five()
    assert outcome(harness).winner == number("A")
    harness.forget_news()
    assert "Sent to the referees" in await harness.tap(harness["A"], "Send it to a referee")
    assert "Anna Kalniņa says that this result is wrong" in harness.news(harness.other_referee)
    assert "Disputed" in desk(harness)
    assert "already with the referees" in await harness.tap(harness["B"], "Send it to a referee")
    await harness.steps(harness.other_referee, "[Correct it]", "[Baiba]", "[5]")
    assert outcome(harness) == Outcome(number("B"), discs=5)
    assert "Disputed" not in desk(harness)
    assert "entered by Roberts" in desk(harness)


async def test_a_referee_can_let_a_disputed_result_stand(harness):
    await b_loses(harness)
    await harness.tap(harness["B"], "3")
    await harness.tap(harness["A"], "Send it to a referee")
    await harness.restart()
    await harness.tap(harness.other_referee, "It stands")
    assert "it stands" in harness.news(harness["A"])
    assert "it stands" in harness.news(harness["B"])
    assert "Disputed" not in desk(harness)
    assert "already checked" in await harness.tap(harness["B"], "Send it to a referee")


async def test_a_dispute_of_a_result_that_has_changed_troubles_no_referee(harness):
    await b_loses(harness)
    await harness.tap(harness["B"], "3")
    await harness.say(harness.referee, "/correct 1 2 4")
    harness.forget_news()
    assert "has since been changed" in await harness.tap(harness["A"], "Send it to a referee")
    assert harness.news(harness.other_referee) == ""


async def test_a_dispute_after_the_end_still_reaches_the_referees(harness):
    await b_loses(harness)
    await harness.tap(harness["B"], "3")
    while harness.t.running:
        await harness.play(">".join(harness.at_table(1)))
    harness.forget_news()
    await harness.tap(harness["A"], "Send it to a referee")
    assert "says that this result is wrong" in harness.news(harness.other_referee)


async def a_wins(harness, **values):
    """A has sent a win over B by 3 discs, at the only table. Returns what A was answered."""
    await harness.playing("AB", "CD", tables=1, players_report=True, **values)
    await harness.say(harness.referee, "/desk")
    harness.forget_news()
    return await harness.steps(harness["A"], "[I won]", "[3]")


async def test_a_win_counts_once_the_loser_confirms_it_with_one_tap(harness):
    assert "It counts once Baiba Ozola confirms it" in await a_wins(harness)
    assert (outcome(harness), harness["B"].chat.last.silent) == (None, False)
    assert "Not confirmed yet" in desk(harness)
    await harness.restart()
    assert "✅ Entered" in await harness.tap(harness["B"], "Confirm")
    assert (outcome(harness), set(harness.at_table(1))) == (Outcome(number("A"), discs=3), set("CD"))
    assert "Baiba Ozola confirmed your result" in harness.news(harness["A"])
    assert "sent by Anna Kalniņa, confirmed by Baiba Ozola" in desk(harness)
    log = await harness.say(harness.other_referee, "/log")
    assert "Anna Kalniņa · sent for confirmation" in log
    assert "Baiba Ozola · confirmed" in log


async def test_a_draw_counts_once_it_is_confirmed(harness):
    await harness.playing("AB", "CD", tables=1, players_report=True, sets=Sets(first_stage=4))
    await harness.steps(harness["B"], "[Draw]", "[2:2]")
    assert outcome(harness) is None
    await harness.steps(harness["A"], "/me", "[Confirm]")
    assert outcome(harness) == Outcome(None, sets=(2, 2))


async def test_a_result_that_is_not_confirmed_can_be_sent_anew_and_its_old_button_is_dead(harness):
    await a_wins(harness)
    confirm_three = harness.note(harness["B"], "Confirm")
    assert "it does not count" in await harness.tap(harness["B"], "That is wrong")
    assert "Baiba Ozola says that the result you sent is wrong" in harness.news(harness["A"])
    await harness.steps(harness["A"], "[I won]", "[2]")
    assert "no longer waits for your answer" in await confirm_three()
    await harness.tap(harness["B"], "Confirm")
    assert outcome(harness).discs == 2


async def test_a_referee_who_is_asked_about_a_declined_result_hears_of_the_disagreement(harness):
    await a_wins(harness)
    await harness.tap(harness["B"], "That is wrong")
    await harness.restart()
    await harness.wait(4)
    assert "Table 1: the players do not agree" in harness.news(harness.other_referee)


async def test_a_loser_who_wanders_off_is_reminded_before_a_referee_is_asked(harness):
    await a_wins(harness)
    harness.forget_news()
    await harness.wait(3)
    assert "Table 1 is waiting for your answer" in harness.news(harness["B"])
    assert (harness.news(harness["A"]), harness.news(harness.other_referee)) == ("", "")
    await harness.wait(3)
    assert "Baiba Ozola has not confirmed it" in harness.news(harness.other_referee)
    await harness.tap(harness.other_referee, "Yes, enter it")
    assert outcome(harness) == Outcome(number("A"), discs=3)
    assert "Already entered by Roberts" in await harness.tap(harness["B"], "Confirm")


async def test_a_win_over_a_guest_goes_to_the_referees_at_once(harness):
    assert "I cannot reach Baiba Ozola" in await a_wins(harness, guests="B")
    assert "Anna Kalniņa sent this result" in harness.news(harness.other_referee)
    await harness.tap(harness.referee, "Enter it for Table 1")
    assert outcome(harness) == Outcome(number("A"), discs=3)


async def test_a_player_may_type_their_own_result_and_nobody_elses(harness):
    await harness.playing("AB", "CD", tables=1, players_report=True)
    assert "how did your match against Baiba Ozola end?" in await harness.say(harness["A"], "/result")
    assert "only your own match" in await harness.say(harness["A"], "/result 3 4 2")
    assert "no match on a table" in await harness.say(harness["C"], "/result 3 4 2")
    assert "It counts once Baiba Ozola confirms" in await harness.say(harness["A"], "/result Anna Baiba 2")
    assert not any(match.result for match in harness.t.matches())
    await harness.say(harness["B"], "/result 1 2 2")
    assert outcome(harness) == Outcome(number("A"), discs=2)


async def test_two_who_both_claim_the_win_are_told_so_and_the_referee_is_offered_neither(harness):
    await harness.playing("AB", "CD", tables=1, players_report=True)
    await harness.steps(harness["A"], "[I won]", "[3]")
    answer = await harness.steps(harness["B"], "[I won]", "[1]")
    assert "neither counts. Theirs was: Group A: Anna Kalniņa beat Baiba Ozola" in answer
    assert "Baiba Ozola says that the result you sent is wrong" in harness.news(harness["A"])
    await harness.wait(4)
    assert [button.text for button in harness.referee.chat.last.buttons] == ["Open the match"]
