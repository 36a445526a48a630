"""Round robin, knock-out and Swiss: their matches, latecomers, corrections and final places."""

import random
from dataclasses import replace

import pytest

from scheduling.dispatcher import dispatch
from tests.tournaments import START, Cup, letters, play_to_end, started_in, swiss
from tournament.details import Details
from tournament.faculty_points import faculty_table
from tournament.formats import RULES, planned_formats
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format, FormatKind
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance, results
from tournament.settings import FormatSettings
from tournament.stages.bracket import Seat, WinnerOf
from tournament.stages.group_bracket import bracket_for


def places(cup):
    return {letters([player]): (place.first, place.last) for player, place in cup.t.places.items()}


def add_latecomer(cup):
    return cup.do(attendance.add_guest(cup.t, Details("Late Comer", "BIF"), cup.now))


def pairs_of_round(cup, number):
    return {"".join(sorted(letters(pair))) for pair in cup.t.draw.rounds[number - 1].pairs}


def test_seven_friends_play_everyone_once_and_the_table_gives_the_places():
    cup = Cup.in_format(ROUND_ROBIN, 7).play_groups()
    assert (len(list(cup.t.matches())), cup.t.playoff, cup.podium) == (21, None, "ABC")
    assert places(cup) == {letter: (place, place) for place, letter in enumerate("ABCDEFG", start=1)}


def test_in_a_round_robin_a_tie_for_a_prize_goes_to_deciders_if_the_organisers_want_them():
    cup = Cup.in_format(ROUND_ROBIN, 3, tie_break="deciders").play("A>B B>C C>A")
    assert cup.podium is None
    assert [match.stage for match in cup.t.waiting] == ["decider"]


def test_nobody_wins_a_prize_in_a_round_robin_without_ever_coming():
    assert Cup.in_format(ROUND_ROBIN, 3).play("A>B A!C B!C").podium == "AB-"


@pytest.mark.parametrize(
    ("asked", "players", "kind"),
    [
        ("round_robin", 20, FormatKind.ROUND_ROBIN),
        ("round_robin", 21, FormatKind.GROUPS),
        ("by_turnout", 18, FormatKind.ROUND_ROBIN),
        ("by_turnout", 19, FormatKind.SWISS),
    ],
)
def test_the_turnout_decides_between_a_round_robin_and_something_shorter(asked, players, kind):
    assert planned_formats(FormatSettings(kind=asked), players)[0].kind is kind


def test_a_knock_out_gives_the_byes_to_the_first_drawn_and_plays_for_third_place():
    cup = Cup.in_format(KNOCKOUT, 6)
    assert sorted("".join(sorted(letters(match.players))) for match in cup.t.waiting) == ["CF", "DE"]
    cup.play("C>F D>E A>D B>C D>C A>B")
    assert cup.podium == "ABD"
    assert places(cup) == {"A": (1, 1), "B": (2, 2), "D": (3, 3), "C": (4, 4), "E": (5, 6), "F": (5, 6)}


def test_a_latecomer_to_a_knock_out_takes_a_bye_or_plays_in_and_moves_no_other_match():
    cup = Cup.in_format(KNOCKOUT, 7).play("D>E")
    assert [letters(m.players) for m in add_latecomer(cup).t.matches_of(8)] == ["AH"]
    assert [letters(m.players) for m in add_latecomer(cup).t.matches_of(9)] == ["HI"]
    assert cup.t.find_match("r8-2").winner == 4


def test_a_latecomer_to_a_knock_out_is_not_given_an_opponent_who_has_left():
    cup = add_latecomer(Cup.in_format(KNOCKOUT, 6).withdraw("B"))
    assert [letters(match.players) for match in cup.t.matches_of(7)] == ["AG"]


def test_no_latecomer_joins_a_knock_out_in_which_everyone_was_called():
    with pytest.raises(Refusal, match=Reason.NO_OPPONENT_FREE):
        add_latecomer(Cup.in_format(KNOCKOUT, 4).dispatch())


def test_whoever_missed_a_round_follows_its_losers_and_the_rest_share_by_their_place_in_the_group():
    cup = Cup("ABCD", "EFGH", "IJKL", "MNOP").play_groups()
    first, second, *others = (letters(match.players) for match in cup.t.waiting)
    cup.play(f"{first[0]}>{first[1]}")
    assert places(cup)[first[1]] == (5, 8)
    cup.play(" ".join([f"{second[0]}!{second[1]}", *map(">".join, others)]))
    assert [places(cup)[pair[1]] for pair in (first, *others, second)] == [(5, 7), (5, 7), (5, 7), (8, 8)]
    assert {places(cup)[letter] for letter in "CGKO"} == {(9, 12)}
    assert {places(cup)[letter] for letter in "DHLP"} == {(13, 16)}


def test_outside_the_groups_format_faculty_points_go_by_the_final_place():
    cup = Cup.in_format(ROUND_ROBIN, 18, faculty_points={"best_players": 9}).play_groups()
    earned = dict(scorer for faculty in faculty_table(cup.t) for scorer in faculty.scorers)
    assert [earned[player] for player in range(1, 19)] == [10, 8, 6, 5, *[3] * 4, *[2] * 8, 1, 1]


