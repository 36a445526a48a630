"""Entering, correcting and taking back results. A referee's decision is final (7.2); a slip is not."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from tournament import events
from tournament.change import Change, with_consequences
from tournament.entry import Player
from tournament.match import (
    ANSWER_CALL_WITHIN,
    MAX_DISCS,
    GaveUp,
    Match,
    Outcome,
    PersonId,
    Report,
    Result,
    Score,
    Signature,
)
from tournament.refusal import Reason, Refusal
from tournament.rules import calls
from tournament.sets import Length
from tournament.state import Tournament


def meetings(tournament: Tournament, one: Player, other: Player) -> list[Match]:
    """Lists the matches of this pair that have a result or can get one, earliest stage first."""
    tournament.refuse_if_cancelled()
    if tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    if one == other:
        raise Refusal(Reason.SAME_PLAYER, player=one)
    matches = [match for match in tournament.matches_of(one) if other in match.players]
    if not matches:
        raise Refusal(Reason.NO_SUCH_MATCH, player=one, opponent=other)
    if all(match.is_dropped for match in matches):
        raise Refusal(Reason.MATCH_DROPPED, match=matches[0])
    return [match for match in matches if not match.is_dropped]


def may_be_repeat(tournament: Tournament, one: Player, other: Player) -> bool:
    """Whether a new result could be the pair's last one sent twice, since neither has played after it."""
    signed = [
        (match.entered.serial, match)
        for match in (*tournament.matches_of(one), *tournament.matches_of(other))
        if match.entered
    ]
    return bool(signed) and set(max(signed, key=lambda pair: pair[0])[1].players) == {one, other}


def ways_to_give_up(tournament: Tournament, match: Match, player: Player) -> dict[Score, Outcome]:
    """Maps each score at which this player could give up, the opponent's sets first, to its result.

    They keep their sets and lose the match, and the opponent is given the sets that it takes. Where every set
    is played for a point, the opponent is given all that are left, and the score decides as usual.
    """
    length, opponent = tournament.length_of(match), match.opponent_of(player)
    outcomes = {}
    for theirs, own in length.unfinished if length.sets > 1 and player in match.players else ():
        gave_up = GaveUp(player, length.forfeited_at((theirs, own)))
        final = theirs + gave_up.forfeited
        winner = opponent if final > own or not length.plays_all else player if own > final else None
        outcomes[theirs, own] = Outcome(winner, sets=(max(final, own), min(final, own)), gave_up=gave_up)
    return outcomes


def may_have_left(tournament: Tournament, player: Player) -> bool:
    """Whether the player has missed two matches, so that the referee is asked if they have left."""
    no_shows = sum(player in m.result.outcome.absent for m in tournament.matches_of(player) if m.result)
    return no_shows > 1 and tournament.entries[player].is_active and tournament.has_calls_to_come


def enter(
    tournament: Tournament,
    match: Match,
    outcome: Outcome,
    by: PersonId | None,
    now: datetime,
    report: Report | None = None,
    proposed_by: Player | None = None,
) -> Change:
    """Gives an unplayed match its result, whether or not it was called."""
    check_outcome(tournament, match, outcome)
    if match.result:
        raise Refusal(Reason.ALREADY_PLAYED, match=match)
    came = (player for player in match.known_players if player not in outcome.absent)
    counted = calls.back_from_breaks(tournament, came).with_next_serial()
    signature = Signature(by, now, counted.progress.serial)
    done = replace(match, result=Result(outcome, signature, report=report, proposed_by=proposed_by))
    return with_consequences(tournament, counted.with_match(done), now, events.ResultEntered(done))


def correct(
    tournament: Tournament, match: Match, outcome: Outcome, by: PersonId | None, now: datetime
) -> Change:
    check_outcome(tournament, match, outcome)
    if match.result is None:
        raise Refusal(Reason.NOT_PLAYED, match=match)
    if match.result.outcome == outcome:
        raise Refusal(Reason.SAME_RESULT, match=match)
    # The match ended when it did: a correction keeps its time and its turn among the results.
    signature = replace(match.entered, by=by) if match.entered else Signature(by, now, 0)
    result = Result(outcome, signature, replaces=replace(match.result, replaces=None))
    return _rewrite(tournament, replace(match, result=result), now)


