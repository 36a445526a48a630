"""What the chat adds to the rules of fair results: the questions, and what everyone reads."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.tournaments import letters, number, swiss
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.round_robin import ROUND_ROBIN


def pairs_at_tables(harness):
    return {"".join(sorted(letters(match.players))) for match in harness.t.running.values()}


def protocol_text(harness):
    (*_, sent) = (m for m in harness.organiser.chat.from_bot if m.file and "protocol" in m.file.name)
    return " ".join(
        " ".join(page.extract_text() for page in PdfReader(io.BytesIO(sent.file.content)).pages).split()
    )


async def test_the_table_shows_the_credit_and_explains_it(harness):
    await harness.drawn_in(ROUND_ROBIN, 3)
    await harness.play("A>B:2")
    await harness.steps(harness.organiser, "/finish", "yes")
    table = await harness.say(harness["C"], "/standings")
    assert "counts as level: both players get a credit of 1½" in table
    assert re.search(r"1 Anna Kalniņa +1½ +\+2 +3½\n2 Centis Liepa +3 +0 +3\n", table)
    assert [(row["points"], row["credit"]) for row in harness.export["groups"][0]["standings"]] == [
        (2, 1.5),
        (0, 3),
        (1, 1.5),
    ]
    assert "Centis Liepa: No medal goes with this place" in protocol_text(harness)


async def test_a_players_place_medal_and_record_agree(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.say(harness.referee, "/noshow 2 3 both")
    await harness.play("A>D")
    closing = harness.news(harness["D"])
    assert "You finished 2nd of 4.\nWon: 0, lost: 1." in closing
    assert "🥈 Dārta Egle · BIF\n🥉 not awarded" in closing
    assert "No medal goes with this place, since a playoff match was missed" in harness.news(harness["B"])


async def test_whoever_loses_a_prize_on_a_tie_break_reads_why_and_so_does_the_protocol(harness):
    await harness.drawn_in(KNOCKOUT, 4)
    await harness.play("A>D:1 B>C:5")
    await harness.steps(harness.organiser, "/finish", "yes")
    why = "Baiba Ozola and Anna Kalniņa shared a place, and were parted for the prize by the difference"
    assert (why in harness.news(harness["A"]), why in protocol_text(harness)) == (True, True)


async def test_a_wrong_tap_on_a_rounds_last_match_is_undone_at_once_and_the_round_paired_again(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B C>D")
    harness.forget_news()
    assert "on Table 2 again" in await harness.say(harness.referee, "/undo")
    assert "Stop playing" in harness.news(harness["A"])
    await harness.play("D>C")
    assert pairs_at_tables(harness) == {"AD", "BC"}


async def test_later_the_referee_who_corrected_is_asked_and_no_other(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B C>D")
    await harness.wait(4)
    harness.forget_news()
    assert "Pair round 2 again?" in await harness.say(harness.organiser, "/correct 2 1")
    assert (harness.news(harness.referee), pairs_at_tables(harness)) == ("", {"AC", "BD"})
    await harness.say(harness.organiser, "yes")
    assert pairs_at_tables(harness) == {"BC", "AD"}


async def test_everyone_hears_why_a_swiss_ends_short(harness):
    await harness.drawn_in(swiss(3), 4)
    await harness.play("A>B C>D")
    await harness.steps(harness.referee, "/withdraw 3", "yes", "/withdraw 4", "yes")
    for reader in (harness["A"], harness.group, harness.organiser):
        assert "The Swiss ends after round 1 of 3" in harness.news(reader)


async def test_the_referees_are_offered_to_strike_someone_who_left_a_round_robin_early(harness):
    await harness.drawn_in(ROUND_ROBIN, 4)
    await harness.play("D>A")
    await harness.steps(harness["D"], "/withdraw", "yes")
    assert "left having played 1 of 3 matches" in harness.news(harness.referee)
    await harness.tap(harness.referee, "Yes, strike them")
    assert "struck from the table" in harness.news(harness["B"])
    assert "you have no place" in await harness.say(harness["D"], "/me")
    assert "Results struck: Dārta Egle" in harness.board("Standings").text
    await harness.steps(harness.referee, "[Count their results again]", "yes")
    assert harness.export["groups"][0]["standings"][-1]["place"]


async def test_a_champion_can_be_disqualified_after_the_end_and_the_others_move_up(harness):
    await harness.drawn_in(ROUND_ROBIN, 4)
    await harness.play_groups()
    harness.forget_news()
    assert "🥇 Baiba Ozola" in await harness.say(harness.referee, "/disqualify Anna")
    await harness.say(harness.referee, "yes")
    assert "disqualified you" in harness.news(harness["A"])
    assert "you are the champion" in harness.news(harness["B"])
    anna = harness.export["players"][0]
    assert (anna["status"], anna["place"], harness.export["podium"]) == ("disqualified", None, [2, 3, 4])
    assert "Anna Kalniņa is disqualified" in protocol_text(harness)
    await harness.wait(1)
    await harness.restart()
    await harness.steps(harness.referee, "/players", "[Review]", "[Anna]", "[Undo disqualification]", "yes")
    assert harness.export["podium"] == [1, 2, 3]


@pytest.mark.parametrize(
    "steps",
    [("/result 1 2", "[Baiba Ozola gave up]", "[3:1]"), ("/result 1 2 3:1", "[Baiba Ozola gave up]", "yes")],
    ids=["by buttons", "typed"],
)
async def test_a_player_who_gives_up_can_be_entered_as_such(harness, steps):
    await harness.drawn_in(swiss(1), 4, sets={"first_stage": 6})
    assert "Anna Kalniņa beat Baiba Ozola 4:1 (Baiba Ozola gave up at 1:3)" in await harness.steps(
        harness.referee, *steps
    )
    assert harness.export["matches"][0]["gave_up"] == number("B")
