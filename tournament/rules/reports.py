"""Results that the loser enters. One counts at once, and either player can send it to a referee."""

from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match, Outcome, PersonId, Report
from tournament.refusal import Reason, Refusal
from tournament.rules import results
from tournament.state import Tournament


def check_may_report(tournament: Tournament, match: Match, player: Player) -> None:
    tournament.refuse_if_over()
    if not tournament.settings.players_report:
        raise Refusal(Reason.NO_REPORTS)
    if player not in match.players:
        raise Refusal(Reason.ONLY_OWN_LOSS)
    if not match.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=match)


def report_loss(
    tournament: Tournament, match: Match, player: Player, outcome: Outcome, by: PersonId, now: datetime
) -> Change:
    """Enters a player's own loss. It counts at once, because nobody gains by it."""
    check_may_report(tournament, match, player)
    if outcome.winner != match.opponent_of(player) or outcome.absent:
        raise Refusal(Reason.ONLY_OWN_LOSS)
    return results.enter(tournament, match, outcome, by, now, Report.MADE)


def dispute(tournament: Tournament, match: Match, player: Player, outcome: Outcome) -> Change:
    """Sends a reported result to the referees, even after the end, when they can still correct it."""
    _check_still_open(tournament, match, outcome)
    if player not in match.players:
        raise Refusal(Reason.MATCH_CHANGED)
    if match.report is Report.DISPUTED:
        raise Refusal(Reason.ALREADY_DISPUTED)
    disputed = _with_report(match, Report.DISPUTED)
    return Change(tournament.with_match(disputed), (events.ResultDisputed(disputed, player),))


def uphold(tournament: Tournament, match: Match, outcome: Outcome) -> Change:
    _check_still_open(tournament, match, outcome)
    if match.report is not Report.DISPUTED:  # it was taken back and entered anew since
        raise Refusal(Reason.REPORT_REPLACED)
    upheld = _with_report(match, Report.UPHELD)
    return Change(tournament.with_match(upheld), (events.ResultUpheld(upheld),))


def _check_still_open(tournament: Tournament, match: Match, outcome: Outcome) -> None:
    tournament.refuse_if_cancelled()
    if match.result is None or match.report is None or match.result.outcome != outcome:
        raise Refusal(Reason.REPORT_REPLACED)
    if match.report is Report.UPHELD:
        raise Refusal(Reason.ALREADY_UPHELD)


def _with_report(match: Match, report: Report) -> Match:
    assert match.result
    return replace(match, result=replace(match.result, report=report))
