"""Receipts, and what a result means for those whom it affects."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency, saying, stop_playing
from tournament import events
from tournament.entry import Player
from tournament.match import Match
from tournament.situation import reserves
from tournament.state import Tournament
from views.chat.ending import no_more_calls_note
from views.chat.receipts import is_third, meaning, receipt, what_follows
from views.formats import points_and_credit
from views.outcomes import result_words, tie_words
from views.scene import Scene
from views.screen import lines


def give_receipts(event: events.ResultEntered, tournament: Tournament) -> Iterator[Notice]:
    if event.match.report:  # the players' own results have receipts that can be disputed
        return
    for player in event.match.known_players:
        yield _receipt_for("receipt", event.match, player, Urgency.QUIET)


def tell_corrected(event: events.ResultCorrected, tournament: Tournament) -> Iterator[Notice]:
    for player in event.match.known_players:
        yield _receipt_for("receipt-corrected", event.match, player, Urgency.NEWS)


def _receipt_for(key: str, match: Match, player: Player, urgency: Urgency) -> Notice:
    """Tells a player their result. Staff who entered their own hear only what it means."""
    whole = partial(receipt, key=key, match=match, player=player)
    rest = partial(meaning, key=key, match=match, player=player)
    return Notice([player], whole, urgency, for_actor=rest)


def tell_walkover(event: events.WalkoverGiven, tournament: Tournament) -> Iterator[Notice]:
    if winner := event.match.winner:
        yield Notice([winner], partial(receipt, key="receipt-walkover", match=event.match, player=winner))


def tell_walkover_taken_back(event: events.WalkoverTakenBack, tournament: Tournament) -> Iterator[Notice]:
    here = tournament.still_here(event.match.known_players)
    yield Notice(here, saying("walkover-taken-back", match=event.match), Urgency.WARNING)


def tell_removed(event: events.ResultRemoved, tournament: Tournament) -> Iterator[Notice]:
    for player in event.match.known_players:
        yield Notice([player], partial(_removed, was=event.match, player=player))


def tell_voided(event: events.Voided, tournament: Tournament) -> Iterator[Notice]:
    match, here = event.match, tournament.still_here(event.match.known_players)
    if match.is_running:
        goes_on = "void-round" if match.swiss_round else "void-running"
        key = "match-dropped" if tournament.is_over else goes_on
        # Whoever waited for this match to be settled has just been withdrawn, but is still at the table.
        at_table = [p for p in match.known_players if p in here or tournament.entries[p].telegram_id]
        yield stop_playing(at_table, match, saying(key, match=match))
    elif not _was_announced(match):
        return  # `prospects.py` says what lies ahead instead
    elif not tournament.is_over:
        yield Notice(here, saying("void", match=match))
    elif match.result:  # once play is over, a pairing that never reached a table is no news
        yield Notice(here, saying("void-ended", match=match))


def _was_announced(match: Match) -> bool:
    """Whether some message has named this pair to its players."""
    was_named = match.result or match.was_called or match.was_warned or match.swiss_round
    return bool(was_named) and None not in match.players


def tell_points(event: events.PointsChanged, tournament: Tournament) -> Iterator[Notice]:
    for player in tournament.still_here(event.players):
        yield Notice([player], partial(_points, player=player))


def tell_group_reopened(event: events.GroupReopened, tournament: Tournament) -> Iterator[Notice]:
    members = _who_play_on(tournament, tournament.groups[event.group].members)
    yield Notice(members, saying("group-reopened", group=event.group))


def tell_deciders_needed(event: events.DecidersNeeded, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(_who_play_on(tournament, event.players), saying("deciders-needed", group=event.group))


def tell_group_decided(event: events.GroupDecided, tournament: Tournament) -> Iterator[Notice]:
    unseated = [old for old, _ in event.replacements]
    for player in _who_play_on(tournament, event.affected):
        urgency = Urgency.WARNING if player in unseated else Urgency.NEWS
        yield Notice([player], partial(_group_decided, name=event.group, player=player), urgency)
    for old, new in () if tournament.is_over else event.replacements:
        yield Notice([Audience.REFEREES], partial(_seat_passed_on, old=old, new=new))


def _seat_passed_on(scene: Scene, old: Player, new: Player) -> Markup:
    is_guest = scene.tournament.entries[new].telegram_id is None
    return lines(
        scene.html("seat-passed-on", player=new, old=scene.name(old)),
        scene.html("seat-tell-aloud", player=new) if is_guest else None,
        no_more_calls_note(scene),
    )


def _who_play_on(tournament: Tournament, players: tuple[Player, ...]) -> list[Player]:
    """Returns those who are still here. After an early end nobody is: the closing message is enough."""
    return [] if tournament.progress.ended_early else tournament.still_here(players)


def _removed(scene: Scene, was: Match, player: Player) -> Markup:
    """Says that a result is gone. If a player has left since, a walkover has taken its place at once."""
    result, match = result_words(scene, was), scene.tournament.find_match(was.id)
    if not (match and match.result):
        return scene.html("receipt-removed", result=result)
    return lines(
        scene.html("receipt-replaced", result=result), receipt(scene, "receipt-walkover", match, player)
    )


def _points(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    assert group
    return scene.html("points-now", total=points_and_credit(group.standing_of(player)))


def _group_decided(scene: Scene, name: str, player: Player) -> Markup:
    group = scene.tournament.groups[name]
    standing = group.standing_of(player)
    return lines(
        scene.html("group-decided", group=name, place=standing.place, points=points_and_credit(standing)),
        tie_words(scene, standing.decided_by),
        _after_the_group(scene, player),
    )


def _after_the_group(scene: Scene, player: Player) -> Markup | None:
    """Says what lies ahead. After a correction or a walkover, that may be a later round, or nothing."""
    tournament = scene.tournament
    if playoff := [match for match in tournament.matches_of(player) if match.round]:
        following = next((match for match in playoff if not match.result), None)
        return what_follows(scene, "group-through", following) if following else None
    third = scene.html("group-third") if is_third(scene, player) else None
    if player not in reserves(tournament):
        played = sum(match.was_played for match in tournament.matches_of(player))
        return third or scene.html("group-out", played=played)
    return lines(third, scene.html("end-awaited" if tournament.is_ending else "reserve"))


NOTICES = {
    events.ResultEntered: give_receipts,
    events.ResultCorrected: tell_corrected,
    events.WalkoverGiven: tell_walkover,
    events.WalkoverTakenBack: tell_walkover_taken_back,
    events.ResultRemoved: tell_removed,
    events.Voided: tell_voided,
    events.PointsChanged: tell_points,
    events.GroupReopened: tell_group_reopened,
    events.DecidersNeeded: tell_deciders_needed,
    events.GroupDecided: tell_group_decided,
}
