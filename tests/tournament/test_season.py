"""A season's table, and what may change its history."""

import csv
from dataclasses import replace
from itertools import groupby

import pytest

from tests.clubs import League
from tests.crowds import DOUBLE
from tests.reference import reference_file
from tests.tournaments import APART, REFEREE, START
from tournament.club import amending
from tournament.club.events import StageCounted
from tournament.club.season import OVERALL, in_season_order, season_named
from tournament.club.state import ClubReason
from tournament.match import Outcome
from tournament.refusal import Refusal
from tournament.rules import attendance, results


def test_the_last_points_hold_for_all_below_and_a_shared_place_scores_its_first():
    league = League(season={"name": "2027", "points": [10, 6, 1]})
    league.paper("January", "1 Anna", "2 Baiba", "2 Centis", "4 Dārta", "40 Emīls")
    assert [points for _, _, points in league.table()] == [10, 6, 6, 1, 1]


def test_a_double_elimination_scores_by_its_shared_places():
    league = League().add("Anna", "Baiba", "Centis", "Dārta", "Emīls", "Ivo").draw(DOUBLE).finish()
    assert [points for _, _, points in league.table()] == [25, 20, 16, 13, 11, 11]


def test_only_the_best_stages_count_and_are_marked():
    league = League(season={"name": "2027", "best": 2})
    league.paper("A", "3 Anna").paper("B", "1 Anna").paper("C", "1 Baiba").paper("D", "2 Anna")
    anna = season_named(league.club, "2027").tables[OVERALL][0]
    assert (anna.points, [score and score.counts for score in anna.scores]) == (45, [False, True, None, True])


def test_level_players_are_ordered_by_their_best_places_and_may_still_share():
    league = League(season={"name": "2027", "points": [4, 3, 2, 1]})
    league.paper("A", "1 Anna", "2 Baiba", "3 Centis").paper("B", "1 Centis", "2 Baiba", "3 Anna")
    assert league.table() == [(1, "Anna", 6), (1, "Centis", 6), (3, "Baiba", 6)]


def test_a_category_has_its_own_table_from_the_places_within_it():
    league = League().add("Ivo", category="Men").add("Anna", "Baiba", category="Women").finish()
    league.paper("On paper", "1 Ivo", "5 Baiba", "5 Anna", "9 Zane, Women")
    assert league.table("Women") == [(1, "Anna", 50), (2, "Baiba", 45), (3, "Zane", 16)]


def test_a_field_apart_scores_in_its_own_table_alone():
    league = League(play_apart={"Women": 2}).add("Anna", "Baiba", category="Women")
    league.add("Ivo", "Uga", category="Men").finish()
    assert league.table() == [(1, "Ivo", 25), (2, "Uga", 20)]
    assert league.table("Women") == [(1, "Anna", 25), (2, "Baiba", 20)]
    stage = league.new().club.stages[1]
    league.club = amending.amend(league.club, stage, league["Baiba"], 1, others_move=True)
    assert (league.table()[0], league.table("Women")[0]) == ((1, "Ivo", 25), (1, "Baiba", 25))


def test_someone_who_played_no_match_scores_nothing():
    league = League().add("Anna", "Baiba", "Centis").draw()
    league.do(attendance.withdraw(league.t, 3, START)).finish()
    assert [name for _, name, _ in league.table()] == ["Anna", "Baiba"]


def test_only_tournaments_with_the_same_name_count_together():
    league = League(season="Ziema").add("Anna", "Baiba").finish()
    league.new(season="Summer").add("Baiba", "Anna").finish().new(season="ziema").add("Anna", "Ivo").finish()
    assert league.table(season="ZIEMA") == [(1, "Anna", 50), (2, "Baiba", 20), (2, "Ivo", 20)]


def test_the_newest_tournaments_scale_holds_for_every_stage():
    league = League(season={"name": "2027", "points": [3, 1]}).add("Anna", "Baiba").finish()
    league.new(season={"name": "2027", "points": [10, 6]}).add("Anna", "Baiba").finish()
    assert league.table() == [(1, "Anna", 20), (2, "Baiba", 12)]


def test_a_correction_after_the_end_changes_the_season_and_says_so():
    league = League().add("Anna", "Baiba").finish()
    assert StageCounted(is_correction=False) in league.events
    league.do(results.correct(league.t, next(league.t.matches()), Outcome(2), REFEREE, START))
    assert StageCounted(is_correction=True) in league.events
    assert league.table() == [(1, "Baiba", 25), (2, "Anna", 20)]