def remove(tournament: Tournament, match: Match, now: datetime) -> Change:
    """Removes a result. If the match had been called, it goes to the head of the queue."""
    tournament.refuse_if_cancelled()
    if tournament.progress.ended_early:  # it could not be played again
        raise Refusal(Reason.FINISHED)
    if not match.entered:
        raise Refusal(Reason.NOT_PLAYED, match=match)
    reopened = replace(match, result=None, call=None, goes_first=match.was_called, held_until=None)
    return with_consequences(tournament, tournament.with_match(reopened), now, events.ResultRemoved(match))


def undo(tournament: Tournament, match: Match | None, by: PersonId, now: datetime) -> Change:
    """Takes back one's own entry: a correction gives way to what it replaced, a result to nothing."""
    tournament.refuse_if_cancelled()
    if match is None or match.result is None or match.entered is None or match.entered.by != by:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    earlier = match.result.replaces
    if earlier and earlier.entered:
        return _rewrite(tournament, replace(match, result=earlier), now)
    removed = remove(tournament, match, now)
    reopened = removed.tournament.find_match(match.id)
    if reopened and match.call and _is_still_at_table(removed.tournament, match, now):
        return removed.then(partial(calls.reseat, match=reopened, seat=match.call))
    return removed


def _is_still_at_table(tournament: Tournament, undone: Match, now: datetime) -> bool:
    """Whether an undo came so soon that the pair is still at its table, and the next has not begun."""
    reopened = tournament.find_match(undone.id)
    if not (undone.entered and undone.call and reopened and reopened.is_waiting):
        return False
    table = undone.call.table
    return (
        now - undone.entered.at <= ANSWER_CALL_WITHIN
        and table in tournament.open_tables
        and not any(other.is_under_way(now) for other in calls.in_the_way(tournament, undone, table))
    )


def _rewrite(tournament: Tournament, match: Match, now: datetime) -> Change:
    return with_consequences(tournament, tournament.with_match(match), now, events.ResultCorrected(match))


def check_outcome(tournament: Tournament, match: Match, outcome: Outcome) -> None:
    tournament.refuse_if_cancelled()
    if tournament.progress.ended_early and match.result is None:
        raise Refusal(Reason.FINISHED)
    if match.is_dropped:
        raise Refusal(Reason.MATCH_DROPPED, match=match)
    present = [player for player in match.players if player not in outcome.absent]
    fits = None not in match.players and len(present) + len(outcome.absent) == len(match.players)
    if not fits or outcome.winner not in ([None] if outcome.is_draw else present or [None]):
        raise Refusal(Reason.MATCH_CHANGED)
    if outcome.gave_up is None:
        _check_score(tournament.length_of(match), outcome)
    elif outcome not in ways_to_give_up(tournament, match, outcome.gave_up.player).values():
        raise Refusal(Reason.MATCH_CHANGED)
    if outcome.discs is not None and (outcome.absent or not 1 <= outcome.discs <= MAX_DISCS):
        raise Refusal(Reason.BAD_DISCS, limit=MAX_DISCS)


def _check_score(length: Length, outcome: Outcome) -> None:
    if length.sets == 1 or outcome.absent:
        if outcome.sets:
            raise Refusal(Reason.ONE_SET)
        return
    allowed = [length.draw] if outcome.is_draw else length.wins
    if outcome.sets not in allowed or outcome.discs is not None:
        raise impossible_score(length)


def impossible_score(length: Length) -> Refusal:
    scores = ", ".join(f"{won}:{lost}" for won, lost in filter(None, [*length.wins, length.draw]))
    return Refusal(Reason.BAD_SCORE, sets=length.sets, scores=scores)
