"""Ends the first stage at the last moment at which the rest of the tournament still ends in time."""

from datetime import datetime

from scheduling.dispatcher import dispatch
from scheduling.finish import can_go_on, finish_of
from tournament.change import Change
from tournament.match import Match
from tournament.rules import dropping
from tournament.state import Phase, Tournament


def keep_to_the_clock(tournament: Tournament, now: datetime) -> Change:
    """Runs before the dispatcher, once an organiser has accepted this cut."""
    closes, is_calling = tournament.settings.hall_closes, tournament.phase is Phase.PLAYING
    if not (closes and tournament.progress.ends_by_clock and is_calling and can_go_on(tournament)):
        return Change(tournament)
    if tournament.is_paused:  # the closing time may yet move, and nobody is being called
        return Change(tournament)
    if last := _last_round(tournament, closes, now):
        return dropping.drop_rounds(tournament, last, now)
    if spare := _matches_to_drop(tournament, closes, now):
        return dropping.drop_matches(tournament, spare, now)
    return Change(tournament)


def _matches_to_drop(tournament: Tournament, closes: datetime, now: datetime) -> list[Match]:
    """None, until the dispatcher is about to promise a match for which there is no time."""
    spare = dropping.spare_matches(tournament, keeps_queue=True)
    if not spare:
        return []
    going_on = dispatch(tournament, now).tournament
    promised = {match.id for match in (*going_on.running.values(), *going_on.up_next)}
    if not any(match.id in promised for match in spare):
        return []
    if finish_of(going_on, now, dropping.spare_matches(going_on, keeps_queue=True)).is_safely_by(closes):
        return []
    # Those who were told that they are next still play, unless that would take most of the margin.
    with_queue = finish_of(tournament, now, spare)
    keeps_queue = with_queue.likely + with_queue.deviation <= closes
    return dropping.spare_matches(tournament, keeps_queue=keeps_queue)


def _last_round(tournament: Tournament, closes: datetime, now: datetime) -> int | None:
    """The Swiss round to end with, if there is no time for the next.

    That is decided during a round's last match: as late as can be, yet before the next round is paired.
    """
    last = dropping.fewest_rounds(tournament)
    if last is None:
        return None
    is_due = sum(m.is_open for m in tournament.matches() if m.swiss_round == last) <= 1
    is_late = is_due and not finish_of(dropping.with_rounds(tournament, last + 1), now).is_safely_by(closes)
    return last if is_late else None
