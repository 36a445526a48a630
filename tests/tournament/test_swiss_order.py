import csv
import re
from fractions import Fraction

import pytest

from tests.reference import reference_file
from tournament.swiss.order import Game, TieBreaks, tie_breaks

HALF = Fraction(1, 2)
CLEAN_WIN = 2
SHARES = {"+": Fraction(1), "1": Fraction(1), "=": HALF, "½": HALF, "-": Fraction(0), "0": Fraction(0)}


def game(result, opponent=None, was_played=True):
    share = SHARES[result]
    return Game(opponent, int(share * CLEAN_WIN), share, was_played)


BYE = game("+", was_played=False)
MISSED = game("-", was_played=False)

# They end on 3, 2, 0 and 3 points.
TWO_ROUNDS = {
    1: [game("+", 2), game("=", 4)],
    2: [game("-", 1), game("+", 3)],
    3: [game("-", 4), game("-", 2)],
    4: [game("+", 3), game("=", 1)],
}


def column(name, games, left_after=None, clean_win=CLEAN_WIN):
    found = tie_breaks(games, left_after or {}, clean_win)
    return [getattr(found[player], name) for player in games]


def test_buchholz_is_the_sum_of_the_opponents_points():
    assert column("buchholz", TWO_ROUNDS) == [2 + 3, 3 + 0, 3 + 2, 0 + 3]


def test_berger_counts_a_beaten_opponent_in_full_and_a_drawn_one_by_half():
    assert column("berger", TWO_ROUNDS) == [2 + 3 * HALF, 0, 0, 3 * HALF]


def test_berger_goes_by_the_share_of_the_match_and_not_of_the_sets():
    three_sets_to_one = {1: [Game(2, 3, Fraction(1), True)], 2: [Game(1, 1, Fraction(0), True)]}
    assert column("berger", three_sets_to_one, clean_win=4) == [1, 0]


def test_the_progressive_score_sums_the_points_after_each_round():
    assert column("progressive", TWO_ROUNDS) == [2 + 3, 0 + 2, 0, 2 + 3]


def test_before_the_first_round_every_tie_break_is_zero():
    assert tie_breaks({1: []}, {}, CLEAN_WIN) == {1: TieBreaks(0, 0, 0)}


def test_a_bye_counts_as_beating_an_opponent_with_ones_own_points():
    games = {1: [BYE, game("=", 2)], 2: [game("-", 3), game("=", 1)], 3: [game("+", 2), BYE]}
    assert tie_breaks(games, {}, CLEAN_WIN)[1] == TieBreaks(3 + 1, 3 + HALF, 2 + 3)


def test_a_no_show_counts_for_both_players_as_an_opponent_with_their_own_points():
    games = {1: [game("+", 2, was_played=False)], 2: [game("-", 1, was_played=False)]}
    assert column("buchholz", games) == [2, 0]


def test_a_latecomers_missed_rounds_give_their_opponents_nothing():
    games = {1: [BYE, game("-", 2)], 2: [MISSED, game("+", 1)]}
    assert column("buchholz", games) == [2 + 2, 2 + 2]


@pytest.mark.parametrize("clean_win", [1, 2, 9])
def test_a_leavers_later_rounds_count_as_draws_for_their_opponents_only(clean_win):
    won, lost = Game(2, clean_win, Fraction(1), True), Game(1, 0, Fraction(0), True)
    games = {1: [won, MISSED], 2: [lost, MISSED]}
    found = tie_breaks(games, {2: 1}, clean_win)
    assert found[1] == TieBreaks(clean_win * HALF + clean_win, clean_win * HALF, 2 * clean_win)
    assert found[2] == TieBreaks(clean_win, 0, 0)


def test_leaving_after_the_latest_round_changes_nothing_yet():
    assert tie_breaks(TWO_ROUNDS, {3: 2}, CLEAN_WIN) == tie_breaks(TWO_ROUNDS, {}, CLEAN_WIN)


def published_rows(name):
    return list(csv.DictReader(reference_file(f"swiss/{name}").read_text(encoding="utf-8").splitlines()))


def in_our_points(published):
    """Chess gives 1 for a win, and our points are whole numbers."""
    return [Fraction(value) * CLEAN_WIN for value in published]


def fide_game(cell):
    """Such as +W9, =B13, -F11 for a forfeit, +BYE, or -- for a round away."""
    opponent = re.search(r"\d+", cell)
    return game(cell[0], opponent and int(opponent[0]), was_played=bool(re.fullmatch(r".[WB]\d+", cell)))


def frome_game(cell):
    """Such as 21b½, 9w+ for a forfeit, or -1 for a bye."""
    opponent = re.match(r"\d+", cell)
    return game(cell[-1], opponent and int(opponent[0]), was_played=bool(opponent) and cell[-1] not in "+-")


def test_buchholz_gives_the_values_that_fide_published():
    cells = {int(row.pop("#")): list(row.values()) for row in published_rows("fide-exercises-2023.csv")}
    games = {player: [fide_game(cell) for cell in own] for player, own in cells.items()}
    left_after = {player: own.index("--") for player, own in cells.items() if own[-1] == "--"}
    notes = reference_file("swiss/README.md").read_text(encoding="utf-8")
    published = re.search(r"^ {4}([\d. ]+)$", notes, re.MULTILINE)[1].split()
    assert len(published) == 16
    assert column("buchholz", games, left_after) == in_our_points(published)


def test_the_progressive_score_gives_the_values_of_a_real_event():
    rows = published_rows("frome2026_standard.csv")
    games = {int(row["No."]): [frome_game(row[f"{number}.Rd"]) for number in range(1, 6)] for row in rows}
    assert len(games) == 31
    assert column("progressive", games) == in_our_points(row["TB3"] for row in rows)
