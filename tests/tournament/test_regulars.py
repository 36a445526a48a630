"""A club's player is one person across its tournaments."""

from dataclasses import replace

import pytest

from tests.clubs import EARLY, League
from tests.tournaments import FACULTIES, START
from tournament.change import Change
from tournament.club import regulars
from tournament.club.state import Club, ClubReason
from tournament.refusal import Refusal
from tournament.rules import applications, attendance, merging


@pytest.fixture
def league():
    """Anna has an account, and Jānis has none. The second stage has just been made."""
    first = League().apply("Anna Kalniņa", 1, category="Women").add("Jānis Vītols", category="Men")
    return first.finish().new()


def enter(league, name):
    league.club, change = regulars.enter(league.club, league.t, league[name], EARLY)
    return league.do(change)


def refused(action):
    with pytest.raises(Refusal) as refusal:
        action()
    return refusal.value.reason


@pytest.mark.parametrize("typed", ["Janis Vitols", "vītols jānis", "JĀNIS  VĪTOLS", "Vitols, Janis"])
def test_a_name_in_another_spelling_is_the_same_regular_with_the_category_remembered(league, typed):
    league.add(typed)
    assert league.names == ["Anna Kalniņa", "Jānis Vītols"]
    assert league.t.entries[1].category == "Men"


def test_a_regular_gains_the_diacritics_that_they_were_first_entered_without():
    league = League().add("Janis Vitols", "Anna Egle").finish().new().add("Jānis Vītols")
    assert league.names == ["Anna Egle", "Jānis Vītols"]


def test_an_account_is_the_same_regular_under_any_name(league):
    league.apply("Anna Ozola", 1).add("Jānis Vītols").finish()
    assert [points for _, _, points in league.table()] == [50, 40]


def test_two_accounts_with_one_name_are_two_people(league):
    assert league.apply("Anna Kalniņa", 2).names.count("Anna Kalniņa") == 2


def test_namesakes_in_one_tournament_are_two_people_and_neither_is_guessed_later():
    league = League().add("Jānis Egle", "Jānis Egle").finish().new().add("Jānis Egle")
    assert league.names == ["Jānis Egle"] * 3


def test_an_account_that_only_gives_a_regulars_name_is_theirs_once_it_is_drawn(league):
    league.apply("Jānis Vītols", 2).add("Anna Kalniņa")
    assert league["Jānis Vītols"].telegram_id is None
    assert league.draw()["Jānis Vītols"].telegram_id == 2


def test_a_mistyped_name_that_is_put_right_leaves_no_regular_behind(league):
    league.add("Jnais Vtols").edit(1, name="Jānis Vītols")
    assert league.names == ["Anna Kalniņa", "Jānis Vītols"]


def test_an_entry_that_is_given_to_someone_else_does_not_rename_the_regular(league):
    league.add("Jānis Vītols").edit(1, name="Pēteris Egle")
    assert league.names == ["Anna Kalniņa", "Jānis Vītols", "Pēteris Egle"]


def test_a_rejected_applicant_and_a_merged_entry_are_not_remembered(league):
    league.apply("Free Pizza", 9).add("Janis Vitol", "Jānis Vītols")
    league.do(applications.reject(league.t, 1, "Spam")).do(merging.merge_entries(league.t, 2, 3))
    assert league.names == ["Anna Kalniņa", "Jānis Vītols"]


def test_a_student_evening_remembers_nobody():
    league = League(faculties=FACULTIES, ask_student_id=True, season=None).add("Anna Egle", "Ivo Koks")
    assert league.finish().club == Club()


def test_a_students_season_remembers_no_student_id():
    league = League(ask_student_id=True).add("Anna Egle", student_id="191REB001")
    assert league["Anna Egle"].details.student_id is None


def test_entering_a_regular_checks_them_in_with_their_account_and_category(league):
    entry = enter(league.new(check_in_opens="2027-03-26T16:00"), "Anna Kalniņa").t.entries[1]
    assert (entry.checked_in, entry.telegram_id, entry.category) == (True, 1, "Women")


