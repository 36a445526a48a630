from itertools import permutations

import pytest

from parsing.typed_players import read_player
from tests.tournaments import settings
from tournament.details import Details

SETTINGS = settings(categories=["Women", "Men"], seeding="rating")


@pytest.mark.parametrize(
    "details", [", ".join(order) for order in permutations(["eef", "191reb001", "women"])]
)
def test_the_details_after_a_name_come_in_any_order(details):
    read = read_player(f"Kalniņa, Anna, {details}, 1850", SETTINGS)
    assert read == (Details("Kalniņa, Anna", "EEF", "191REB001", "Women", "1850"), "")


def test_a_remark_at_the_end_does_not_cost_the_details_before_it():
    read = read_player("Anna Kalniņa, EEF, 191REB001, Women, comes late", SETTINGS)
    assert read == (Details("Anna Kalniņa", "EEF", "191REB001", "Women"), "comes late")


def test_the_first_part_is_the_name_whatever_it_looks_like():
    assert read_player("Men, EEF", SETTINGS) == (Details("Men", "EEF"), "")


@pytest.mark.parametrize(
    ("rest", "faculty", "unused"),
    [
        ("DITEF comes late", "DITEF", "comes late"),
        ("LJA, late", "LJA", "late"),
        ("DITEF,1850", "DITEF", "1850"),
        ("DITEF 191REB001", "DITEF", "191REB001"),
        ("DITEF, pays later, 191REB001", "DITEF", "pays later, 191REB001"),
        ("Latvian Maritime Academy, has a cue", "LJA", "has a cue"),
        ("VIP", "", "VIP"),
        ("RTU D.I.T.E.F.,", "DITEF", ""),
        ("Datorzinātnes, informācijas tehnoloģijas un enerģētikas fakultāte", "DITEF", ""),
        ("datorzinātņu fak.", "DITEF", ""),
    ],
)
def test_what_no_detail_holds_is_handed_back(rest, faculty, unused):
    read = read_player(f"Anna Egle, {rest}", settings(faculties=["DITEF", "LJA"], ask_student_id=False))
    assert read == (Details("Anna Egle", faculty), unused)


@pytest.mark.parametrize(
    ("line", "seeding", "name", "unused"),
    [
        ("Anna Egle, Women, 1512,5", "none", "Anna Egle", "1512,5"),
        ("Egle, Anna, Women, 1 512.5", "season", "Egle, Anna", "1 512.5"),
        ("Anna Egle, 1498,25, Women", "rating", "Anna Egle", "1498,25"),
        ("Anna Egle 2, Women", "none", "Anna Egle 2", ""),
    ],
)
def test_a_number_that_is_not_taken_as_a_rating_stays_out_of_the_name(line, seeding, name, unused):
    club = settings(faculties=[], categories=["Women", "Men"], seeding=seeding, season={"name": "2027"})
    assert read_player(line, club) == (Details(name, category="Women"), unused)


@pytest.mark.parametrize(
    ("line", "name", "unused"),
    [
        ("Anna Egle, will pay later", "Anna Egle", "will pay later"),
        ("Egle, Anna, comes late, EEF", "Egle, Anna", "comes late"),
        ("Jānis Egle, juniors", "Jānis Egle, juniors", ""),
        ("egle, anna marija", "egle, anna marija", ""),
    ],
)
def test_a_remark_right_after_the_name_is_no_part_of_it(line, name, unused):
    read = read_player(line, SETTINGS)
    assert (read.details.name, read.unused) == (name, unused)
