"""Keeps a Swiss's latest round in step with the results and the field that it was paired on."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.entry import Player
from tournament.events import Event
from tournament.formats.plan import Draw
from tournament.match import Match
from tournament.state import Tournament

_RESULT_CHANGES = (events.ResultEntered, events.ResultCorrected, events.ResultRemoved)


def open_round(tournament: Tournament) -> list[Match]:
    """The matches of the latest Swiss round, while it can still be paired again: it has no result."""
    if tournament.draw is None or not tournament.draw.rounds or tournament.is_over:
        return []
    matches = [match for match in tournament.matches() if match.swiss_round == len(tournament.draw.rounds)]
    return [] if any(match.entered for match in matches) else matches


def paired_again(tournament: Tournament, *, keeps_calls: bool) -> Tournament:
    """The tournament with its open round as it would be paired now. If no pair differs, the same object."""
    assert tournament.draw
    draw = tournament.format_rules.paired_again(
        tournament.draw, tournament.sections, tournament.entries, keeps_calls=keeps_calls
    )
    return (
        tournament
        if _meetings(draw) == _meetings(tournament.draw)
        else replace(tournament, draw=draw).rederived()
    )


def with_rounds_in_step(
    before: Tournament, after: Tournament, now: datetime, causes: Sequence[Event]
) -> tuple[Tournament, list[Event]]:
    """Pairs the round that is due, and deals with one that these causes have outdated since its first call.

    That round is paired again at once while none of its matches is under way. Later, a referee is asked.
    While the end is awaited, its pairs stand: new ones would never be called.
    """
    news: list[Event] = []
    for old, new in zip(before.divisions, after.divisions, strict=True):
        in_step, found = _in_step(old, new, now, causes)
        after = after if in_step is new else after.with_division(in_step)
        news += events.in_division(new.division_name, found)
    return after, news


def _in_step(
    before: Tournament, after: Tournament, now: datetime, causes: Sequence[Event]
) -> tuple[Tournament, list[Event]]:
    called = open_round(before)
    if after.is_ending or not any(match.has_begun for match in called):
        return after.with_pairings(), []
    number = called[0].swiss_round
    changed = (c.match for c in causes if isinstance(c, _RESULT_CHANGES))
    by_result = any(
        match.division == after.division_name and 0 < match.swiss_round < number for match in changed
    )
    by_field = _playing(before) != _playing(after) and before.draw == after.draw
    if not (by_result or by_field):
        return after.with_pairings(), []
    keeps_calls = not by_result or _points(before) == _points(after)
    again = paired_again(after, keeps_calls=keeps_calls)
    if again is after:
        return after.with_pairings(), []
    if not any(match.is_under_way(now) for match in called):
        return again.with_pairings(), [events.PairedAgain(number)]
    after = after.with_pairings()
    is_still_open = any(match.swiss_round == number for match in open_round(after))
    return after, [events.PairingOutdated(number, keeps_calls)] if is_still_open else []


def _meetings(draw: Draw) -> list[set[frozenset[Player]]]:
    """Who meets whom in each round, and who has its bye."""
    return [{*map(frozenset, round_.pairs), frozenset(round_.players)} for round_ in draw.rounds]


def _playing(tournament: Tournament) -> set[Player]:
    assert tournament.draw
    return {player for player in tournament.draw.players if tournament.entries[player].is_active}


def _points(tournament: Tournament) -> dict[Player, int]:
    return {row.player: row.points for group in tournament.groups.values() for row in group.standings}
