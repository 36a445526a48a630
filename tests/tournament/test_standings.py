import json
import random

from hypothesis import given
from hypothesis import strategies as st

from tests.reference import reference_file
from tests.tournaments import Cup, letters, number

CIRCLE = "A>B B>C C>A A>D B>D C>D"


def test_a_win_gives_two_points_a_loss_one_and_a_no_show_none():
    cup = Cup("ABCD").play("A>B C!D")
    points = dict(zip(cup.order(), cup.column("points"), strict=True))
    assert points == {"A": 2, "B": 1, "C": 2, "D": 0}


def test_when_neither_comes_neither_scores():
    assert Cup("ABC").play("A0B").column("points") == [0, 0, 0]


def test_level_players_share_a_place_until_the_group_is_complete():
    cup = Cup("ABCD").play("A>B:5 C>D:1")
    assert cup.column("place") == [1, 1, 3, 3]
    assert cup.column("decided_by") == [None] * 4


def test_two_level_players_are_parted_by_their_own_match():
    cup = Cup("ABCD").play("B>A A>C A>D B>C D>B C>D")
    assert cup.order() == "BACD"
    assert set(cup.column("decided_by")) == {"head_to_head"}


def test_a_circle_is_parted_by_the_discs_among_its_players():
    cup = Cup("ABCD").play("A>B:1 B>C:5 C>A:2 A>D B>D C>D")
    assert (cup.order(), cup.column("points")) == ("BACD", [5, 5, 5, 3])
    assert cup.column("decided_by") == ["discs_between"] * 3 + ["points"]


def test_discs_in_all_matches_come_next():
    cup = Cup("ABCD").play("A>B:2 B>C:2 C>A:2 A>D:1 B>D:3 C>D:5")
    assert cup.order() == "CBAD"
    assert cup.column("decided_by")[:3] == ["discs_overall"] * 3


def test_those_still_level_start_again_from_their_own_match():
    cup = Cup("ABCD").play("A>B:2 B>C:2 C>A:2 A>D:1 B>D:3 C>D:1")
    assert cup.order() == "BCAD"
    assert cup.column("decided_by")[:3] == ["discs_overall", "head_to_head", "head_to_head"]


def test_one_uncounted_match_skips_the_disc_steps_that_look_at_it():
    cup = Cup("ABCD").play("A>B:1 B>C:5 C>A A>D:1 B>D:1 C>D:1")
    assert cup.column("decided_by")[:3] == ["lot"] * 3
    assert cup.order()[:3] == letters(sorted([1, 2, 3], key=cup.t.seeds.lot_of))


def test_a_no_show_counts_as_no_discs_and_skips_nothing():
    cup = Cup("ABCD").play("A>B:2 B>C:2 C>A:2 A!D B>D:3 C>D:5")
    assert cup.order() == "CBAD"


def test_the_published_groups_come_out_in_their_published_order():
    groups = json.loads(reference_file("published-groups.json").read_text())
    assert groups
    for group in groups:
        script = " ".join(f"{r[0]}>{r[1]}" + (f":{r[2]}" if r[2:] else "") for r in group["results"])
        cup = Cup("".join(sorted(group["order"]))).play(script)
        assert cup.order() == "".join(group["order"]), group["id"]
        assert "lot" not in cup.column("decided_by"), group["id"]


@given(st.integers(2, 7), st.integers())
def test_the_order_of_entering_results_does_not_change_the_standings(size, seed):
    rng, players = random.Random(seed), "ABCDEFG"[:size]
    pairs = [rng.sample([a, b], 2) for a in players for b in players if a < b]
    script = [rng.choice(["{}>{}", "{}>{}:1", "{}>{}:3", "{}!{}", "{}0{}"]).format(*pair) for pair in pairs]
    one = Cup(players).play(" ".join(script))
    rng.shuffle(script)
    assert Cup(players).play(" ".join(script)).t.groups["A"].standings == one.t.groups["A"].standings


def test_deciders_are_a_knock_out_in_lot_order_and_give_no_points():
    cup = Cup("ABCD", tie_break="deciders").play(CIRCLE)
    first, second, third = letters(sorted([1, 2, 3], key=cup.t.seeds.lot_of))
    assert cup.t.groups["A"].qualification is None
    assert [letters(m.players) for m in cup.t.waiting] == [second + third]
    cup.play(f"{third}>{second}").play(f"{third}>{first}")
    assert cup.order() == third + first + second + "D"
    assert cup.column("points") == [5, 5, 5, 3]
    assert cup.column("decided_by")[:3] == ["decider"] * 3


def test_a_tie_below_the_qualifying_places_goes_to_the_lot_even_with_deciders_on():
    cup = Cup("ABCDE", tie_break="deciders").play("A>B A>C A>D A>E B>C B>D B>E C>D D>E E>C")
    assert cup.column("decided_by")[2:] == ["lot"] * 3
    assert cup.t.groups["A"].qualification.seats == (number("A"), number("B"))


def test_a_correction_that_ends_the_tie_voids_its_deciders():
    cup = Cup("ABCD", tie_break="deciders").play(CIRCLE).dispatch()
    assert [m.stage for m in cup.t.running.values()] == ["decider"]
    cup.correct("A>C", meeting=0)
    assert (cup.order(), dict(cup.t.running)) == ("ABCD", {})


def test_a_decider_that_was_played_stands_when_its_players_go_home():
    cup = Cup("ABCD", tie_break="deciders").play(CIRCLE)
    winner, loser = letters(cup.t.waiting[0].players)
    cup.play(f"{winner}>{loser}").withdraw(loser).withdraw(winner)
    assert cup.match(winner + loser).stage == "decider"
