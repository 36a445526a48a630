"""A category in a field of its own: who gets one, and that neither field bears on the other."""

import random
from dataclasses import replace

import pytest

from tests.mishaps import TWO_FIELDS
from tests.tournaments import (
    APART,
    REFEREE,
    START,
    play_to_end,
    started_apart,
    swiss,
    with_players,
    with_women,
)
from tournament import events
from tournament.categories import category_awards
from tournament.club.history import placings_of
from tournament.details import Details
from tournament.faculty_points import faculty_table
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import Outcome
from tournament.playing_apart import fields_to_draw
from tournament.refusal import Reason, Refusal
from tournament.rules import applications, attendance, draw, ending, organising, results, shortening


def entered(women, men, **values):
    return with_women(with_players(women + men, **APART | values), women)


def sizes(tournament):
    return {name: len(players) for name, players in fields_to_draw(tournament).items()}


def ruled(tournament, plays_apart):
    return draw.rule_on_playing_apart(tournament, "Women", plays_apart=plays_apart).tournament


def play_field(tournament, division):
    """Lower numbers win. Returns the last change."""
    while match := next(iter(tournament.division(division).waiting), None):
        change = results.enter(tournament, match, Outcome(min(match.players)), REFEREE, START)
        tournament = change.tournament
    return change


def kinds(change):
    return {(type(event), getattr(event, "division", None)) for event in change.events}


@pytest.mark.parametrize(
    ("women", "men", "ruling", "expected"),
    [
        (3, 6, None, {"": 6, "Women": 3}),
        (2, 6, None, {"": 8}),
        (2, 6, True, {"": 6, "Women": 2}),
        (5, 6, False, {"": 11}),
        (1, 6, True, {"": 7}),
        (5, 2, None, {"": 2, "Women": 5}),
        (5, 1, True, {"": 6}),
    ],
)
def test_a_category_plays_apart_by_turnout_or_by_ruling_if_both_fields_have_two(women, men, ruling, expected):
    tournament = entered(women, men)
    assert sizes(tournament if ruling is None else ruled(tournament, ruling)) == expected


def test_if_every_category_would_play_apart_the_largest_is_the_main_field():
    assert sizes(entered(6, 4, play_apart={"Women": 3, "Men": 3})) == {"": 6, "Men": 4}


def test_only_those_who_have_checked_in_count():
    tournament = entered(3, 4, check_in_opens="2027-03-26T16:00:00")
    here = [replace(entry, checked_in=True) for entry in tournament.entries.values() if entry.number > 1]
    assert sizes(tournament.with_entries(*here)) == {"": 6}


def test_a_ruling_outlasts_a_draw_that_is_taken_back_but_not_a_change_of_the_setting():
    drawn = draw.make_draw(ruled(entered(4, 4), False), ROUND_ROBIN, START).tournament
    with pytest.raises(Refusal, match=Reason.ALREADY_DRAWN):
        ruled(drawn, True)
    undrawn = draw.take_back(drawn, "another").tournament
    assert sizes(undrawn) == {"": 8}
    changed = organising.change_settings(undrawn, undrawn.settings.changed(play_apart={"Women": 4}), START)
    assert sizes(changed.tournament) == {"": 4, "Women": 4}


@pytest.mark.parametrize("formats", [*TWO_FIELDS.values(), (KNOCKOUT, KNOCKOUT)])
def test_fields_never_meet_and_share_no_group_letter_or_match_id(formats):
    over = play_to_end(started_apart(formats[0], 7, formats[1], 5), random.Random(1))
    matches = list(over.matches())
    assert len({match.id for match in matches}) == len(matches)
    assert len(over.groups) == formats[0].groups + formats[1].groups
    for match in matches:
        assert {over.entries[player].category for player in match.players} == {match.division or "Men"}
    assert [sum(place.first == 1 for place in own.places.values()) for own in over.divisions] == [1, 1]
    assert len(over.medallists) == 6
    assert category_awards(over) == []  # the men's would only repeat the main field's podium


def test_a_latecomer_joins_the_field_of_their_category_while_that_has_room():
    tournament = started_apart(Format(2, 1), 6, ROUND_ROBIN, 3)
    for name, category, group in (("Zane", "Women", "C"), ("Toms", "Men", "A"), ("Kim", "", "B")):
        tournament = attendance.add_guest(tournament, Details(name, category=category), START).tournament
        assert tournament.group_of(max(tournament.entries)).name == group
    women_done = play_field(tournament, "Women").tournament
    with pytest.raises(Refusal, match=Reason.NO_GROUP_OPEN):
        attendance.add_guest(women_done, Details("Ieva", category="Women"), START)
    men_done = play_field(tournament, "").tournament
    assert attendance.add_guest(men_done, Details("Ieva", category="Women"), START).tournament.is_drawn(13)


