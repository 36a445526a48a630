import pytest

from parsing.zones import find_zone


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        *((text, "Europe/Riga") for text in ("Riga", " Rīga ", "europe/riga", "Europe / Riga")),
        ("new york", "America/New_York"),
        ("Viļņa", "Europe/Vilnius"),
        ("Istanbul", "Europe/Istanbul"),
        ("utc", "UTC"),
    ],
)
def test_a_zone_is_found_by_its_name_or_its_city(text, zone):
    assert find_zone(text) == zone


@pytest.mark.parametrize("text", ["", "Mars", "Europe", "East", "localtime", "../etc/passwd"])
def test_other_words_are_no_zone(text):
    assert find_zone(text) is None


def test_an_offset_is_not_taken_for_the_zone_whose_name_has_the_opposite_sign():
    assert find_zone("GMT+2") is None
