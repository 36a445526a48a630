"""The warning that play will run past closing time, and the cuts that come with it."""

from datetime import timedelta

from scheduling.cuts import outlooks
from scheduling.forecast import finish_forecast
from scheduling.overrun import foresee_overrun
from tests.tournaments import START, Cup, swiss
from tournament import events


def test_the_mildest_cut_that_is_enough_comes_first_and_those_that_are_not_come_last():
    cup = Cup.in_format(swiss(6), 8, match_minutes=10, hall_closes="2027-03-26T17:05:00")
    offered = [(outlook.cut.format.rounds, outlook.is_in_time) for outlook in outlooks(cup.t, START)]
    assert offered == [(2, True), (1, True), (3, False), (4, False), (5, False)]


def test_a_forecast_that_hovers_at_closing_time_warns_once_and_clears_only_with_time_to_spare():
    cup = Cup("ABCD", "EFGH", hall_closes="2027-03-26T20:00:00")
    last_start = cup.t.settings.hall_closes - (finish_forecast(cup.t, START) - START)

    def news(minutes_over):
        cup.do(foresee_overrun(cup.t, last_start + timedelta(minutes=minutes_over)))
        return [type(event) for event in cup.events]

    assert [news(-1), news(1)] == [[], [events.OverrunForeseen]]
    assert [news(2), news(-1), news(1), news(-9)] == [[]] * 4
    assert news(-11) == [events.OverrunOver]