def test_a_stage_that_is_left_out_gives_no_points():
    league = League().paper("A", "1 Anna").paper("B", "1 Baiba")
    league.club = league.club.with_stages(replace(league.club.stages[2], is_left_out=True))
    assert league.table() == [(1, "Baiba", 25)]


def test_the_same_title_replaces_a_stage_and_forgets_a_name_that_was_only_there():
    league = League().paper("Marts", "1 Anna", "2 Bbaiba").paper("marts", "1 Baiba", "2 Anna")
    assert league.table() == [(1, "Baiba", 25), (2, "Anna", 20)]
    assert league.names == ["Anna", "Baiba"]


@pytest.mark.parametrize(
    ("title", "lines", "reason"),
    [
        ("New", ["1 Ivo Egle", "2 Egle Ivo"], ClubReason.PLACED_TWICE),
        ("New", ["1 Anna"], ClubReason.REGULARS_SHARE_NAME),
        ("Stage 1", ["1 Ivo"], ClubReason.STAGE_IS_CURRENT),
    ],
)
def test_a_sheet_that_would_need_a_guess_is_refused(title, lines, reason):
    with pytest.raises(Refusal) as refusal:
        League().add("Anna", "Anna").finish().paper(title, *lines)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("name", "place", "others_move", "places"),
    [
        ("Dārta", 1, False, "1 Anna, 1 Dārta, 2 Baiba, 2 Centis"),
        ("Dārta", 1, True, "1 Dārta, 2 Anna, 3 Baiba, 3 Centis"),
        ("Anna", 4, True, "1 Baiba, 1 Centis, 3 Dārta, 4 Anna"),
        ("Baiba", None, True, "1 Anna, 2 Centis, 3 Dārta"),
        ("Emīls", 2, True, "1 Anna, 2 Emīls, 3 Baiba, 3 Centis, 5 Dārta"),
    ],
)
def test_an_amended_place_moves_the_others_only_if_asked(name, place, others_move, places):
    league = League().paper("A", "1 Anna", "2 Baiba", "2 Centis", "4 Dārta").paper("B", "1 Emīls")
    club = amending.amend(league.club, league.club.stages[2], league[name], place, others_move=others_move)
    assert ", ".join(f"{p.place} {club.regulars[p.regular].name}" for p in club.stages[2].placings) == places


def test_seeding_sees_the_season_without_the_current_stage():
    league = League().paper("A", "1 Centis", "2 Anna", "2 Baiba").add("Anna", "Baiba", "Centis", "Dārta")
    assert in_season_order(league.finish().club, league.t) == [[3], [1, 2]]


def test_a_real_leagues_places_give_its_published_totals():
    def read(name):
        with reference_file(f"season/{name}.csv").open() as file:
            return [{key: int(value) for key, value in row.items()} for row in csv.DictReader(file)]

    results_, totals = read("stages"), read("totals")
    scale = {row["place"]: row["points"] for row in results_}
    league = League(season={"name": "2027", "points": [scale[place] for place in sorted(scale)]})
    for month, rows in groupby(results_, lambda row: row["month"]):
        league.paper(f"Month {month}", *(f"{row['place']} Player {row['player']}" for row in rows))
    ours = {int(name.split()[1]): (place, points) for place, name, points in league.table()}
    theirs = {row["player"]: (row["season_place"], row["points"]) for row in totals}
    del ours[15], theirs[15]  # the source lacks one of this player's places, which moves those below too
    assert {player: points for player, (_, points) in ours.items()} == {p: t[1] for p, t in theirs.items()}
    assert [ours[player] for player in range(1, 15)] == [theirs[player] for player in range(1, 15)]


WOMEN_APART = ["1 Ivo, Men", "2 Juris, Men", "1 Anna, Women", "2 Baiba, Women", "3 Dace, Women"]


@pytest.mark.parametrize(
    ("lines", "settings", "overall"),
    [
        (WOMEN_APART, {"play_apart": {"Women": 3}}, ["Ivo", "Juris"]),
        (["1 Anna, Women*", "2 Baiba*", "3 Dace*", "1 Ivo, Men", "2 Juris"], {}, ["Ivo", "Juris"]),
        (["1 Ivo", "1 Anna, Women*", "2 Baiba, Women*"], {}, ["Ivo"]),
        (["1 Ivo, Men", "1 Zane, Women", "3 Uga", *WOMEN_APART[2:]], APART, ["Ivo", "Zane", "Uga"]),
        (["1 Ivo, Men", "1 Anna, Women", "3 Baiba, Women"], {}, ["Anna", "Ivo", "Baiba"]),
    ],
)
def test_a_category_whose_places_on_paper_count_from_1_again_played_apart(lines, settings, overall):
    league = League(**settings).paper("January", *lines)
    assert [name for _, name, _ in league.table()] == overall
    assert league.table("Women")[0] == (1, "Anna", 25)