@pytest.mark.parametrize(("without", "awarded"), [(7, []), (6, [4, 5, 7])])
def test_someone_with_no_category_brings_the_men_second_prizes_only_by_taking_a_medal(without, awarded):
    tournament = started_apart(ROUND_ROBIN, 4, ROUND_ROBIN, 3)
    tournament = tournament.with_entries(replace(tournament.entries[without], category=""))
    over = play_field(play_field(tournament, "Women").tournament, "").tournament
    assert over.podium == (4, 5, 6)
    assert [award.player for award in category_awards(over)] == awarded


def test_a_category_that_is_changed_after_the_draw_moves_nobody_and_wins_no_second_prize():
    tournament = started_apart(ROUND_ROBIN, 4, ROUND_ROBIN, 3)
    for player, category in ((1, "Men"), (4, "Women")):
        details = replace(tournament.entries[player].details, category=category)
        tournament = applications.edit(tournament, player, details).tournament
    over = play_field(play_field(tournament, "Women").tournament, "").tournament
    assert [own.podium for own in over.divisions] == [(4, 5, 6), (1, 2, 3)]
    assert category_awards(over) == [("Men", 1, 5), ("Men", 2, 6), ("Men", 3, 7)]


def test_a_field_has_its_winners_at_once_and_the_tournament_ends_with_the_last():
    first = play_field(started_apart(ROUND_ROBIN, 4, ROUND_ROBIN, 3), "")
    assert (events.DivisionDecided, "") in kinds(first)
    assert not first.tournament.is_over
    assert first.tournament.progress.ended_at is None
    last = play_field(first.tournament, "Women")
    assert events.Finished((4, 5, 6), is_correction=False) in last.events
    assert (events.DivisionDecided, "Women") not in kinds(last)


def test_a_correction_voids_only_its_own_fields_podium():
    over = play_field(
        play_field(started_apart(ROUND_ROBIN, 4, ROUND_ROBIN, 3), "").tournament, "Women"
    ).tournament
    change = results.correct(over, results.meetings(over, 1, 2)[0], Outcome(2), REFEREE, START)
    assert [e for e in change.events if isinstance(e, events.PodiumVoided | events.Finished)] == [
        events.PodiumVoided((1, 2, 3), division="Women"),
        events.Finished((4, 5, 6), is_correction=True),
    ]


def test_an_early_end_takes_no_medal_from_a_field_that_was_played_out():
    women_done = play_field(started_apart(ROUND_ROBIN, 4, ROUND_ROBIN, 3), "Women").tournament
    over = ending.finish_now(women_done, START).tournament
    assert [own.podium for own in over.divisions] == [(None, None, None), (1, 2, 3)]  # 3 won no match


def test_a_cut_can_change_either_fields_format_and_leaves_the_other():
    tournament = started_apart(swiss(4), 8, swiss(3), 6)
    cuts = shortening.fair_cuts(tournament)
    assert [[own.rounds for own in cut.formats] for cut in cuts] == [[3, 3], [2, 3], [1, 3], [4, 2], [4, 1]]
    both = shortening.shorten(tournament, replace(cuts[0], apart=cuts[3].apart), START).tournament
    longer = shortening.add_round(both, 3, START, "Women").tournament
    assert [[own.draw.format.rounds for own in t.divisions] for t in (both, longer)] == [[3, 2], [3, 3]]


def test_each_fields_places_score_for_the_faculties_and_the_season():
    over = play_field(
        play_field(started_apart(ROUND_ROBIN, 3, ROUND_ROBIN, 3), "").tournament, "Women"
    ).tournament
    assert [row.scorers for row in faculty_table(over)] == [
        ((1, 10), (4, 10)),
        ((2, 8), (5, 8)),
        ((3, 6), (6, 6)),
    ]
    placings = placings_of(over, {player: player for player in over.entries})
    assert [(p.regular, p.division, p.place, p.category, p.category_place) for p in placings] == [
        *((place + 3, None, place, "Men", place) for place in (1, 2, 3)),
        *((place, "Women", place, "Women", place) for place in (1, 2, 3)),
    ]
