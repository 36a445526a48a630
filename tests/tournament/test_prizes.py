"""Prizes, disqualification, struck results, and the faculty points that follow."""

from dataclasses import replace

import pytest

from tests.tournaments import Cup, letters, number, swiss
from tournament import events
from tournament.categories import category_awards, prize_partings
from tournament.faculty_points import faculty_table
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.prizes import PartedBy
from tournament.ranking import Place
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance, ending, striking_out


def knock_out_with_women(women):
    cup = Cup.in_format(KNOCKOUT, 8, categories=["Women"])
    cup.t = cup.t.with_entries(*(replace(cup.t.entries[number(x)], category="Women") for x in women))
    return cup


def awards(cup):
    return [(award.place, letters([award.player])) for award in category_awards(cup.t)]


def do(cup, rule, letter):
    return cup.do(rule(cup.t, number(letter), cup.now))


def faculty_points(cup):
    return {letters([player]): points for row in faculty_table(cup.t) for player, points in row.scorers}


def test_those_who_share_a_place_are_parted_for_a_categorys_prizes_and_keep_sharing_it_overall():
    cup = knock_out_with_women("EFGH").play("A>H:4 B>G:1 C>F:3 D>E:2 A>D B>C C>D A>B")
    assert awards(cup) == [(1, "G"), (2, "E"), (3, "F")]
    assert [parting.by for _, parting in prize_partings(cup.t)] == [PartedBy.DIFFERENCE] * 3
    assert {cup.t.places[number(x)] for x in "EFGH"} == {Place(5, 8)}


def test_discs_that_were_not_counted_part_nobody():
    cup = knock_out_with_women("GH").play("A>H B>G:1 C>F D>E A>D B>C C>D A>B")
    assert [parting.by for _, parting in prize_partings(cup.t)] == [PartedBy.LOT]


def test_a_finalist_who_stayed_away_gets_no_prize_in_her_category_either():
    cup = knock_out_with_women("BH").play("A>H B>G C>F D>E A>D B>C C>D A!B")
    assert (cup.podium, awards(cup)) == ("A-C", [(1, "H")])


def test_at_an_early_end_a_loss_does_not_win_a_category_over_a_match_that_was_dropped():
    cup = knock_out_with_women("GH").play("A>H")
    assert awards(cup.do(ending.finish_now(cup.t, cup.now))) == [(2, "H")]


def test_a_disqualified_leader_has_no_place_and_the_others_keep_their_order():
    cup = Cup.in_format(ROUND_ROBIN, 4).play_groups()
    do(cup, striking_out.disqualify, "A")
    assert (cup.podium, cup.order(), cup.column("place")) == ("BCD", "BCDA", [1, 2, 3, None])
    assert "A" not in faculty_points(cup)
    assert do(cup, striking_out.take_disqualification_back, "A").podium == "ABC"


@pytest.mark.parametrize("cheat", "AB")
def test_a_tie_with_only_a_disqualified_player_names_no_tie_break(cheat):
    cup = Cup.in_format(ROUND_ROBIN, 4).play("A>B A>C D>A B>C B>D C>D")
    assert cup.column("decided_by") == ["head_to_head"] * 4
    do(cup, striking_out.disqualify, cheat)
    assert cup.column("decided_by") == ["points", "head_to_head", "head_to_head", None]
    cup = Cup.in_format(swiss(1), 4).play("A>B C>D")
    do(cup, striking_out.disqualify, cheat)
    assert (
        cup.column("decided_by")
        == {"A": ["points", "lot", "lot", None], "B": ["lot", "lot", "points", None]}[cheat]
    )


def test_disqualifying_a_champion_voids_no_match_and_moves_the_medals_up():
    cup = Cup("ABC", "DEF").play_groups().play("A>E D>B B>E A>D")
    do(cup, striking_out.disqualify, "A")
    assert (cup.podium, [e for e in cup.events if isinstance(e, events.Voided)]) == ("DBE", [])
    assert [faculty_points(cup)[x] for x in "DBE"] == [10, 8, 6]


def test_a_shared_place_that_moves_up_to_a_medal_is_parted_for_it():
    cup = Cup.in_format(KNOCKOUT, 8).play("A>H:4 B>G:1 C>F:3 D>E:2 A>D B>C C>D A>B")
    do(do(cup, striking_out.disqualify, "A"), striking_out.disqualify, "B")
    assert (cup.podium, cup.t.places[number("G")], cup.t.places[number("E")]) == (
        "CDG",
        Place(3, 3),
        Place(4, 6),
    )


def test_a_disqualification_in_play_gives_walkovers_and_only_its_own_undoing_brings_the_player_back():
    cup = do(Cup.in_format(ROUND_ROBIN, 4).play("A>B A>C"), striking_out.disqualify, "A")
    assert cup.match("AD").winner == number("D")
    with pytest.raises(Refusal, match=Reason.DISQUALIFIED):
        do(cup, attendance.reinstate, "A")
    assert do(cup, striking_out.take_disqualification_back, "A").match("AD").is_waiting


def test_someone_who_had_left_stays_away_when_their_disqualification_is_taken_back():
    cup = do(Cup.in_format(swiss(3), 6).play("A>B").withdraw("A"), striking_out.disqualify, "A")
    entry = do(cup, striking_out.take_disqualification_back, "A").t.entries[1]
    assert (entry.is_active, entry.is_unplaced) == (False, False)


def test_a_disqualification_after_an_early_end_turns_no_dropped_match_into_a_walkover():
    cup = Cup.in_format(ROUND_ROBIN, 4).play("A>B C>B")
    order = cup.do(ending.finish_now(cup.t, cup.now)).order()
    assert do(cup, striking_out.disqualify, "A").order() == order.replace("A", "") + "A"


def test_striking_an_early_leavers_results_takes_the_luck_out_of_who_met_them():
    cup = Cup.in_format(ROUND_ROBIN, 4, sets={"first_stage": 4}, scoring="sets").play("A>D=2:2").withdraw("D")
    assert events.LeftEarly(4) in cup.events
    assert cup.play("A>B=3:1 A>C=3:1 B>C=4:0").podium == "BAC"
    do(cup, striking_out.strike_results, "D")
    assert (cup.podium, cup.column("points"), cup.column("place")[-1]) == ("ABC", [6, 5, 1, 0], None)
    assert do(cup, striking_out.restore_results, "D").podium == "BAC"


@pytest.mark.parametrize(
    "cup",
    [Cup.in_format(ROUND_ROBIN, 5).play("A>B A>C"), Cup("ABCD", "EFGH"), Cup.in_format(swiss(3), 6)],
    ids=["half played", "groups", "swiss"],
)
def test_other_leavers_results_stand(cup):
    assert events.LeftEarly(1) not in cup.withdraw("A").events
    with pytest.raises(Refusal, match=Reason.RESULTS_STAND):
        do(cup, striking_out.strike_results, "A")


def test_so_far_each_player_scores_what_they_are_sure_of():
    cup = Cup("ABC", "DEF").play("A>B A>C")
    assert faculty_points(cup) == {"A": 5, "B": 1, "C": 1}
    assert faculty_points(cup.play_groups().play("A>E")) == {"A": 8, "B": 5, "D": 5, "E": 5, "C": 1, "F": 1}
