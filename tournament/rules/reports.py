"""Results that the players enter.

A loss counts at once, because nobody gains by it. A win or a draw is only proposed, until the opponent
confirms it. Either player can send an entered result to a referee.
"""

from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Match, Outcome, PersonId, Proposal, Report
from tournament.refusal import Reason, Refusal
from tournament.rules import results
from tournament.state import Tournament


def check_may_report(tournament: Tournament, match: Match, player: Player) -> None:
    tournament.refuse_if_over()
    if not tournament.settings.players_report:
        raise Refusal(Reason.NO_REPORTS)
    if player not in match.players:
        raise Refusal(Reason.ONLY_OWN_MATCH)
    if not match.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=match)


def send(
    tournament: Tournament,
    match: Match,
    player: Player,
    outcome: Outcome,
    by: PersonId,
    now: datetime,
    *,
    is_opponent_reachable: bool = True,
) -> Change:
    """Enters a player's own loss, or proposes their win or draw.

    Sending what the opponent proposed confirms it. A rival claim declines it, and then neither counts.
    """
    check_may_report(tournament, match, player)
    if outcome.absent or outcome.gave_up:
        raise Refusal(Reason.ONLY_OWN_MATCH)
    results.check_outcome(tournament, match, outcome)
    assert match.call
    if match.proposal and outcome.repeats(match.proposal.outcome):
        if match.proposal.by == player:
            return Change(tournament)
        return confirm(tournament, match, player, match.proposal.outcome, by, now)
    if outcome.winner == match.opponent_of(player):
        return results.enter(tournament, match, outcome, by, now, Report.MADE)
    if match.proposal and match.proposal.by != player:
        return decline(tournament, match, player, match.proposal.outcome, now)
    call = replace(
        match.call,
        proposal=Proposal(player, outcome, now),
        players_nudged_at=None,
        nudged_as_overlong=not is_opponent_reachable,
    )
    proposed = replace(match, call=call)
    for_referees = () if is_opponent_reachable else (events.Overlong(proposed),)
    return Change(tournament.with_match(proposed), (events.ResultProposed(proposed), *for_referees))


def confirm(
    tournament: Tournament, match: Match, player: Player, outcome: Outcome, by: PersonId, now: datetime
) -> Change:
    _check_is_asked(tournament, match, player, outcome)
    return results.enter(tournament, match, outcome, by, now, Report.MADE, match.opponent_of(player))


def decline(tournament: Tournament, match: Match, player: Player, outcome: Outcome, now: datetime) -> Change:
    """Drops a proposal. The two then have a few minutes to agree, before the referees are asked."""
    _check_is_asked(tournament, match, player, outcome)
    assert match.call
    call = replace(
        match.call, proposal=None, players_nudged_at=now, nudged_as_overlong=False, is_contested=True
    )
    return Change(tournament.with_match(replace(match, call=call)), (events.ProposalDeclined(match),))


def _check_is_asked(tournament: Tournament, match: Match, player: Player, outcome: Outcome) -> None:
    check_may_report(tournament, match, player)
    if match.proposal is None or match.proposal.by == player or match.proposal.outcome != outcome:
        raise Refusal(Reason.PROPOSAL_REPLACED)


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
