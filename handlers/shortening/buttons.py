"""The buttons of /shorten."""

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
    second_final: bool = False

    @property
    def numbers(self) -> PlanNumbers:
        sets = (self.first_stage_sets, self.playoff_sets, self.final_sets)
        return PlanNumbers(
            self.advance, self.rounds, *sets, self.second_final, isinstance(self, ShortenByClock)
        )


class ShortenByClock(Shorten, code="by_clock"):
    """Cuts the plan to these numbers, and ends its first stage by the clock."""


class TakeClockBack(Confirmation, code="clock_back"): ...


class AddRound(Confirmation, code="add_round"):
    rounds: int


def button_for_cut(cut: Plan, present: Plan) -> Shorten:
    return (ShortenByClock if cut.by_clock and not present.by_clock else Shorten)(*cut.numbers[:-1])
