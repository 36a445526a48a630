"""Cutting the plan, and ending early."""

from tests.tournaments import Cup
from tournament.match import MatchKind
from tournament.rules import ending


def test_shorter_playoff_matches_leave_the_final_as_long_as_it_was():
    cup = Cup("ABC", "DEF", sets={"playoff": 3})
    (cut,) = (cut for cut in ending.fair_cuts(cup.t) if cut.sets.playoff == 1)
    settings = ending.shorten(cup.t, cut, cup.now).tournament.settings
    assert [settings.length_of(kind).sets for kind in (MatchKind.PLAYOFF, MatchKind.FINAL)] == [1, 3]


def test_an_early_end_gives_no_prize_to_someone_who_missed_the_final():
    cup = Cup("ABC", "DEF").play_groups().play("A>E D>B A!D")
    assert cup.do(ending.finish_now(cup.t, cup.now)).podium[:2] == "A-"
