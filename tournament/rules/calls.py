"""A match from its call to its result: what referees and players can do in between."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from tournament import events
from tournament.change import Change
from tournament.entry import Player
from tournament.match import Call, Match, MatchKind
from tournament.progress import Phase
from tournament.refusal import Reason, Refusal
from tournament.state import Tournament

PUT_BACK_FOR = timedelta(minutes=3)
STEP_OUT_FOR = timedelta(minutes=10)


def call(tournament: Tournament, match: Match, table: int, now: datetime) -> Change:
    called = replace(match, call=Call(table, now), was_called=True, goes_first=False, held_until=None)
    own, announced = tournament.division(match.division), tournament.progress.playoffs_announced
    news: list[events.Event] = []
    if match.round and own.groups and match.division not in announced:
        progress = replace(tournament.progress, playoffs_announced=(*announced, match.division))
        tournament = replace(tournament, progress=progress)
        news = [] if own.sections[-1].has_begun else [events.PlayoffBegan(division=match.division)]
    if match.stage is MatchKind.FINAL and not match.was_called:
        news = [events.FinalBegan(called)]
    return Change(tournament.with_match(called), (events.Called(called), *news))


def warn(tournament: Tournament, match: Match) -> Change:
    """Tells both players that they are next, but only once for each match, however the queue changes."""
    if match.was_warned:
        return Change(tournament)
    warned = replace(match, was_warned=True)
    return Change(tournament.with_match(warned), (events.Warned(warned),))


def call_again(tournament: Tournament, match: Match, now: datetime) -> Change:
    again = replace(match, call=replace(_call_of(tournament, match), missing_since=now, on_the_way=()))
    return Change(tournament.with_match(again), (events.CalledAgain(again),))


def put_back(tournament: Tournament, match: Match, now: datetime) -> Change:
    """Frees the table. The match waits a little, and so do its players' other matches where others can go."""
    _call_of(tournament, match)
    tournament.refuse_if_ending()
    until = now + PUT_BACK_FOR
    entries = [tournament.entries[player] for player in match.known_players]
    resting = [replace(entry, away_until=max(until, entry.away_until or until)) for entry in entries]
    held = replace(match, call=None, held_until=until)
    return Change(tournament.with_entries(*resting).with_match(held), (events.PutBack(match),))


def bring_forward(tournament: Tournament, match: Match) -> Change:
    """Puts a held match at the head of the queue, because its players are here after all."""
    tournament.refuse_if_over()
    tournament.refuse_if_ending()
    if match.result:
        raise Refusal(Reason.ALREADY_PLAYED, match=match)
    if match.is_dropped:
        raise Refusal(Reason.MATCH_DROPPED, match=match)
    if match.call:
        raise Refusal(Reason.ALREADY_CALLED, match=match, table=match.table)
    entries = [tournament.entries[player] for player in match.known_players]
    first = replace(match, goes_first=True, held_until=None)
    if first == match and not any(entry.away_until for entry in entries):
        return Change(tournament)
    here = tournament.with_entries(*(replace(entry, away_until=None) for entry in entries))
    return Change(here.with_match(first), (events.BroughtForward(first),))


def move(tournament: Tournament, match: Match, table: int) -> Change:
    current = _call_of(tournament, match)
    if table not in tournament.free_tables:
        raise Refusal(Reason.TABLE_BUSY, table=table)
    moved = replace(match, call=replace(current, table=table))
    return Change(tournament.with_match(moved), (events.Moved(moved),))


def reseat(tournament: Tournament, match: Match, seat: Call) -> Change:
    """Puts a match back where it is still being played. Those in its way go first in the queue."""
    tournament.refuse_if_over()
    if match.result:
        raise Refusal(Reason.ALREADY_PLAYED, match=match)
    if seat.table not in tournament.open_tables:
        raise Refusal(Reason.TABLE_ALREADY_CLOSED, table=seat.table)
    displaced = in_the_way(tournament, match, seat.table)
    for other in displaced:
        tournament = tournament.with_match(replace(other, call=None, goes_first=True))
    seated = replace(match, call=seat, was_called=True, goes_first=False, held_until=None)
    return Change(tournament.with_match(seated), (*map(events.Displaced, displaced), events.Reseated(seated)))


def in_the_way(tournament: Tournament, match: Match, table: int) -> list[Match]:
    """The other matches that have this table, or one of these players."""
    others = (other for other in tournament.running.values() if other.id != match.id)
    return [other for other in others if other.table == table or set(other.players) & set(match.players)]


