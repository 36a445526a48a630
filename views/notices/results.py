"""Receipts, and what a result means for those whom it affects."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from tournament import events
from tournament.entry import Player
from tournament.match import Match, MatchKind
from tournament.ranking import Place
from tournament.state import Tournament
from views.formats import points_and_credit
from views.notices.notice import Notice, Urgency, saying, stop_playing
from views.outcomes import outcome_words, result_words, tie_words
from views.scene import Scene
from views.screen import lines


def result_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:

    match event:
        case events.ResultEntered(match=match) | events.ResultCorrected(match=match):
            is_correction = isinstance(event, events.ResultCorrected)
            key, urgency = (
                ("receipt-corrected", Urgency.NEWS) if is_correction else ("receipt", Urgency.QUIET)
            )
            for player in match.known_players:
                yield Notice([player], partial(_receipt, key=key, match=match, player=player), urgency)
        case events.WalkoverGiven(match=match) if match.winner:
            yield Notice(
                [match.winner], partial(_receipt, key="receipt-walkover", match=match, player=match.winner)
            )
        case events.WalkoverTakenBack(match=match):
            yield Notice(
                _still_here(tournament, match.known_players),
                saying("walkover-taken-back", match=match),
                Urgency.WARNING,
            )
        case events.ResultRemoved(match=match):
            yield Notice(
                match.known_players, lambda s: s.html("receipt-removed", result=result_words(s, match))
            )
        case events.Voided(match=match) if tournament.progress.ended_early:
            if match.result:  # the others were dropped already
                yield Notice(_still_here(tournament, match.known_players), saying("void-ended", match=match))
        case events.Voided(match=match) if match.is_running:
            text = saying("void-round" if match.swiss_round else "void-running", match=match)
            yield stop_playing(_still_here(tournament, match.known_players), match, text)
        case events.Voided(match=match):
            yield Notice(_still_here(tournament, match.known_players), saying("void", match=match))


def table_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    match event:
        case events.PointsChanged(players=players):
            for player in _still_here(tournament, players):
                yield Notice([player], partial(_points, player=player))
        case _ if tournament.progress.ended_early:
            pass  # nobody plays on, and the closing message gives the places
        case events.GroupReopened(group=group):
            yield Notice(
                _still_here(tournament, tournament.groups[group].members),
                saying("group-reopened", group=group),
            )
        case events.DecidersNeeded(group=group, players=players):
            yield Notice(_still_here(tournament, players), saying("deciders-needed", group=group))
        case events.GroupDecided(group=group, affected=players):
            for player in _still_here(tournament, players):
                yield Notice([player], partial(_group_decided, name=group, player=player))


def _still_here(tournament: Tournament, players: tuple[Player, ...]) -> list[Player]:
    return [player for player in players if tournament.entries[player].is_active]


def _receipt(scene: Scene, key: str, match: Match, player: Player) -> Markup:
    assert match.result
    heading = scene.html(key, stage=scene.stage(match), result=outcome_words(scene, match))
    if key == "receipt" and match.stage is MatchKind.FINAL and match.was_played and match.winner == player:
        return scene.html("receipt-final-won", opponent=match.opponent_of(player))
    if match.stage is not MatchKind.DECIDER and match.group:
        total = points_and_credit(scene.tournament.groups[match.group].standing_of(player))
        return lines(
            heading,
            scene.html(
                "receipt-points",
                points=scene.tournament.settings.points.points(player, match.result.outcome),
                total=total,
            ),
        )
    if match.stage is not MatchKind.PLAYOFF or scene.tournament.progress.ended_early:
        return heading
    later = [m for m in scene.tournament.matches_of(player) if 0 < m.round < match.round]
    if not later:
        return lines(heading, scene.html("group-third" if _is_third(scene, player) else "receipt-out"))
    return lines(
        heading, None if later[0].result else scene.html("receipt-next-stage", stage=scene.stage(later[0]))
    )


def _points(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    assert group
    return scene.html("points-now", total=points_and_credit(group.standing_of(player)))


def _is_third(scene: Scene, player: Player) -> bool:
    tournament = scene.tournament
    return tournament.places.get(player) == Place(3, 3) and not tournament.jury.bar_to_medal(player)


def _group_decided(scene: Scene, name: str, player: Player) -> Markup:
    group = scene.tournament.groups[name]
    standing = group.standing_of(player)
    following = next((match for match in scene.tournament.matches_of(player) if match.round), None)
    if following:
        outlook = scene.html("group-through", stage=scene.stage(following))
    else:
        outlook = scene.html("group-third" if _is_third(scene, player) else "group-out")
    return lines(
        scene.html("group-decided", group=name, place=standing.place, points=points_and_credit(standing)),
        tie_words(scene, standing.decided_by),
        outlook,
    )
