"""Ends the first stage at the last moment at which the rest of the tournament still ends in time."""

from datetime import datetime
from functools import partial

from scheduling.dispatcher import dispatch
from scheduling.finish import Finish, can_go_on, finish_of
from tournament.change import Change
from tournament.match import Match
from tournament.progress import Phase
from tournament.rules import dropping
from tournament.state import Tournament

_QUEUE_MARGIN = 0.75  # of the usual margin


def keep_to_the_clock(tournament: Tournament, now: datetime) -> Change:
    """Drops the rounds and matches for which there is no time, if an organiser has accepted this cut.

    It must run before the dispatcher, which would call them.
    """
    closes, is_calling = tournament.settings.hall_closes, tournament.phase is Phase.PLAYING
    if not (closes and tournament.progress.ends_by_clock and is_calling and can_go_on(tournament)):
        return Change(tournament)
    if tournament.is_paused:  # the closing time may yet move, and nobody is being called
        return Change(tournament)
    change = Change(tournament)
    for name in (own.division_name for own in tournament.divisions):
        if last := _last_round(change.tournament, name, closes, now):
            change = change.then(partial(dropping.drop_rounds, last=last, now=now, division=name))
        if spare := _matches_to_drop(change.tournament, name, closes, now):
            change = change.then(partial(dropping.drop_matches, spare=spare, now=now))
    return change


def _matches_to_drop(tournament: Tournament, division: str, closes: datetime, now: datetime) -> list[Match]:
    """Lists this field's matches to drop, once the dispatcher is about to promise one that does not fit."""
    own = tournament.division(division)
    spare = dropping.spare_matches(own, keeps_queue=True)
    if not spare:
        return []
    going_on = dispatch(tournament, now).tournament
    promised = {match.id for match in (*going_on.running.values(), *going_on.up_next)}
    if not any(match.id in promised for match in spare):
        return []
    if _soonest_with_queue(going_on, division, now).is_safely_by(closes):
        return []
    # Those who were told that they are next still play, if most of the margin is left after that.
    with_queue = _soonest_with_queue(tournament, division, now)
    keeps_queue = with_queue.likely + _QUEUE_MARGIN * with_queue.margin <= closes
    return dropping.spare_matches(own, keeps_queue=keeps_queue)


def _soonest_with_queue(tournament: Tournament, division: str, now: datetime) -> Finish:
    """Forecasts the finish that this field must answer for, if nothing more were promised to anyone.

    A field with a shorter playoff than another answers only for itself: it can go on beside that playoff.
    """
    own = tournament.division(division)
    has_longer_beside = any(_playoff_rounds(other) > _playoff_rounds(own) for other in tournament.divisions)
    counted = own if has_longer_beside else tournament
    spare = dropping.spare_matches(counted, keeps_queue=True)
    return finish_of(dropping.with_fewest_rounds(counted), now, spare)


def _playoff_rounds(division: Tournament) -> int:
    """Counts the rounds of its playoff that are still to be played."""
    playoff = division.playoff
    return (
        max((playoff.rounds_after(m) + 1 for m in playoff.matches if m.is_open), default=0) if playoff else 0
    )


def _last_round(tournament: Tournament, division: str, closes: datetime, now: datetime) -> int | None:
    """Picks the Swiss round to end with, if there is no time for the next.

    That is decided during a round's last match: as late as can be, yet before the next round is paired.
    What another field could still give up is left out, so that neither pays for the other.
    """
    own = tournament.division(division)
    last = dropping.fewest_rounds(own)
    if last is None or sum(m.is_open for m in own.matches() if m.swiss_round == last) > 1:
        return None
    with_next = dropping.with_fewest_rounds(tournament).with_division(dropping.with_rounds(own, last + 1))
    finish = finish_of(with_next, now, without=dropping.spare_matches(tournament, keeps_queue=True))
    return None if finish.is_safely_by(closes) else last
