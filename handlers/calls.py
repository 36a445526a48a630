"""Calls to a table, the warnings before them, and a player's answer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Notice, Urgency, about_match, saying, stop_playing
from handlers.chat.routes import ANYONE, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.entry import Player
from tournament.match import Match
from tournament.rules import calls
from tournament.state import Tournament
from views.actions import Action
from views.chat.ending import no_more_calls_note
from views.chat.reports import report_keys
from views.chat.status import at_table, player_buttons
from views.scene import Scene
from views.screen import Screen, lines

_CALLS: dict[type[events.MatchEvent], str] = {
    events.Called: "call",
    events.CalledAgain: "call-again",
    events.Moved: "call-moved",
    events.Replayed: "call-replay",
    events.Reseated: "call-reseated",
}


class OnMyWay(Action, code="on_my_way"):
    match: Match


def on_my_way(turn: Turn, tap: OnMyWay) -> None:
    turn.apply(calls.answer_call(turn.tournament, tap.match, turn.own_entry.number))
    turn.flash(turn.scene.html("on-my-way-noted"))


def call_players(event: events.MatchEvent, tournament: Tournament) -> Iterator[Notice]:
    match, key = event.match, _CALLS[type(event)]
    urgency = Urgency.NEWS if isinstance(event, events.Replayed | events.Reseated) else Urgency.CALL
    for player in match.known_players:
        call = partial(_call, key=key, match=match, player=player)
        yield Notice([player], call, urgency, about_match(tournament, match))


def warn_players(event: events.Warned, tournament: Tournament) -> Iterator[Notice]:
    for player in event.match.known_players:
        warning = saying("warning-next", opponent=event.match.opponent_of(player))
        yield Notice([player], warning, Urgency.WARNING, about_match(tournament, event.match))


def forewarn_player(event: events.Forewarned, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [event.player],
        partial(_forewarning, event=event),
        Urgency.WARNING,
        about_match(tournament, event.feeder),
    )


def stop_displaced_match(event: events.Displaced, tournament: Tournament) -> Iterator[Notice]:
    match = event.match
    for player in match.known_players:
        yield stop_playing([player], match, partial(_displaced, match=match, player=player))


def stop_put_back_match(event: events.PutBack, tournament: Tournament) -> Iterator[Notice]:
    for player in event.match.known_players:
        text = saying("call-put-back", opponent=event.match.opponent_of(player))
        yield replace(stop_playing([player], event.match, text), skips_actor=True)  # who stepped out knows


def _displaced(scene: Scene, match: Match, player: Player) -> Markup:
    text = scene.html("call-displaced", opponent=match.opponent_of(player), table=match.table)
    return lines(text, no_more_calls_note(scene))


def _forewarning(scene: Scene, event: events.Forewarned) -> Markup:
    stage, feeder = scene.stage(event.match), event.feeder
    if feeder.group:
        return scene.html("forewarning-group", stage=stage, group=feeder.group)
    takes = "loser" if event.meets_loser else "winner"
    return scene.html("forewarning", stage=stage, takes=takes, table=feeder.table, pair=scene.pair(feeder))


def _call(scene: Scene, key: str, match: Match, player: Player) -> Screen:
    on_my_way = scene.button_for("button-on-my-way", OnMyWay(match), style="primary")
    others = player_buttons(scene, scene.tournament.entries[player], call=match)
    return Screen(at_table(scene, key, match, player), [[on_my_way], report_keys(scene, match), others])


ROUTES = [button(OnMyWay, ANYONE, on_my_way)]
NOTICES = {
    events.Called: call_players,
    events.CalledAgain: call_players,
    events.Moved: call_players,
    events.Replayed: call_players,
    events.Reseated: call_players,
    events.Warned: warn_players,
    events.Forewarned: forewarn_player,
    events.Displaced: stop_displaced_match,
    events.PutBack: stop_put_back_match,
}
