import pytest

from tournament.identity import is_alike


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        ("Ann", "Dan", False),
        ("Tim", "Tom", False),
        ("Līga", "liga", True),
        ("Oskars", "Oskras", True),
        ("Ann Egle", "Anna Egle", True),
    ],
)
def test_one_letter_parts_short_first_names_and_is_a_slip_in_longer_names(one, other, are_alike):
    assert is_alike(one, other) is are_alike