def replay(tournament: Tournament, match: Match, now: datetime) -> Change:
    """Restarts the set with sides and first stroke swapped: both cleared in their first series (7.21)."""
    restarted = Call(_call_of(tournament, match).table, now)
    swapped = (match.players[1], match.players[0])
    again = replace(match, players=swapped, replays=match.replays + 1, call=restarted)
    return Change(tournament.with_match(again), (events.Replayed(again),))


def note_slow_play(tournament: Tournament, match: Match, player: Player) -> Change:
    """Notes slow play (7.22): first a warning, then each time the stroke and a penalty disc."""
    _call_of(tournament, match)
    if player not in match.players:
        raise Refusal(Reason.MATCH_CHANGED)
    noted = replace(match, slow_play=(*match.slow_play, player))
    return Change(tournament.with_match(noted), (events.SlowPlayNoted(noted, player),))


def answer_call(tournament: Tournament, match: Match, player: Player) -> Change:
    current = _call_of(tournament, match)
    if player not in match.players:
        raise Refusal(Reason.MATCH_CHANGED)
    if player in current.on_the_way:
        return Change(tournament)
    answered = replace(match, call=replace(current, on_the_way=(*current.on_the_way, player)))
    return Change(
        back_from_breaks(tournament, [player]).with_match(answered), (events.OnTheWay(answered, player),)
    )


def step_out(tournament: Tournament, player: Player, now: datetime) -> Change:
    """Gives a player a break: once an evening, and only while other matches can fill the tables."""
    tournament.refuse_if_over()
    entry = tournament.entry(player)
    if not entry.is_active or not tournament.is_drawn(player):
        raise Refusal(Reason.NOT_TAKING_PART, player=player)
    if tournament.phase is not Phase.PLAYING:
        raise Refusal(Reason.BREAK_BEFORE_PLAY)
    if entry.has_stepped_out:
        raise Refusal(Reason.STEPPED_OUT_BEFORE)
    until = now + STEP_OUT_FOR
    away = tournament.with_entries(replace(entry, away_until=until, has_stepped_out=True))
    stepped_out = events.SteppedOut(player, until)
    match = tournament.running_match_of(player)
    if match is None:
        for queued in (other for other in tournament.up_next if player in other.players):
            away = away.with_match(replace(queued, was_warned=False))  # so that its turn is announced again
        return Change(away, (stepped_out,))
    if match.is_under_way(now):
        raise Refusal(Reason.MATCH_UNDER_WAY)
    freed = away.with_match(replace(match, call=None, was_warned=False))
    busy = freed.busy_players
    if not any(is_callable(m, busy, now) and not has_player_away(freed, m, now) for m in freed.waiting):
        raise Refusal(Reason.NEEDED_AT_TABLE)
    return Change(freed, (stepped_out, events.PutBack(match)))


def come_back(tournament: Tournament, player: Player, now: datetime) -> Change:
    tournament.refuse_if_over()
    if not is_on_break(tournament, player, now):
        raise Refusal(Reason.NOT_ON_BREAK)
    back = replace(tournament.entries[player], away_until=None)
    return Change(tournament.with_entries(back), (events.CameBack(player),))


def back_from_breaks(tournament: Tournament, players: Iterable[Player]) -> Tournament:
    """Ends any break of these players, who have shown that they are here."""
    away = [entry for player in players if (entry := tournament.entries[player]).away_until]
    return (
        tournament.with_entries(*(replace(entry, away_until=None) for entry in away)) if away else tournament
    )


def is_on_break(tournament: Tournament, player: Player, now: datetime) -> bool:
    """Whether the player is away by their own wish, and not just because their match was put back."""
    entry = tournament.entries[player]
    return (
        entry.is_active
        and entry.has_stepped_out
        and entry.is_away(now)
        and all(match.held_until != entry.away_until for match in tournament.matches_of(player))
    )


def is_callable(match: Match, busy: set[Player], now: datetime) -> bool:
    return busy.isdisjoint(match.players) and not is_held(match, now)


def is_held(match: Match, now: datetime) -> bool:
    """Whether the match was put back just now."""
    return match.held_until is not None and now < match.held_until


def has_player_away(tournament: Tournament, match: Match, now: datetime) -> bool:
    return any(tournament.entries[player].is_away(now) for player in match.known_players)


def _call_of(tournament: Tournament, match: Match) -> Call:
    tournament.refuse_if_cancelled()
    if match.call is None or match.result:
        raise Refusal(Reason.NOT_RUNNING, match=match)
    return match.call
