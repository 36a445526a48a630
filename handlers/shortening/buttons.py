"""The buttons of /shorten."""

from dataclasses import fields

from tournament.rules.shortening import Plan, PlanNumbers
from views.actions import Action, Confirmation


class ShowCuts(Action, code="cuts"): ...


class Shorten(Confirmation, code="shorten"):
    """Cuts the plan to these numbers."""

    advance: int
    rounds: int
    first_stage_sets: int
    playoff_sets: int
    final_sets: int

    def numbers_after(self, present: Plan) -> PlanNumbers:
        return PlanNumbers(
            self.advance,
            self.rounds,
            self.first_stage_sets,
            self.playoff_sets,
            self.final_sets,
            second_final=present.format.second_final and not isinstance(self, ShortenToOneFinal),
            by_clock=present.by_clock or isinstance(self, ShortenByClock),
        )


class ShortenByClock(Shorten, code="by_clock"):
    """Cuts the plan to these numbers, and ends its first stage by the clock."""


class ShortenToOneFinal(Shorten, code="one_final"):
    """Cuts the plan to these numbers, and drops its second final."""


class TakeClockBack(Confirmation, code="clock_back"): ...


class AddRound(Confirmation, code="add_round"):
    rounds: int


def button_for_cut(cut: Plan, present: Plan) -> Shorten:
    numbers = cut.numbers[: len(fields(Shorten))]
    if cut.format.second_final != present.format.second_final:
        return ShortenToOneFinal(*numbers)
    return (ShortenByClock if cut.by_clock and not present.by_clock else Shorten)(*numbers)