@pytest.mark.parametrize(("groups", "advance"), [(g, a) for g in range(3, 14) for a in (2, 3, 4)] + [(2, 4)])
def test_no_group_mates_meet_in_the_first_playoff_match_of_either(groups, advance):
    slots = {slot.id: slot for slot in bracket_for(groups, advance).slots}

    def seats(source):
        return (
            [source]
            if isinstance(source, Seat)
            else [s for part in slots[source.match].sources for s in seats(part)]
        )

    for slot in slots.values():
        for own, other in (slot.sources, slot.sources[::-1]):
            if isinstance(own, Seat) and isinstance(other, Seat | WinnerOf):
                assert own.group not in {rival.group for rival in seats(other)}


def test_a_bracket_that_an_earlier_release_drew_does_not_change():
    drawn = started_in(Format(3, 3), 12)
    earlier = replace(drawn, draw=replace(drawn.draw, parts_group_mates=False)).rederived()
    assert (Seat("A", 1), Seat("A", 3)) not in _first_meetings(drawn)
    assert (Seat("A", 1), Seat("A", 3)) in _first_meetings(earlier)


def _first_meetings(tournament):
    slots = {slot.id: slot.sources for slot in tournament.playoff.bracket.slots}
    return {
        (own, rival)
        for own, other in slots.values()
        for rival in (slots[other.match] if isinstance(other, WinnerOf) else [other])
    }


def test_a_swiss_bye_counts_as_a_clean_win_and_goes_to_the_lowest_without_one():
    cup = Cup.in_format(swiss(3), 5, sets={"first_stage": 4}, scoring="sets")
    assert (pairs_of_round(cup, 1), cup.t.groups["A"].standing_of(5).points) == ({"AB", "CD"}, 4)
    cup.play("A>B=3:1 C>D=4:0")
    assert cup.t.draw.rounds[1].bye == 4
    assert "AB" not in pairs_of_round(cup, 2)


def test_a_result_taken_back_takes_back_an_uncalled_swiss_round():
    cup = Cup.in_format(swiss(3), 4).play("A>B C>D")
    assert len(cup.do(results.remove(cup.t, cup.match("AB"), cup.now)).t.draw.rounds) == 1


def test_a_swiss_leaver_is_not_paired_again_and_a_latecomer_joins_the_next_round():
    cup = add_latecomer(Cup.in_format(swiss(3), 4).dispatch().play("A>B").withdraw("B"))
    assert cup.t.matches_of(5) == []
    cup.play("C>D")
    assert pairs_of_round(cup, 2) == {"AC", "DE"}


def test_a_latecomer_can_join_a_swiss_only_until_its_last_round_is_called():
    def before_last_round():
        return Cup.in_format(swiss(2), 5).play("A>B C>D")

    assert len(add_latecomer(before_last_round()).t.matches_of(6)) == 1
    with pytest.raises(Refusal, match=Reason.NO_ROUND_LEFT):
        add_latecomer(before_last_round().dispatch())


def test_in_a_swiss_table_buchholz_counts_before_berger():
    cup = Cup.in_format(swiss(3), 6).play("A>B C>D E>F C>E F>A B>D A>C B>E D>F")
    assert (cup.order(), cup.column("points")) == ("ACBEDF", [5, 5, 5, 4, 4, 4])
    assert [(tie.buchholz, tie.berger) for tie in cup.column("swiss")[-2:]] == [(14, 4), (13, 5)]
    assert cup.column("decided_by")[-1] == "buchholz"


def test_a_swiss_ends_when_those_who_are_left_cannot_be_paired():
    cup = Cup.in_format(swiss(3), 4).dispatch().withdraw("C").withdraw("D").play("A>B")
    assert (len(list(cup.t.matches())), cup.t.phase) == (2, "finished")


def test_the_best_of_a_swiss_go_on_to_a_seeded_playoff():
    t = started_in(swiss(3, playoff=4), 8)
    finished = play_to_end(t, random.Random(1))
    order = [row.player for row in finished.groups["A"].standings]
    semi_finals = [set(match.players) for match in finished.playoff.matches if match.round == 4]
    assert semi_finals == [{order[0], order[3]}, {order[1], order[2]}]
    assert [finished.places[player].first for player in order[4:]] == [5, 6, 7, 8]


def test_in_a_swiss_round_those_who_have_waited_longest_play_first():
    cup = Cup.in_format(swiss(2), 8, tables=1).play("G>H E>F C>D A>B")
    assert set(letters(dispatch(cup.t, START).tournament.running[1].players)) & set("GH")


@pytest.mark.parametrize("players", [*range(2, 12), 17, 33, 64])
def test_in_a_whole_swiss_no_pair_meets_twice_and_nobody_has_two_byes(players):
    format_ = RULES[FormatKind.SWISS].planned(FormatSettings(), players)[0]
    finished = play_to_end(
        started_in(format_, players, sets={"first_stage": 4}, tables=32), random.Random(players)
    )
    pairs = [frozenset(match.players) for match in finished.matches()]
    byes = [round_.bye for round_ in finished.draw.rounds if round_.bye]
    assert len(set(pairs)) == len(pairs) == format_.rounds * (players // 2)
    assert len(set(byes)) == len(byes)
    assert [place.first for place in finished.places.values()] == list(range(1, players + 1))
