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
    assert read == Details("Kalniņa, Anna", "EEF", "191REB001", "Women", "1850")


def test_a_remark_at_the_end_does_not_cost_the_details_before_it():
    read = read_player("Anna Kalniņa, EEF, 191REB001, Women, comes late", SETTINGS)
    assert read == Details("Anna Kalniņa", "EEF", "191REB001", "Women")


def test_the_first_part_is_the_name_whatever_it_looks_like():
    assert read_player("Men, EEF", SETTINGS) == Details("Men", "EEF")
