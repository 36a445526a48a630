import pytest

from tests.tournaments import Cup, number
from tournament import events
from tournament.faculty_points import faculty_table
from tournament.rules import attendance
from tournament.stages.bracket import Seat
from tournament.stages.group_bracket import bracket_for

FORMATS = [(g, a) for g in [*range(1, 41), 103, 128, 170] for a in (1, 2, 3, 4) if g * a > 1]


def seats_under(bracket, source):
    if isinstance(source, Seat):
        return [source]
    slot = next(slot for slot in bracket.slots if slot.id == source.match)
    return [seat for feeder in slot.sources for seat in seats_under(bracket, feeder)]


def test_a_groups_first_and_second_are_in_opposite_halves_and_every_seat_is_there_once():
    for groups, advance in FORMATS:
        bracket = bracket_for(groups, advance)
        top, bottom = (set(seats_under(bracket, source)) for source in bracket.slots[-1].sources)
        assert len(top) + len(bottom) == len(top | bottom) == groups * advance
        for seat in top | bottom:
            if seat.place == 2:
                assert (seat in top) != (Seat(seat.group, 1) in top), (groups, advance)


def test_group_mates_never_meet_in_the_first_round():
    for groups, advance in FORMATS:
        bracket = bracket_for(groups, advance)
        first_round = [slot.sources for slot in bracket.slots if slot.round == bracket.size]
        assert groups == 1 or all(one.group != other.group for one, other in first_round), (groups, advance)


def test_byes_go_to_the_best_places_and_the_larger_groups():
    bracket = bracket_for(5, 2)
    playing = {f"{s.group}{s.place}" for slot in bracket.slots if slot.round == 16 for s in slot.sources}
    assert playing == {"B2", "C2", "D2", "E2"}


@pytest.mark.parametrize(
    ("groups", "advance", "without_bye"),
    [(3, 3, "B3 C3"), (6, 4, "C2 D2 E2 F2 A3 B3 C3 D3 E3 F3 A4 B4 C4 D4 E4 F4")],
)
def test_keeping_group_mates_apart_costs_nobody_their_bye(groups, advance, without_bye):
    bracket = bracket_for(groups, advance)
    first_round = (slot for slot in bracket.slots if slot.round == bracket.size)
    assert {f"{s.group}{s.place}" for slot in first_round for s in slot.sources} == set(without_bye.split())


def semi_finals():
    return Cup("ABC", "DEF").play_groups()  # A meets E, D meets B


def test_the_semi_final_losers_play_for_third():
    cup = semi_finals().play("A>E D>B A>D")
    assert cup.podium is None
    assert cup.play("B>E").podium == "ADB"
    assert cup.events[-1] == events.Finished((1, 4, 2), is_correction=False)


def test_the_better_group_place_has_the_first_stroke_then_the_earlier_in_the_draw():
    cup = semi_finals()
    assert [match.players for match in cup.t.waiting] == [(1, 5), (4, 2)]
    assert cup.play("E>A B>D").match("BE").players == (number("B"), number("E"))


def test_with_three_qualifiers_the_bye_is_no_match_and_the_only_loser_is_third():
    cup = Cup("ABC", "DEF", "GHI", advance=1).play_groups()
    assert len(cup.t.playoff.matches) == 2
    assert cup.play("G>D A>G").podium == "AGD"


def test_with_one_group_its_third_is_third_even_after_going_home():
    assert Cup("ABCD").play_groups().withdraw("C").play("B>A").podium == "BAC"


def test_with_two_players_third_place_stays_empty():
    assert Cup("AB").play("A>B A>B").podium == "AB-"


def test_with_one_qualifier_from_two_groups_the_runners_up_play_for_third():
    assert Cup("ABC", "DEF", advance=1).play_groups().play("A>D E>B").podium == "ADE"


def test_when_both_miss_a_semi_final_the_other_one_decides_gold_and_silver():
    assert semi_finals().play("B0D A>E").podium == "AE-"


def test_when_both_miss_a_quarter_final_the_next_opponent_has_a_walkover():
    cup = Cup("ABC", "DEF", "GHI", "JKL").play_groups()
    first, second = cup.t.waiting[:2]
    cup.play("0".join(cup.pair(first.id))).play(">".join(cup.pair(second.id)))
    semi_final = cup.t.find_match("r4-1")
    assert (semi_final.winner, semi_final.loser, semi_final.call) == (min(second.players), None, None)


