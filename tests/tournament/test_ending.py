"""Cutting the plan, and ending early."""

import random

import pytest

from tests.tournaments import Cup, letters, swiss
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import MatchKind
from tournament.ranking import Place
from tournament.rules import ending, shortening


def test_shorter_playoff_matches_leave_the_final_as_long_as_it_was():
    cup = Cup("ABC", "DEF", sets={"playoff": 3})
    (cut,) = (cut for cut in shortening.fair_cuts(cup.t) if cut.sets.playoff == 1)
    settings = shortening.shorten(cup.t, cut, cup.now).tournament.settings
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


def ended(cup):
    return cup.do(ending.finish_now(cup.t, cup.now))


def test_two_unbeaten_players_who_are_still_at_their_table_stay_first_and_second():
    cup = Cup.in_format(swiss(3), 8)
    while len(cup.t.draw.rounds) < 3:
        cup.play(">".join(letters(cup.t.waiting[0].players)))
    unbeaten, *others = (letters(match.players) for match in cup.t.waiting)
    cup.play(" ".join(">".join(pair) for pair in others))
    assert set(ended(cup).podium[:2]) == set(unbeaten)
    assert (cup.column("points")[:3], cup.column("credit")[:3]) == ([4, 4, 5], [1.5, 1.5, 0])


def test_losing_is_worse_than_not_having_played():
    cup = ended(Cup("ABCD", "EFGH").play("A>D B>D C>D"))
    assert (set(cup.podium), letters(cup.t.places)[-1]) == (set("ABC"), "D")


def test_an_early_end_gives_no_medal_for_losing_or_for_waiting():
    cup = ended(Cup("ABC", "DEF").play("A>B:2 A>C:1"))
    assert (cup.podium, set(letters(cup.t.places)[-2:])) == ("A--", set("BC"))


def test_finishing_in_the_groups_gives_nothing_for_a_group_that_was_quick():
    cup = ended(Cup("ABC", "DEF").play("A>B:1 A>C:1 B>C:1 D>E:5"))
    assert cup.podium == "ADB"  # two wins, one win, and a win with a loss


def test_a_round_that_nobody_got_to_play_leaves_the_order_of_the_rounds_before():
    for seed in range(10):
        rng, cup = random.Random(seed), Cup.in_format(swiss(5), 9 + seed % 2, seed=seed)
        while len(cup.t.draw.rounds) < 4:
            cup.play(">".join(rng.sample(letters(cup.t.waiting[0].players), 2)))
        (cut,) = (cut for cut in shortening.fair_cuts(cup.t) if cut.format.rounds == 3)
        after_three_rounds = letters(shortening.shorten(cup.t, cut, cup.now).tournament.places)
        assert letters(ended(cup).t.places) == cup.order() == after_three_rounds


@pytest.mark.parametrize("advance", [1, 2])
def test_unfinished_groups_of_any_size_are_compared_by_the_distance_from_level(advance):
    cup = Cup("ABCD", "EFG", advance=advance).play("A>B:1 E>F:1 E>G:1 F>G:8")
    assert order_at_an_early_end(cup) in ("EAFCDBG", "EAFDCBG")


def test_the_leaders_of_an_unfinished_group_stay_ahead_of_those_who_lost_in_the_playoff():
    cup = Cup("ABC", "DEF", "GHI", "JKL").play("A>B A>C B>C D>E D>F E>F G>H")
    cup.play(">".join(cup.pair(cup.t.playoff.waiting[0].id)))
    order = order_at_an_early_end(cup)
    assert order.index("G") < order.index(letters([cup.t.playoff.matches[0].loser])) == 7


def test_a_bye_in_a_playoff_that_never_began_is_no_merit():
    cup = Cup("ABC", "DEF", "GHI").play("A>B:1 B>C:1 C>A:1 D>E:1 E>F:1 F>D:1 G>H:1 G>I:1 H>I:1")
    assert ended(cup).podium[0] == "G"


def test_the_bye_of_an_unfinished_round_counts_as_level_and_a_walkover_in_full():
    cup = ended(Cup.in_format(swiss(3), 7).play("A>B:3 C!D"))
    rows = {letters([row.player]): (row.points, row.credit) for row in cup.t.groups["A"].standings}
    assert [rows[letter] for letter in "ACEG"] == [(2, 0), (2, 0), (0, 1.5), (0, 1.5)]


