from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random
from statistics import fmean

import pytest

from scheduling.formats import default_format, format_options, formats_apart, players_that_fit
from scheduling.simulation import Scenario, length, simulate_evening
from scheduling.turnout import capacity, watch_turnout
from tests.tournaments import APART, START, play_to_end, started_in, swiss, with_players, with_women
from tournament.formats import RULES, fit_format
from tournament.formats.groups import rounds_ahead_of
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.rules import draw
from tournament.seeds import group_name
from tournament.stages.bracket import Seat
from tournament.stages.group_bracket import bracket_for


def groups(players, **settings):
    return default_format(with_players(players, **settings), START).groups


@pytest.mark.parametrize(("players", "expected"), [(0, 1), (2, 1), (5, 1), (6, 2), (37, 8), (40, 8)])
def test_groups_are_of_five_at_most_by_default(players, expected):
    assert groups(players) == expected


@pytest.mark.parametrize(
    ("closes", "expected"),
    [
        ("21:00", (8, 2)),
        ("20:15", (8, 2)),
        ("20:00", (9, 2)),
        ("19:50", (10, 2)),
        ("18:40", (13, 1)),
        ("17:00", (13, 1)),
    ],
)
def test_the_fullest_format_is_chosen_that_ends_in_time_on_most_evenings(closes, expected):
    assert default_format(with_players(40, hall_closes=f"2027-03-26T{closes}"), START) == Format(*expected)


def test_when_nothing_fits_only_quicker_formats_are_offered_and_the_knock_out():
    default, *others = format_options(with_players(60, tables=3, hall_closes="2027-03-26T19:00"), START)
    assert not default.is_in_time
    assert others[-1].format == KNOCKOUT
    assert all(option.finish < default.finish for option in others)


def test_as_many_players_are_said_to_fit_as_have_a_format_that_ends_in_time():
    closes = {"hall_closes": "2027-03-26T19:00"}
    fits = players_that_fit(with_players(2, **closes), START)
    assert format_options(with_players(fits, **closes), START)[0].is_in_time
    assert not format_options(with_players(fits + 4, **closes), START)[0].is_in_time


def test_a_round_robin_fits_only_as_many_as_can_all_meet_until_so_many_apply_that_they_play_in_groups():
    hall = {"hall_closes": "2027-03-26T20:30", "tables": 2}
    all_meet = hall | {"format": {"kind": "round_robin"}}
    fits = capacity(with_players(2, **all_meet), START)
    in_time = [n for n in range(2, 21) if format_options(with_players(n, **all_meet), START)[0].is_in_time]
    assert in_time == list(range(2, fits + 1))
    assert capacity(with_players(21, **all_meet), START) == capacity(with_players(21, **hall), START) > 21
    for women, in_groups in ((2, True), (3, False)):  # three play apart, which leaves 18
        entered = with_women(with_players(21, **all_meet | APART, check_in_opens="2027-03-26T16:00"), women)
        assert (capacity(entered, START) > fits) is in_groups


@pytest.mark.parametrize("check_in", [None, "2027-03-26T16:00"])
@pytest.mark.parametrize(("women", "men", "is_warned"), [(8, 10, False), (2, 16, True), (3, 17, True)])
def test_there_is_no_warning_of_a_turnout_that_fits_by_playing_apart(women, men, is_warned, check_in):
    evening = {"hall_closes": "2027-03-26T20:00", "format": {"kind": "round_robin"}} | APART
    entered = with_women(with_players(women + men, **evening, check_in_opens=check_in), women)
    assert capacity(entered, START) < women + men
    assert bool(watch_turnout(entered, None, START).events) is is_warned


def test_a_swiss_takes_up_to_13_rounds_only_where_a_closing_time_leaves_room():
    def rounds(**values):
        return default_format(with_players(32, tables=16, **values), START).rounds

    swiss = {"kind": "swiss"}
    assert rounds(format=swiss) == 7
    assert rounds(format=swiss, hall_closes="2027-03-26T23:00") == 13
    assert 7 < rounds(format=swiss, hall_closes="2027-03-26T19:50") < 13
    assert rounds(format=swiss | {"rounds": 5}, hall_closes="2027-03-26T23:00") == 5


def test_a_set_format_wins_over_the_closing_time():
    assert groups(40, format={"groups": 4}, hall_closes="2027-03-26T17:00") == 4


def test_a_late_draw_leaves_less_time():
    t = with_players(40, hall_closes="2027-03-26T20:00")
    assert default_format(t, START + timedelta(minutes=40)).groups > default_format(t, START).groups