def test_whoever_misses_the_final_takes_no_prize():
    assert semi_finals().play("A>E D>B B>E A!D").podium == "A-B"


def test_a_withdrawn_player_keeps_played_results_and_cannot_qualify():
    cup = Cup("ABCD").play("D>A").withdraw("D")
    points = dict(zip(cup.order(), cup.column("points"), strict=True))
    assert points == {"A": 1, "B": 2, "C": 2, "D": 2}
    assert all(number("D") not in match.players for match in cup.t.waiting)
    cup = Cup("ABCD").play("D>A D>B D>C").withdraw("D").play_groups()
    assert (cup.order(), cup.pair("final")) == ("DABC", "AB")


def test_a_walkover_once_given_stays_when_its_winner_leaves_too():
    assert Cup("ABCD").withdraw("D").withdraw("C").match("CD").winner == number("C")


def test_the_best_non_qualifier_takes_the_seat_of_one_who_leaves_and_nobody_else_moves():
    cup = semi_finals().withdraw("A")
    assert (cup.pair("r4-1"), cup.pair("r4-2")) == ("CE", "BD")
    assert events.GroupDecided("A", (1, 3), replacements=((1, 3),)) in cup.events


def test_with_nobody_to_take_the_seat_the_opponent_has_a_walkover():
    cup = semi_finals().withdraw("C").withdraw("A")
    assert cup.t.find_match("r4-1").winner == number("E")


def test_leaving_after_a_playoff_call_is_a_walkover():
    cup = semi_finals().dispatch().withdraw("A")
    assert cup.match("AE").result.outcome.absent == (number("A"),)
    assert len(cup.t.running) == 1


def test_a_place_once_won_is_kept_by_one_who_then_goes_home():
    assert semi_finals().play("A>E D>B B>E").withdraw("B").play("A>D").podium == "ADB"


def test_taking_a_withdrawal_back_reopens_its_matches():
    cup = Cup("ABCD").play("D>A").withdraw("D")
    cup.do(attendance.reinstate(cup.t, number("D"), cup.now))
    assert len(cup.t.waiting) == 5


def test_a_later_result_survives_a_correction_exactly_when_its_slot_keeps_its_players():
    cup = semi_finals().play("A>E D>B A>D B>E").correct("A>E:4")
    assert cup.podium == "ADB"
    cup.correct("E>A")
    assert {event.match.id for event in cup.events if isinstance(event, events.Voided)} == {"final", "bronze"}
    assert (cup.podium, cup.pair("final"), cup.pair("bronze")) == (None, "DE", "AB")
    assert cup.correct("A>E").match("AD").result is None  # it never comes back by itself


def test_losers_of_one_round_share_a_place_and_the_best_three_score_for_a_faculty():
    cup = Cup("ABC", "DEF", "GHI", "JKL").play_groups()
    while cup.t.waiting:
        cup.play(">".join(cup.pair(cup.t.waiting[0].id)))
    assert [place.first for place in cup.t.places.values()][:8] == [1, 2, 3, 4, 5, 5, 5, 5]
    # Group winners are all BIF, runners-up EEF and the rest DITF.
    assert [(row.name, row.points) for row in faculty_table(cup.t)] == [
        ("BIF", 10 + 6 + 3),
        ("EEF", 8 + 5 + 3),
        ("DITF", 1 + 1 + 1),
    ]


@pytest.mark.parametrize(("final", "leader"), [("A>B", "BIF"), ("B>A", "EEF")])
def test_level_faculties_are_separated_by_their_best_place(final, leader):
    cup = Cup("ABC", faculty_points={"places": [5, 5, 1, 1]}).play_groups().play(final)
    assert faculty_table(cup.t)[0].name == leader
    assert [row.place for row in faculty_table(cup.t)] == [1, 2, 3]


def test_someone_who_has_left_is_no_substitute():
    cup = Cup("ABCD", "EFGH").play_groups().dispatch().withdraw("B").correct("C>B").withdraw("C")
    assert cup.t.groups["A"].qualification.seats == (number("A"), number("D"))
