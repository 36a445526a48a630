"""Cutting the plan, and ending early."""

import random

import pytest

from tests.tournaments import Cup, letters, swiss
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import MatchKind
from tournament.rules import ending


def test_shorter_playoff_matches_leave_the_final_as_long_as_it_was():
    cup = Cup("ABC", "DEF", sets={"playoff": 3})
    (cut,) = (cut for cut in ending.fair_cuts(cup.t) if cut.sets.playoff == 1)
    settings = ending.shorten(cup.t, cut, cup.now).tournament.settings
    assert [settings.length_of(kind).sets for kind in (MatchKind.PLAYOFF, MatchKind.FINAL)] == [1, 3]


def test_an_early_end_gives_no_prize_to_someone_who_missed_the_final():
    cup = Cup("ABC", "DEF").play_groups().play("A>E D>B A!D")
    assert cup.do(ending.finish_now(cup.t, cup.now)).podium[:2] == "A-"


def order_at_an_early_end(cup):
    return letters(ending.finish_now(cup.t, cup.now).tournament.places)


@pytest.mark.parametrize(("players", "beaten"), [(4, "D"), (8, "H")])
def test_a_leaver_stands_behind_all_who_are_still_in_and_ahead_of_those_who_are_out(players, beaten):
    cup = Cup.in_format(KNOCKOUT, players).play(f"A>{beaten}").withdraw("A")
    assert order_at_an_early_end(cup)[-2:] == f"A{beaten}"


def test_a_finalist_who_left_stays_second_while_only_third_place_is_open():
    cup = Cup.in_format(KNOCKOUT, 4).play("A>D B>C").withdraw("A")
    assert order_at_an_early_end(cup)[:2] == "BA"


@pytest.mark.parametrize("advance", [1, 2])
def test_a_seat_in_the_match_for_third_place_counts_as_still_in(advance):
    cup = Cup("ABC", "DEF", advance=advance).play("A>B:1 A>C:1 B>C:8 D>E:8")
    assert order_at_an_early_end(cup)[:4] == "DABE"


def test_a_bye_and_a_walkover_count_at_an_early_end_as_they_do_in_the_table():
    assert order_at_an_early_end(Cup.in_format(swiss(3), 7).play("A>B:3 C>D:2 E>F:1"))[:4] == "ACEG"
    walkovers = Cup.in_format(ROUND_ROBIN, 5).play("A>B:3 A>C:1").withdraw("A")
    assert order_at_an_early_end(walkovers)[2:] == "CBA"


def test_whoever_tops_a_swiss_with_a_bye_alone_has_come_and_wins():
    cup = Cup.in_format(swiss(1), 5).play("A>B C>D")
    assert set(cup.podium) == set("ACE")


def test_an_early_end_keeps_a_swiss_round_of_walkovers_and_so_the_playoff_that_it_seeded():
    cup = Cup.in_format(swiss(2, playoff=4), 5).play("B!A").withdraw("D").play("C>B:6 A>E:3 B>E:7 A>C:3")
    ended = ending.finish_now(cup.t, cup.now).tournament
    assert [match.result for match in ended.matches()] == [match.result for match in cup.t.matches()]
    assert set(letters(ended.podium[:2])) == set("AB")


def test_a_leaver_with_a_bye_stands_behind_those_yet_to_play():
    assert order_at_an_early_end(Cup.in_format(swiss(3), 9).play("A>B:5").withdraw("I"))[-1] == "I"


def test_someone_who_never_came_stands_last_and_wins_nothing():
    assert order_at_an_early_end(Cup.in_format(ROUND_ROBIN, 6).play("E!C A>E:4"))[-1] == "C"
    cup = Cup.in_format(ROUND_ROBIN, 3).play("A>B A!C")
    assert cup.do(ending.finish_now(cup.t, cup.now)).podium == "AB-"


def test_a_beaten_semi_finalist_who_left_makes_way_for_those_still_in():
    cup = Cup.in_format(KNOCKOUT, 6).play("C>F:3 B>C:6").withdraw("C")
    assert order_at_an_early_end(cup)[-2:] == "CF"


def test_someone_who_came_only_for_the_playoff_can_win_it():
    cup = Cup.in_format(swiss(2, playoff=4), 6).play("F>E:1").withdraw("A").play("D0C C!E F!B D>F:7")
    assert cup.do(ending.finish_now(cup.t, cup.now)).podium[0] == "D"


@pytest.mark.parametrize("format_", [Format(2, 2), KNOCKOUT, ROUND_ROBIN, swiss(3), swiss(2, 4)], ids=str)
def test_an_early_end_at_any_moment_places_everyone_keeps_every_result_and_can_be_taken_back(format_):
    for seed in range(12):
        rng, cup = random.Random(seed), Cup.in_format(format_, 6 + seed % 2)
        while not cup.t.podium:
            if any(match.was_played for match in cup.t.matches()):
                ended = ending.finish_now(cup.t, cup.now).tournament
                assert set(ended.places) == set(cup.t.entries)
                for later in (ended, ending.take_finish_back(ended, cup.now).tournament):
                    assert entered_results(later) == entered_results(cup.t)
            one, other = rng.sample(letters(rng.choice(cup.t.waiting).players), 2)
            if (deed := rng.choice(">>>>!0w")) == "w":
                cup.withdraw(one)
            else:
                cup.play(one + deed + other)


def entered_results(tournament):
    return {match.id: match.result for match in tournament.matches() if match.entered}
