"""A referee pairs a Swiss round again, after a change that came too late to do so by itself."""

from datetime import datetime

from tournament import events, rounds
from tournament.change import Change, with_consequences
from tournament.refusal import Reason, Refusal
from tournament.state import Tournament


def pair_again(tournament: Tournament, number: int, now: datetime, *, keeps_calls: bool) -> Change:
    tournament.refuse_if_over()
    if not any(match.swiss_round == number for match in rounds.open_round(tournament)):
        raise Refusal(Reason.ROUND_STANDS, round=number)
    again = rounds.paired_again(tournament, keeps_calls=keeps_calls)
    if again is tournament:
        raise Refusal(Reason.SAME_PAIRING, round=number)
    return with_consequences(tournament, again, now, events.PairedAgain(number))
