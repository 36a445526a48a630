from dataclasses import replace

import pytest

from tests.tournaments import START, started, with_players
from tournament.entry import Admission
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance


@pytest.mark.parametrize(("leaver", "accepted"), [(None, [1, 2]), (1, [2, 3])])
def test_a_check_in_that_is_taken_back_jumps_no_queue(leaver, accepted):
    cup = with_players(4, max_players=2)
    cup = cup.with_entries(*(replace(cup.entries[n], admission=Admission.WAITING_LIST) for n in (3, 4)))
    cup = attendance.check_in(cup, 4, START).tournament
    if leaver:
        cup = attendance.withdraw(cup, leaver, START).tournament
    cup = attendance.undo_check_in(cup, 4).tournament
    assert [entry.number for entry in cup.accepted] == accepted


def test_someone_who_is_drawn_is_not_said_to_have_checked_in():
    with pytest.raises(Refusal) as refused:
        attendance.check_in(started(4, 1), 1, START)
    assert refused.value.reason is Reason.ALREADY_IN_THE_DRAW