def test_a_category_that_is_no_longer_offered_is_not_brought_along_nor_forgotten(league):
    assert enter(league.new(categories=[]), "Anna Kalniņa").t.entries[1].category == ""
    assert league["Anna Kalniņa"].details.category == "Women"


def test_a_regular_who_was_taken_out_returns_under_the_same_number(league):
    enter(league, "Jānis Vītols").do(regulars.take_out(league.t, league.t.entries[1], EARLY))
    assert league.t.present == []
    assert [entry.number for entry in enter(league, "Jānis Vītols").t.present] == [1]


def from_a_sheet(league):
    entry = replace(enter(league, "Jānis Vītols").t.entries[1], sheet_rows=("a row",))
    league.do(Change(league.t.with_entries(entry)))


@pytest.mark.parametrize("check_in_opens", [None, "2027-03-26T16:00"])
@pytest.mark.parametrize(
    "apply",
    [
        lambda league: league.apply("Jānis Vītols", 2),
        lambda league: league.add("Jānis Vītols"),
        lambda league: league.do(applications.link(enter(league, "Jānis Vītols").t, 1, 2)),
        lambda league: league.do(merging.merge_entries(enter(league.add("Janka"), "Jānis Vītols").t, 1, 2)),
        from_a_sheet,
    ],
)
def test_a_second_tap_never_withdraws_an_entry_that_is_more_than_a_tap(league, apply, check_in_opens):
    apply(league.new(check_in_opens=check_in_opens))
    league.do(attendance.check_in(league.t, 1, EARLY) if league.t.missing else Change(league.t))
    entry = league.t.entries[1]
    change = regulars.take_out(league.t, entry, EARLY)
    if check_in_opens:
        assert change.tournament.entries[1] == replace(entry, checked_in=False)
    else:
        assert change is None


def test_last_time_means_those_who_played_in_the_latest_finished_tournament(league):
    league.add("Ivo Koks", "Jānis Vītols", "Zane Egle").do(attendance.withdraw(league.t, 3, START))
    league.finish().new().add("Anna Kalniņa").new()
    assert [r.name for r in regulars.from_last_time(league.club, league.t)] == ["Ivo Koks", "Jānis Vītols"]


def test_merged_regulars_have_one_line_in_the_season_and_answer_to_both_names(league):
    league.add("Janka Vītols", "Anna Kalniņa").finish().new()
    league.club = regulars.merge(league.club, league.t, league["Jānis Vītols"], league["Janka Vītols"])
    assert league.table() == [(1, "Anna Kalniņa", 45), (1, "Jānis Vītols", 45)]
    assert league.add("Janka Vītols").names == ["Anna Kalniņa", "Jānis Vītols"]


def test_two_who_have_places_in_one_stage_cannot_be_merged(league):
    pair = league["Anna Kalniņa"], league["Jānis Vītols"]
    assert refused(lambda: regulars.merge(league.club, league.t, *pair)) is ClubReason.REGULARS_MET


def test_a_removed_regular_keeps_their_places_and_returns_with_their_next_entry(league):
    league.club = regulars.with_listing(league.club, league.t, league["Jānis Vītols"], is_listed=False)
    assert (len(league.club.listed), len(league.table())) == (1, 2)
    assert len(league.add("Janis Vitols").club.listed) == 2


def test_a_withdrawn_entry_stays_its_regulars_until_it_returns_beside_a_later_one(league):
    league.add("Jānis Vītols").do(attendance.withdraw(league.t, 1, EARLY)).add("Janis Vitols")
    janis = league["Jānis Vītols"].id
    assert league.club.stage_of(2).entrants == {1: janis, 2: janis}  # so that an erasure finds both
    entrants = league.do(attendance.reinstate(league.t, 1, EARLY)).club.stage_of(2).entrants
    assert entrants[1] != entrants[2] == janis
