"""The warning that play will run past closing time, and the cuts that come with it."""

from datetime import timedelta

from scheduling.cuts import outlooks
from scheduling.finish import expected_finish
from scheduling.overrun import RISK, foresee_overrun
from tests.tournaments import START, Cup, swiss
from tournament import events
from tournament.rules.shortening import PlanNumbers


def test_the_clock_leads_then_the_cuts_that_are_enough_and_then_those_that_are_not():
    cup = Cup.in_format(swiss(6), 8, match_minutes=10, hall_closes="2027-03-26T17:20:00")
    clock, *others = outlooks(cup.t, START)
    assert (clock.cut.by_clock, clock.cut.format.rounds, clock.is_in_time) == (True, 6, True)
    offered = [(outlook.cut.format.rounds, outlook.is_in_time) for outlook in others]
    assert offered == [(2, True), (1, True), (3, False), (4, False), (5, False)]


def test_the_first_offer_joins_as_many_cuts_as_it_takes_and_no_more():
    def first_offer(closes):
        cup = Cup("ABCDE", "FGHIJ", "KLMNO", "PQRST", sets={"playoff": 3}, hall_closes=f"2027-03-26T{closes}")
        offer = outlooks(cup.t, START)[0]
        assert offer.is_in_time
        return offer.cut.numbers

    assert first_offer("19:00") == PlanNumbers(2, 0, 1, 3, 3, by_clock=True)
    assert first_offer("17:50") == PlanNumbers(1, 0, 1, 1, 3, by_clock=True)


def test_a_forecast_that_hovers_at_closing_time_warns_once_and_clears_only_with_time_to_spare():
    cup = Cup("ABCD", "EFGH", hall_closes="2027-03-26T20:00:00")
    finish = expected_finish(cup.t, START)
    last_start = cup.t.settings.hall_closes - (finish.likely + RISK * finish.deviation - START)

    def news(minutes_over):
        cup.do(foresee_overrun(cup.t, last_start + timedelta(minutes=minutes_over)))
        return [type(event) for event in cup.events]

    assert [news(-1), news(1)] == [[], [events.OverrunForeseen]]
    assert [news(2), news(-1), news(1), news(-9)] == [[]] * 4
    assert news(-11) == [events.OverrunOver]


def test_a_forecast_that_swings_warns_again_only_beyond_the_last_warning():
    cup = Cup("ABCD", "EFGH", hall_closes="2027-03-26T16:40:00")

    def warnings(minutes):
        return len(cup.do(foresee_overrun(cup.t, START + timedelta(minutes=minutes))).events)

    assert [warnings(minutes) for minutes in (60, 40, 60, 74, 76)] == [1, 0, 0, 0, 1]