def test_a_swiss_round_that_nobody_got_to_play_counts_its_bye_as_level():
    cup = ended(Cup.in_format(swiss(3), 5).play("A>B:3 C>D:1").dispatch())
    points = {row.player: (row.points, row.credit) for row in cup.t.groups["A"].standings}
    assert [points[own.bye] for own in cup.t.draw.rounds] == [(2, 1.5), (1, 1.5)]
    assert (set(cup.podium), cup.column("played")) == (set("AC-"), [1] * 5)


def test_a_no_show_that_was_corrected_in_after_the_end_still_gives_its_points():
    cup = ended(Cup.in_format(swiss(3), 4).play("A>B")).correct("A!B")
    assert (cup.order()[0], cup.column("points")[0], cup.podium) == ("A", 2, "---")


def test_a_bye_alone_wins_no_medal():
    cup = Cup.in_format(swiss(1), 5).play("A>B C>D")
    assert (set(cup.order()[:3]), set(cup.podium)) == (set("ACE"), set("AC-"))


def test_those_who_never_played_in_a_knock_out_share_a_place_and_win_nothing():
    cup = ended(Cup.in_format(KNOCKOUT, 8).play("A>H"))
    assert (cup.podium, cup.t.places[2]) == ("A--", Place(2, 7))


def test_a_dropped_decider_counts_for_less_than_a_win_and_more_than_a_loss():
    cup = Cup.in_format(ROUND_ROBIN, 5, tie_break="deciders").play("A>B B>C C>D D>E E>A A>C B>D C>E D>A E>B")
    cup.play(">".join(letters(cup.t.waiting[0].players)))
    loser = cup.events[0].match.loser
    assert (ended(cup).t.places[loser], cup.column("decided_by")[-1]) == (Place(5, 5), "decider")


def test_a_cut_is_no_part_of_the_settings_that_the_next_tournament_starts_from():
    cup = Cup("ABC", "DEF", sets={"playoff": 3, "final": 5})
    planned = cup.t.settings
    while cuts := shortening.fair_cuts(cup.t):
        cup.do(shortening.shorten(cup.t, cuts[0], cup.now))
    assert (cup.t.settings.sets.final, cup.t.planned_settings) == (1, planned)


def test_an_early_end_keeps_a_swiss_round_of_walkovers_and_so_the_playoff_that_it_seeded():
    cup = Cup.in_format(swiss(2, playoff=4), 5).play("B!A").withdraw("D").play("C>B:6 A>E:3 B>E:7 A>C:3")
    results = [match.result for match in cup.t.matches()]
    assert [match.result for match in ended(cup).t.matches()] == results
    assert set(cup.podium[:2]) == set("AB")


def test_someone_who_never_came_wins_nothing():
    assert order_at_an_early_end(Cup.in_format(ROUND_ROBIN, 6).play("E!C A>E:4"))[-1] == "C"
    assert ended(Cup.in_format(ROUND_ROBIN, 3).play("A>B A!C")).podium == "A--"


def test_a_beaten_semi_finalist_who_left_makes_way_for_those_still_in():
    cup = Cup.in_format(KNOCKOUT, 6).play("C>F:3 B>C:6").withdraw("C")
    assert order_at_an_early_end(cup)[-2:] == "CF"


def test_someone_who_came_only_for_the_playoff_can_win_it():
    cup = Cup("AB", "CD").play("A!B C>D B>C:7")
    assert ended(cup).podium[0] == "B"


@pytest.mark.parametrize("format_", [Format(2, 2), KNOCKOUT, ROUND_ROBIN, swiss(3), swiss(2, 4)], ids=str)
def test_an_early_end_at_any_moment_places_everyone_keeps_every_result_and_can_be_taken_back(format_):
    for seed in range(12):
        rng, cup = random.Random(seed), Cup.in_format(format_, 6 + seed % 2)
        while not cup.t.podium:
            if any(match.was_played for match in cup.t.matches()):
                over = ending.finish_now(cup.t, cup.now).tournament
                assert set(over.places) == set(cup.t.entries)
                for later in (over, ending.take_finish_back(over, cup.now).tournament):
                    assert entered_results(later) == entered_results(cup.t)
            one, other = rng.sample(letters(rng.choice(cup.t.waiting).players), 2)
            if (deed := rng.choice(">>>>!0w")) == "w":
                cup.withdraw(one)
            else:
                cup.play(one + deed + other)


def entered_results(tournament):
    return {match.id: match.result for match in tournament.matches() if match.entered}