def test_the_default_is_offered_first_then_a_shorter_and_a_longer_evening():
    usual, shorter, longer = format_options(with_players(40), START)
    assert [option.format.groups for option in (usual, shorter, longer)] == [8, 10, 7]
    assert [option.matches_each for option in (usual, shorter, longer)] == [(4, 4), (3, 3), (4, 5)]
    assert shorter.finish < usual.finish < longer.finish


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("wanted", [KNOCKOUT, swiss(2), swiss(7)])
def test_the_matches_a_player_are_those_that_get_played(wanted, players):
    rules = RULES[wanted.kind]
    format_, counts = rules.fit(wanted, players), set()
    for seed in range(6):
        t = play_to_end(started_in(format_, players, seed), Random(seed))
        played = (match for match in t.matches() if match.result and all(match.players))
        counts.update(Counter(player for match in played for player in match.players).values())
    assert rules.matches_each(format_, players) == (min(counts), max(counts))


@pytest.mark.parametrize("advance", [1, 2, 4])
def test_the_options_are_distinct_and_playable_at_any_turnout(advance):
    for players in (*range(2, 25), 512):
        t = with_players(players, format={"advance": advance}, hall_closes="2027-03-26T18:00")
        formats = [option.format for option in format_options(t, START)]
        assert formats[0] == default_format(t, START)
        assert len(set(formats)) == len(formats)
        assert (1 if players == 2 else 2) <= len(formats) <= 4
        assert all(fit_format(format_, players) == format_ for format_ in formats)


def test_one_player_has_no_options():
    assert format_options(with_players(1), START) == []


def test_the_rounds_counted_for_each_seat_are_those_of_the_bracket():
    for count, advance in ((g, a) for g in range(1, 20) for a in range(1, 5) if g * a > 1):
        bracket = bracket_for(count, advance)
        for slot in bracket.slots:
            for seat in (s for s in slot.sources if isinstance(s, Seat) and s.place <= advance):
                counted = rounds_ahead_of(
                    Format(count, advance), [group_name(i) for i in range(count)].index(seat.group)
                )[seat.place - 1]
                assert counted == bracket.rounds_after[slot.id] + 1


@pytest.mark.parametrize(("players", "tables"), [(12, 2), (16, 8)])
def test_the_promised_finish_is_near_the_simulated_one(players, tables):
    option = format_options(with_players(players, tables=tables), START)[0]
    lengths = [length(simulate_evening(Scenario(players, tables, option.format), seed)) for seed in range(40)]
    assert (option.finish - START) / timedelta(minutes=1) == pytest.approx(fmean(lengths), rel=0.1)


@pytest.mark.parametrize("closes", [None, "2027-03-26T16:45"], ids=["in time", "late"])
@pytest.mark.parametrize("format_", [KNOCKOUT, swiss(5)])
def test_after_a_redraw_in_another_format_the_planned_one_is_still_offered(format_, closes):
    drawn = draw.make_draw(with_players(24, hall_closes=closes), Format(5, 2), START).tournament
    redrawn = draw.redraw(drawn, format_, START, "Short of time").tournament
    chosen, *others = (option.format for option in format_options(redrawn, START))
    assert (chosen, Format(5, 2) in others) == (format_, True)


def test_a_knock_out_is_offered_beside_groups_and_a_swiss():
    options = format_options(with_players(24, format={"kind": "knockout"}), START)
    assert [option.format.kind for option in options] == ["knockout", "groups", "swiss"]


@pytest.mark.parametrize("closes", [None, "2027-03-26T17:40"])
@pytest.mark.parametrize(
    "asked", [{"kind": "swiss"}, {"kind": "swiss", "rounds": 3, "playoff": 4}, {"kind": "groups"}]
)
def test_an_offer_gives_the_finish_of_picking_it_though_the_field_apart_follows_the_pick(asked, closes):
    t = with_women(with_players(17, format=asked, hall_closes=closes, **APART), 7)
    _, *offers = format_options(t, START)
    assert offers
    for offer in offers:
        picked = replace(t, settings=draw.asking_for(t.settings, offer.format))
        assert format_options(picked, START)[0] == offer


def test_an_offer_at_a_redraw_counts_on_the_field_apart_as_it_is_shown():
    t = with_women(with_players(17, format={"kind": "swiss"}, **APART), 7)
    drawn = draw.make_draw(t, swiss(6), START, apart=formats_apart(t, START)).tournament
    offer = next(option for option in format_options(drawn, START) if option.format == swiss(7))
    seven = replace(t, settings=draw.asking_for(t.settings, swiss(7)))
    assert offer.finish < format_options(seven, START)[0].finish  # where the women would all meet
