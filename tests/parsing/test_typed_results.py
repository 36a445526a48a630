import pytest

from parsing.typed_results import split_off_count


@pytest.mark.parametrize(
    "score", ["3:1", "3 : 1", "3 :1", "3-1", "3 - 1", "3–1", "3 — 1", "3/1", "3 / 1", "3\\1", "(3:1)", "3:1."]
)
def test_a_score_is_read_however_it_is_parted(score):
    assert split_off_count(f"12 7 {score}") == (["12", "7"], (3, 1))


@pytest.mark.parametrize(
    ("text", "words", "count"),
    [
        ("Anna 1:3 Baiba", ["anna", "baiba"], (1, 3)),
        ("Anna - Baiba 3 - 1", ["anna", "baiba"], (3, 1)),
        ("Anna-Marija, Baiba 4", ["anna-marija", "baiba"], 4),
        ("12 3/1", ["12"], (3, 1)),
    ],
)
def test_the_players_are_parted_from_the_count(text, words, count):
    assert split_off_count(text) == (words, count)
