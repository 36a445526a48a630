"""Disqualifying a player, and striking an early leaver's results from a round robin. Both can be undone."""

from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change, with_consequences
from tournament.entry import Disqualification, Entry, Player, Withdrawal
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance
from tournament.state import Tournament


def disqualify(tournament: Tournament, player: Player, now: datetime) -> Change:
    """Takes away a player's place and prizes, also after the end. Their opponents keep their results."""
    entry, cause = _drawn(tournament, player), events.Disqualified(player)
    if entry.is_disqualified:
        raise Refusal(Reason.DISQUALIFIED, player=player)
    if entry.withdrawal is None:
        return attendance.take_out(tournament, player, now, cause, Disqualification.WHILE_IN)
    withdrawal = replace(entry.withdrawal, disqualification=Disqualification.AFTER_LEAVING)
    return _with_withdrawal(tournament, entry, withdrawal, now, cause)


def take_disqualification_back(tournament: Tournament, player: Player, now: datetime) -> Change:
    """Gives a player their place back. One who had left before, or has been erased since, stays withdrawn."""
    tournament.refuse_if_cancelled()
    entry, cause = tournament.entry(player), events.DisqualificationTakenBack(player)
    if entry.withdrawal is None or not entry.is_disqualified:
        raise Refusal(Reason.NOT_DISQUALIFIED, player=player)
    if entry.withdrawal.disqualification is Disqualification.WHILE_IN and not entry.is_erased:
        return attendance.bring_back(tournament, player, now, cause)
    return _with_withdrawal(tournament, entry, replace(entry.withdrawal, disqualification=None), now, cause)


def strike_results(tournament: Tournament, player: Player, now: datetime) -> Change:
    """Counts the table as if this player had not been drawn, so that nobody gains by whom they met."""
    entry = _drawn(tournament, player)
    if entry.has_results_struck:
        raise Refusal(Reason.ALREADY_STRUCK, player=player)
    if entry.withdrawal is None or not attendance.has_left_early(tournament, player):
        raise Refusal(Reason.RESULTS_STAND, player=player)
    withdrawal = replace(entry.withdrawal, results_struck=True)
    return _with_withdrawal(tournament, entry, withdrawal, now, events.ResultsStruck(player))


def restore_results(tournament: Tournament, player: Player, now: datetime) -> Change:
    entry = _drawn(tournament, player)
    if entry.withdrawal is None or not entry.has_results_struck:
        raise Refusal(Reason.NOT_STRUCK, player=player)
    withdrawal = replace(entry.withdrawal, results_struck=False)
    return _with_withdrawal(tournament, entry, withdrawal, now, events.ResultsRestored(player))


def _drawn(tournament: Tournament, player: Player) -> Entry:
    tournament.refuse_if_cancelled()
    entry = tournament.entry(player)
    if not tournament.is_drawn(player):
        raise Refusal(Reason.NOT_IN_DRAW, player=player)
    return entry


def _with_withdrawal(
    tournament: Tournament, entry: Entry, withdrawal: Withdrawal, now: datetime, cause: events.Event
) -> Change:
    after = tournament.with_entries(replace(entry, withdrawal=withdrawal)).rederived()
    return with_consequences(tournament, after, now, cause)