@pytest.mark.parametrize(("written", "regular"), [("Anna (#2)", 2), ("#1 anna", 1), ("Ivo (#2)", 3)])
def test_a_namesake_on_paper_is_found_by_the_number_that_the_lists_show(written, regular):
    league = League().add("Anna", "Anna").finish().paper("January", f"1 {written}")
    assert league.club.stage(2).placings[0].regular == regular


@pytest.mark.parametrize(
    "lines",
    [
        ["1 Ivo, Men", "2 Uga, Men", "3 Juris", "1 Anna, Women", "2 Līga"],
        ["1 Ivo, Men", "2 Uga, Men", "3 Juris", "1 Anna", "2 Līga, Women"],
        ["1 Anna", "2 Līga, Women", "1 Ivo", "2 Uga, Men", "3 Juris"],
        ["1 Ivo", "2 Uga", "3 Juris", "1 Anna, Women", "2 Līga"],
    ],
)
def test_a_player_with_no_category_is_in_the_field_of_the_list_that_they_stand_in(lines):
    league = League(**APART).paper("January", *lines)
    assert league.table() == [(1, "Ivo", 25), (2, "Uga", 20), (3, "Juris", 16)]
    assert league.table("Women") == [(1, "Anna", 25), (2, "Līga", 20)]


def test_places_that_begin_again_with_no_category_are_refused():
    with pytest.raises(Refusal) as refused:
        League().paper("January", "1 Ivo", "2 Uga", "1 Anna", "2 Līga")
    assert refused.value.reason is ClubReason.PLACES_BEGIN_AGAIN


def test_a_woman_in_the_main_list_stays_there_when_other_women_played_apart():
    lines = ["1 Ivo, Men", "2 Baiba, Women", "3 Uga, Men", "1 Anna, Women", "2 Līga, Women"]
    league = League(**APART).paper("January", *lines)
    assert league.table() == [(1, "Ivo", 25), (2, "Baiba", 20), (3, "Uga", 16)]
    assert league.table("Women")[:2] == [(1, "Anna", 25), (2, "Līga", 20)]


@pytest.mark.parametrize(
    ("lines", "play_apart"),
    [
        (["1 Ivo", "2 Uga, Men", "1 Anna", "2 Līga"], {"Women": 3}),
        (["1 Anna", "2 Līga", "1 Ivo, Men", "2 Uga", "3 Juris"], {}),
        (["1 Ivo, Men", "2 Uga", "3 Juris", "1 Anna, Women", "2 Zigis, Men"], {"Women": 3}),
    ],
)
def test_the_men_are_not_put_apart_just_because_the_other_list_has_no_category(lines, play_apart):
    with pytest.raises(Refusal) as refused:
        League(categories=["Women", "Men"], play_apart=play_apart).paper("January", *lines)
    assert refused.value.reason is ClubReason.PLACES_BEGIN_AGAIN


@pytest.mark.parametrize(
    ("lines", "settings", "reason"),
    [
        (WOMEN_APART, {}, ClubReason.PLACES_BEGIN_AGAIN),
        (WOMEN_APART[2:] + WOMEN_APART[:2], {}, ClubReason.PLACES_BEGIN_AGAIN),
        (["1 Ivo, Men", "1 Anna, Women", "2 Uga, Men", "3 Juris, Men"], {}, ClubReason.WINNERS_UNCLEAR),
        (["1 Ivo, Men", "1 Anna, Women", "2 Uga, Men", "3 Juris, Men"], APART, ClubReason.WINNERS_UNCLEAR),
        (["1 Ivo", "2 Uga", "1 Anna, Women*", "2 Līga, Women"], {}, ClubReason.MARKS_UNCLEAR),
        (["1 Anna, Women*", "2 Līga, Women*"], {}, ClubReason.MARKS_UNCLEAR),
        (["1 Ivo", "2 Uga", "1 Anna*", "2 Līga*"], {}, ClubReason.APART_WITHOUT_CATEGORY),
    ],
)
def test_a_sheet_that_leaves_its_fields_in_doubt_is_refused(lines, settings, reason):
    with pytest.raises(Refusal) as refused:
        League(**settings).paper("January", *lines)
    assert refused.value.reason is reason
