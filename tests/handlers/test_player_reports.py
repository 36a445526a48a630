"""With `players_report`, the loser enters the result."""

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


async def test_results_are_the_referees_unless_the_setting_says_otherwise(harness):
    await harness.playing("ABCD")
    await harness.say(harness["A"], "/me")
    assert not [b for m in harness["A"].chat.from_bot for b in m.buttons if "I lost" in b.text]


async def test_a_loss_counts_at_once_and_the_winner_the_desk_and_the_log_say_who_entered_it(harness):
    assert "How many discs did you have left?" in await b_loses(harness)
    harness.forget_news()
    assert "✅ Entered" in await harness.tap(harness["B"], "3")
    assert outcome(harness) == Outcome(number("A"), discs=3)
    assert set(harness.at_table(1)) == set("CD")
    assert "Baiba Ozola entered this result" in harness.news(harness["A"])
    assert "(3 discs left) · entered by Baiba Ozola" in desk(harness)
    log = await harness.say(harness.other_referee, "/log")
    assert "Baiba Ozola · reported their own loss" in log
    assert "own match" not in log


async def test_in_a_match_of_several_sets_the_loser_gives_the_score_and_cannot_claim_a_draw(harness):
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
