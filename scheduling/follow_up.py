"""What the bot does by itself after every change of the tournament."""

from datetime import datetime
from functools import partial

from scheduling.clock_cut import keep_to_the_clock
from scheduling.dispatcher import dispatch
from scheduling.friendlies import offer_friendlies
from scheduling.overrun import after_replanning
from scheduling.turnout import watch_turnout
from tournament.change import Change
from tournament.rules.attendance import let_leavers_go
from tournament.rules.ending import finish_if_awaited
from tournament.state import Tournament


def follow_up(change: Change, before: Tournament | None, now: datetime) -> Change:
    """Takes the steps that follow a change, in their order. Only their own events are returned."""
    return (
        after_replanning(change, now)  # warns of an overrun, or gives the all-clear
        .then(partial(watch_turnout, before=before, now=now))
        .then(partial(let_leavers_go, now=now))
        .then(partial(finish_if_awaited, now=now))
        .then(partial(keep_to_the_clock, now=now))
        .then(partial(dispatch, now=now))
        .then(offer_friendlies)
    )
