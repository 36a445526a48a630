"""A referee pairs a Swiss round again, after a change that came too late to do so by itself."""

from datetime import datetime

from tournament import events, rounds
from tournament.change import Change, with_consequences
from tournament.match import MAIN_FIELD
from tournament.refusal import Reason, Refusal
from tournament.state import Tournament


def pair_again(
    tournament: Tournament, number: int, now: datetime, *, keeps_calls: bool, division: str = MAIN_FIELD
) -> Change:
    tournament.refuse_if_over()
    tournament.refuse_if_ending()
    own = tournament.division(division)
    if not any(match.swiss_round == number for match in rounds.open_round(own)):
        raise Refusal(Reason.ROUND_STANDS, round=number)
    again = rounds.paired_again(own, keeps_calls=keeps_calls)
    if again is own:
        raise Refusal(Reason.SAME_PAIRING, round=number)
    cause = events.PairedAgain(number, division=division)
    return with_consequences(tournament, tournament.with_division(again), now, cause)
