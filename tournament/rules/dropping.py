"""Ending the first stage by the clock: what may fairly be left out, and leaving it out.

When that happens is for `scheduling/clock_cut.py` to say.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from tournament import events
from tournament.change import Change, with_consequences
from tournament.entry import Player
from tournament.formats.plan import Format
from tournament.match import MAIN_FIELD, Match, MatchId, MatchKind
from tournament.stages.group import Group
from tournament.state import Tournament


def has_spare_play(tournament: Tournament) -> bool:
    return bool(spare_matches(tournament, keeps_queue=False) or any(map(fewest_rounds, tournament.divisions)))


def may_drop_queue(tournament: Tournament) -> bool:
    """Whether the cut by the clock may yet drop a match that is up next."""
    spare = spare_matches(tournament, keeps_queue=False) if tournament.progress.ends_by_clock else ()
    return any(match.id in tournament.progress.up_next for match in spare)


def spare_matches(tournament: Tournament, *, keeps_queue: bool) -> list[Match]:
    """The group matches that would be dropped if the first stage ended now."""
    queued = tournament.progress.up_next if keeps_queue else ()
    groups = (group for group in tournament.groups.values() if group.waiting)
    return [match for group in groups for match in _spare_in(group, tournament, queued)]


def _spare_in(group: Group, tournament: Tournament, queued: Collection[MatchId]) -> list[Match]:
    """Lists a group's unbegun matches, less those needed for fairness.

    Nobody may have two more of their matches dropped than another player has, or be left with none.
    """
    spare = [m for m in group.waiting if m.stage is MatchKind.GROUP and not (m.has_begun or m.id in queued)]
    lost = Counter(dict.fromkeys(tournament.still_here(group.members), 0))
    dropped = (match for match in group.matches if match.is_dropped)
    lost.update(player for match in (*spare, *dropped) for player in match.known_players if player in lost)
    while needed := _needed(spare, lost):
        spare.remove(needed)
        lost.subtract(needed.known_players)
    return spare


def _needed(spare: Sequence[Match], lost: Counter[Player]) -> Match | None:
    """Picks a match to keep for someone who has too many dropped, against whoever has the most besides."""
    allowed = min(min(lost.values(), default=0) + 1, len(lost) - 2)
    wanted = (match for match in spare if any(lost[player] > allowed for player in match.known_players))
    return max(wanted, key=lambda match: sum(lost[player] for player in match.known_players), default=None)


def drop_matches(tournament: Tournament, spare: Sequence[Match], now: datetime) -> Change:
    matches = {match.id: match for match in tournament.matches()}
    matches |= {match.id: replace(match, is_dropped=True, goes_first=False) for match in spare}
    after = _having_cut(tournament).derived_from(matches)
    return with_consequences(tournament, after, now, events.MatchesDropped(tuple(spare)))


def fewest_rounds(division: Tournament) -> int | None:
    """The rounds that a Swiss would have if it ended now. None if it has none to spare."""
    draw = division.require_draw()
    shorter = division.format_rules.shorter(draw, division.sections)
    return min((format_.rounds for format_ in shorter if format_.rounds < draw.format.rounds), default=None)


def with_fewest_rounds(tournament: Tournament) -> Tournament:
    """The tournament as it would be if every Swiss in it ended now."""
    for own in tournament.divisions:
        if rounds := fewest_rounds(own):
            tournament = tournament.with_division(with_rounds(own, rounds))
    return tournament


def with_rounds(division: Tournament, rounds: int) -> Tournament:
    return in_format(division, replace(division.require_draw().format, rounds=rounds))


def drop_rounds(tournament: Tournament, last: int, now: datetime, division: str = MAIN_FIELD) -> Change:
    own = tournament.division(division)
    event = events.RoundsDropped(last, own.require_draw().format.rounds, division=division)
    after = _having_cut(tournament).with_division(with_rounds(own, last))
    return with_consequences(tournament, after, now, event)


def in_format(division: Tournament, format_: Format) -> Tournament:
    """One field with other numbers in its format, less any pairings beyond its last round."""
    draw = division.require_draw()
    return replace(
        division, draw=replace(draw, format=format_, rounds=draw.rounds[: format_.rounds])
    ).rederived()


def _having_cut(tournament: Tournament) -> Tournament:
    return replace(tournament, progress=replace(tournament.progress, clock_has_cut=True))
