"""What the chat adds to the rules of fair results: the questions, and what everyone reads."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.tournaments import letters, number, swiss
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.round_robin import ROUND_ROBIN


def pairs_at_tables(hall):
    return {"".join(sorted(letters(match.players))) for match in hall.t.running.values()}


def protocol_text(hall):
    (*_, sent) = (m for m in hall.organiser.chat.from_bot if m.file and "protocol" in m.file.name)
    return " ".join(
        " ".join(page.extract_text() for page in PdfReader(io.BytesIO(sent.file.content)).pages).split()
    )


async def test_the_table_shows_the_credit_and_explains_it(hall):
    await hall.drawn_in(ROUND_ROBIN, 3)
    await hall.play("A>B:2")
    await hall.steps(hall.organiser, "/finish", "yes")
    table = await hall.say(hall["C"], "/standings")
    assert "counts as level: both players get a credit of 1½" in table
    assert re.search(r"1 Anna Kalniņa +1½ +\+2 +3½\n2 Centis Liepa +3 +0 +3\n", table)
    assert [(row["points"], row["credit"]) for row in hall.export["groups"][0]["standings"]] == [
        (2, 1.5),
        (0, 3),
        (1, 1.5),
    ]
    assert "Centis Liepa: No medal goes with this place" in protocol_text(hall)


async def test_a_players_place_medal_and_record_agree(hall):
    await hall.drawn_in(KNOCKOUT, 4)
    await hall.say(hall.referee, "/noshow 2 3 both")
    await hall.play("A>D")
    closing = hall.news(hall["D"])
    assert "You finished 2nd of 4.\nWon: 0, lost: 1." in closing
    assert "🥈 Dārta Egle · BIF\n🥉 not awarded" in closing
    assert "No medal goes with this place, since a playoff match was missed" in hall.news(hall["B"])


async def test_whoever_loses_a_prize_on_a_tie_break_reads_why_and_so_does_the_protocol(hall):
    await hall.drawn_in(KNOCKOUT, 4)
    await hall.play("A>D:1 B>C:5")
    await hall.steps(hall.organiser, "/finish", "yes")
    why = "Baiba Ozola and Anna Kalniņa shared a place, and were parted for the prize by the difference"
    assert (why in hall.news(hall["A"]), why in protocol_text(hall)) == (True, True)


async def test_a_wrong_tap_on_a_rounds_last_match_is_undone_at_once_and_the_round_paired_again(hall):
    await hall.drawn_in(swiss(3), 4)
    await hall.play("A>B C>D")
    hall.forget_news()
    assert "on Table 2 again" in await hall.say(hall.referee, "/undo")
    assert "Stop playing" in hall.news(hall["A"])
    await hall.play("D>C")
    assert pairs_at_tables(hall) == {"AD", "BC"}


async def test_later_the_referee_who_corrected_is_asked_and_no_other(hall):
    await hall.drawn_in(swiss(3), 4)
    await hall.play("A>B C>D")
    await hall.wait(4)
    hall.forget_news()
    assert "Pair round 2 again?" in await hall.say(hall.organiser, "/correct 2 1")
    assert (hall.news(hall.referee), pairs_at_tables(hall)) == ("", {"AC", "BD"})
    await hall.say(hall.organiser, "yes")
    assert pairs_at_tables(hall) == {"BC", "AD"}


async def test_everyone_hears_why_a_swiss_ends_short(hall):
    await hall.drawn_in(swiss(3), 4)
    await hall.play("A>B C>D")
    await hall.steps(hall.referee, "/withdraw 3", "yes", "/withdraw 4", "yes")
    for reader in (hall["A"], hall.group, hall.organiser):
        assert "The Swiss ends after round 1 of 3" in hall.news(reader)


async def test_the_referees_are_offered_to_strike_someone_who_left_a_round_robin_early(hall):
    await hall.drawn_in(ROUND_ROBIN, 4)
    await hall.play("D>A")
    await hall.steps(hall["D"], "/withdraw", "yes")
    assert "left having played 1 of 3 matches" in hall.news(hall.referee)
    await hall.tap(hall.referee, "Yes, strike them")
    assert "struck from the table" in hall.news(hall["B"])
    assert "you have no place" in await hall.say(hall["D"], "/me")
    assert "Results struck: Dārta Egle" in hall.board("Standings").text
    await hall.steps(hall.referee, "[Count their results again]", "yes")
    assert hall.export["groups"][0]["standings"][-1]["place"]


async def test_a_champion_can_be_disqualified_after_the_end_and_the_others_move_up(hall):
    await hall.drawn_in(ROUND_ROBIN, 4)
    await hall.play_groups()
    hall.forget_news()
    assert "🥇 Baiba Ozola" in await hall.say(hall.referee, "/disqualify Anna")
    await hall.say(hall.referee, "yes")
    assert "disqualified you" in hall.news(hall["A"])
    assert "you are the champion" in hall.news(hall["B"])
    anna = hall.export["players"][0]
    assert (anna["status"], anna["place"], hall.export["podium"]) == ("disqualified", None, [2, 3, 4])
    assert "Anna Kalniņa is disqualified" in protocol_text(hall)
    await hall.wait(1)
    await hall.restart()
    await hall.steps(hall.referee, "/players", "[Review]", "[Anna]", "[Undo disqualification]", "yes")
    assert hall.export["podium"] == [1, 2, 3]


@pytest.mark.parametrize(
    "steps",
    [("/result 1 2", "[Baiba Ozola gave up]", "[3:1]"), ("/result 1 2 3:1", "[Baiba Ozola gave up]", "yes")],
    ids=["by buttons", "typed"],
)
async def test_a_player_who_gives_up_can_be_entered_as_such(hall, steps):
    await hall.drawn_in(swiss(1), 4, sets={"first_stage": 6})
    assert "Anna Kalniņa beat Baiba Ozola 4:1 (Baiba Ozola gave up at 1:3)" in await hall.steps(
        hall.referee, *steps
    )
    assert hall.export["matches"][0]["gave_up"] == number("B")


async def test_the_next_tournament_starts_from_the_plan_and_not_from_a_cut(hall):
    await hall.playing("AB", sets={"final": 5})
    await hall.steps(hall.organiser, "/shorten", "[one set]", "yes")
    await hall.play("A>B A>B")
    await hall.steps(hall.organiser, "/new", "Next Cup", "27.04.2027 16:30", "26 April", "21:00", "yes")
    assert (hall.t.id, hall.t.settings.sets.final) == (2, 5)
