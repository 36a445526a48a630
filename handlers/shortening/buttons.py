"""The buttons of /shorten."""

from string import ascii_lowercase, digits

from tournament.rules.shortening import Plan, PlanNumbers
from views.actions import Action, Confirmation

_DIGITS = digits + ascii_lowercase


class ShowCuts(Action, code="cuts"): ...


class Shorten(Confirmation, code="shorten"):
    """Cuts the plan to these numbers."""

    advance: int
    rounds: int
    first_stage_sets: int
    playoff_sets: int
    final_sets: int
    apart: str = ""  # `PlanNumbers.apart`, a digit for each

    def numbers_after(self, present: Plan) -> PlanNumbers:
        return PlanNumbers(
            self.advance,
            self.rounds,
            self.first_stage_sets,
            self.playoff_sets,
            self.final_sets,
            second_final=present.format.second_final and not isinstance(self, ShortenToOneFinal),
            by_clock=present.by_clock or isinstance(self, ShortenByClock),
            apart=tuple(map(_DIGITS.find, self.apart)),
        )


class ShortenByClock(Shorten, code="by_clock"):
    """Cuts the plan to these numbers, and ends its first stage by the clock."""


class ShortenToOneFinal(Shorten, code="one_final"):
    """Cuts the plan to these numbers, and drops its second final."""


class TakeClockBack(Confirmation, code="clock_back"): ...


class AddRound(Confirmation, code="add_round"):
    rounds: int
    division: int = 0


def button_for_cut(cut: Plan, present: Plan) -> Shorten:
    numbers = cut.numbers
    kind = ShortenByClock if cut.by_clock and not present.by_clock else Shorten
    if cut.format.second_final != present.format.second_final:
        kind = ShortenToOneFinal
    sets = (numbers.first_stage_sets, numbers.playoff_sets, numbers.final_sets)
    return kind(numbers.advance, numbers.rounds, *sets, "".join(_DIGITS[n] for n in numbers.apart))
