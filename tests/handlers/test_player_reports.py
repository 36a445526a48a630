"""With `players_report`, the loser enters the result."""

from tests.tournaments import number
from tournament.match import Outcome
from tournament.settings import Sets


async def b_loses(hall, **values):
    """A and B are at the only table, and B has the keys before them."""
    await hall.playing("AB", "CD", tables=1, players_report=True, **values)
    await hall.say(hall.referee, "/desk")
    assert set(hall.at_table(1)) == set("AB")
    return await hall.tap(hall["B"], "I lost")


def outcome(hall):
    result = hall.match("AB").result
    return result and result.outcome


def desk(hall):
    return hall.referee.chat.pinned[-1].text


async def test_results_are_the_referees_unless_the_setting_says_otherwise(hall):
    await hall.playing("ABCD")
    await hall.say(hall["A"], "/me")
    assert not [b for m in hall["A"].chat.from_bot for b in m.buttons if "I lost" in b.text]


async def test_a_loss_counts_at_once_and_the_winner_the_desk_and_the_log_say_who_entered_it(hall):
    assert "How many discs did you have left?" in await b_loses(hall)
    hall.forget_news()
    assert "✅ Entered" in await hall.tap(hall["B"], "3")
    assert outcome(hall) == Outcome(number("A"), discs=3)
    assert set(hall.at_table(1)) == set("CD")
    assert "Baiba Ozola entered this result" in hall.news(hall["A"])
    assert "(3 discs left) · entered by Baiba Ozola" in desk(hall)
    log = await hall.say(hall.other_referee, "/log")
    assert "Baiba Ozola · reported their own loss" in log
    assert "own match" not in log


async def test_in_a_match_of_several_sets_the_loser_gives_the_score_and_cannot_claim_a_draw(hall):
    assert "your sets first" in await b_loses(hall, sets=Sets(first_stage=4), scoring="match")
    scores = [button.text for button in hall["B"].chat.last.buttons if ":" in button.text]
    assert scores
    assert all(score[0] < score[2] for score in scores)
    await hall.tap(hall["B"], "1:3")
    assert outcome(hall) == Outcome(number("A"), sets=(3, 1))


async def test_penalty_discs_can_be_reported(hall):
    await b_loses(hall)
    await hall.steps(hall["B"], "[9 or more]", "[12]")
    assert outcome(hall).discs == 12


async def test_a_double_tap_and_an_old_calls_button_change_nothing(hall):
    await b_loses(hall)
    three, old_call = hall.note(hall["B"], "3"), hall.note(hall["B"], "I lost")
    await three()
    before = hall.t
    assert "Already entered by Baiba Ozola" in await three()
    assert "Already entered by Baiba Ozola" in await old_call()
    assert hall.t == before


async def test_a_referees_result_is_not_replaced(hall):
    await b_loses(hall)
    await hall.play("B>A:2")
    answer = await hall.tap(hall["B"], "3")
    assert "Already entered by Rita" in answer
    assert "tell a referee" in answer
    assert outcome(hall) == Outcome(number("B"), discs=2)


async def test_a_match_that_was_put_back_cannot_be_reported(hall):
    await b_loses(hall)
    await hall.steps(hall.referee, "[1 ⋯]", "[Put back]")
    assert "is not on a table now" in await hall.tap(hall["B"], "3")
    assert "is not on a table now" in await hall.tap(hall["A"], "I lost")
    assert outcome(hall) is None


async def test_if_both_say_they_lost_the_first_counts_until_a_referee_corrects_it(hall):
    await b_loses(hall)
    await hall.tap(hall["A"], "I lost")
    five = hall.note(hall["A"], "5")
    await hall.tap(hall["B"], "3")
    assert "only a referee can change" in await five()
    assert outcome(hall).winner == number("A")
    hall.forget_news()
    assert "Sent to the referees" in await hall.tap(hall["A"], "Send it to a referee")
    assert "Anna Kalniņa says that this result is wrong" in hall.news(hall.other_referee)
    assert "Disputed" in desk(hall)
    assert "already with the referees" in await hall.tap(hall["B"], "Send it to a referee")
    await hall.steps(hall.other_referee, "[Correct it]", "[Baiba]", "[5]")
    assert outcome(hall) == Outcome(number("B"), discs=5)
    assert "Disputed" not in desk(hall)
    assert "entered by Roberts" in desk(hall)


async def test_a_referee_can_let_a_disputed_result_stand(hall):
    await b_loses(hall)
    await hall.tap(hall["B"], "3")
    await hall.tap(hall["A"], "Send it to a referee")
    await hall.restart()
    await hall.tap(hall.other_referee, "It stands")
    assert "it stands" in hall.news(hall["A"])
    assert "it stands" in hall.news(hall["B"])
    assert "Disputed" not in desk(hall)
    assert "already checked" in await hall.tap(hall["B"], "Send it to a referee")


async def test_a_dispute_of_a_result_that_has_changed_troubles_no_referee(hall):
    await b_loses(hall)
    await hall.tap(hall["B"], "3")
    await hall.say(hall.referee, "/correct 1 2 4")
    hall.forget_news()
    assert "has since been changed" in await hall.tap(hall["A"], "Send it to a referee")
    assert hall.news(hall.other_referee) == ""


async def test_a_dispute_after_the_end_still_reaches_the_referees(hall):
    await b_loses(hall)
    await hall.tap(hall["B"], "3")
    while hall.t.running:
        await hall.play(">".join(hall.at_table(1)))
    hall.forget_news()
    await hall.tap(hall["A"], "Send it to a referee")
    assert "says that this result is wrong" in hall.news(hall.other_referee)
