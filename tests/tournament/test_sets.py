import pytest

from tests.tournaments import Cup, settings
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.prospects import Verdict, prospect
from tournament.refusal import Reason, Refusal
from tournament.rules import organising, results
from tournament.sets import Length


def test_six_sets_may_stop_once_they_are_decided_unless_every_set_scores():
    assert Length(6).wins == [(4, 0), (4, 1), (4, 2), (5, 0), (5, 1), (6, 0)]
    assert Length(6, plays_all=True).wins == [(4, 2), (5, 1), (6, 0)]
    assert (Length(6).draw, Length(3).draw) == ((3, 3), None)


def test_a_decided_match_goes_on_only_where_every_set_scores():
    scores = [(3, 2), (4, 0), (3, 3), (6, 0)]
    assert [Length(6).is_over_at(score) for score in scores] == [False, True, True, True]
    assert [Length(6, plays_all=True).is_over_at(score) for score in scores] == [False, False, True, True]


def test_a_best_of_three_takes_two_and_a_half_sets_on_average():
    assert [Length(sets).expected for sets in (1, 2, 3)] == [1, 2, 2.5]


@pytest.mark.parametrize(("scoring", "points"), [(None, [4, 1, 1]), ("sets", [7, 3, 2])])
def test_a_draw_scores_for_both_and_a_no_show_gives_the_opponent_a_clean_win(scoring, points):
    cup = Cup.in_format(ROUND_ROBIN, 3, sets={"first_stage": 4}, scoring=scoring).play("A>B=3:1 B>C=2:2 A!C")
    assert sorted(cup.column("points"), reverse=True) == points
    assert cup.match("BC").loser is None


def test_set_difference_takes_the_place_of_disc_difference():
    cup = Cup.in_format(ROUND_ROBIN, 3, sets={"first_stage": 3}).play("A>B=2:1 B>C=2:0 C>A=2:1")
    assert (cup.order(), cup.column("discs")) == ("BAC", [1, 0, -1])


def test_a_best_of_match_has_no_set_after_the_deciding_one():
    assert (Length(3).wins, Length(5).wins) == ([(2, 0), (2, 1)], [(3, 0), (3, 1), (3, 2)])
    assert Length(3, plays_all=True).wins == [(2, 1), (3, 0)]


@pytest.mark.parametrize(
    ("sets", "scoring", "stood", "winner", "score", "points"),
    [
        (6, None, (3, 1), 1, (4, 1), [2, 0]),
        (6, None, (1, 3), 1, (3, 3), [2, 0]),
        (6, "sets", (3, 1), 1, (5, 1), [5, 1]),
        (6, "sets", (1, 3), None, (3, 3), [3, 3]),
        (6, "sets", (0, 4), 2, (4, 2), [2, 4]),
        (5, None, (0, 2), 1, (3, 2), [2, 1]),
    ],
)
def test_whoever_gives_up_keeps_their_sets_and_the_opponent_gets_the_rest(
    sets, scoring, stood, winner, score, points
):
    cup = Cup.in_format(ROUND_ROBIN, 3, sets={"first_stage": sets}, scoring=scoring)
    outcome = results.ways_to_give_up(cup.t, cup.match("AB"), 2)[stood]
    cup.do(results.enter(cup.t, cup.match("AB"), outcome, None, cup.now))
    assert (outcome.winner, outcome.sets, outcome.sets_played) == (winner, score, sum(stood))
    assert [cup.t.groups["A"].standing_of(player).points for player in (1, 2)] == points


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"sets": {"playoff": 2}}, "odd number"),
        ({"sets": {"final": 4}}, "odd number"),
        ({"sets": {"first_stage": 10}}, "less than or equal to 9"),
        ({"sets": {"first_stage": 4}, "scoring": "regulation"}, "scores no draw"),
    ],
)
def test_sets_that_cannot_be_played_are_refused(values, cause):
    with pytest.raises(ValueError, match=cause):
        settings(**values)


def test_a_stage_keeps_its_sets_once_it_has_begun_and_a_later_one_can_still_change():
    cup = Cup("ABC").dispatch()
    organising.change_settings(cup.t, cup.t.settings.changed(sets={"final": 3}), cup.now)
    for change in ({"sets": {"first_stage": 3}}, {"scoring": "match"}):
        with pytest.raises(Refusal, match=Reason.FIXED_BY_START):
            organising.change_settings(cup.t, cup.t.settings.changed(**change), cup.now)


def test_where_matches_can_be_drawn_no_number_of_wins_is_promised():
    assert prospect(Cup("ABCD", sets={"first_stage": 4}).t, 1).verdict is Verdict.OPEN
