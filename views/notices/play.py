"""Calls, warnings, and what happens around the tables."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

from markupsafe import Markup

from tournament import events
from tournament.entry import Player
from tournament.match import Match, MatchKind
from tournament.state import Tournament
from views import actions
from views.chat.me import at_table, player_buttons
from views.chat.reports import i_lost_keys
from views.notices.notice import Audience, Notice, Render, Urgency, about_match, saying, stop_playing
from views.scene import Scene
from views.screen import Screen

_CALLS = {
    events.Called: "call",
    events.CalledAgain: "call-again",
    events.Moved: "call-moved",
    events.Replayed: "call-replay",
    events.Reseated: "call-reseated",
}


def call_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    if not isinstance(event, events.MatchEvent):
        return
    match, subject = event.match, about_match(tournament, event.match)
    for player in match.known_players:
        opponent = match.opponent_of(player)
        if key := _CALLS.get(type(event)):
            urgency = Urgency.NEWS if isinstance(event, events.Replayed | events.Reseated) else Urgency.CALL
            yield Notice([player], partial(_call, key=key, match=match, player=player), urgency, subject)
        elif isinstance(event, events.Warned):
            yield Notice([player], saying("warning-next", opponent=opponent), Urgency.WARNING, subject)
        elif isinstance(event, events.Forewarned):
            render = partial(_forewarning, event=event)
            yield Notice([player], render, Urgency.WARNING, about_match(tournament, event.feeder))
        elif isinstance(event, events.Displaced):
            text = saying("call-displaced", opponent=opponent, table=match.table)
            yield stop_playing([player], match, text)
        elif isinstance(event, events.PutBack):
            notice = stop_playing([player], match, saying("call-put-back", opponent=opponent))
            yield replace(notice, skips_actor=True)  # who stepped out needs no telling to stop


def call_aloud(tournament: Tournament, match: Match, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Screen:
        return Screen(scene.html("call-aloud", names=scene.names(players), table=match.table))

    return Notice([Audience.REFEREES], render, Urgency.CALL, about_match(tournament, match))


def stop_aloud(table: int, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Markup:
        return scene.html("stop-aloud", names=scene.names(players), table=table)

    return Notice([Audience.REFEREES], render, Urgency.CALL)


def floor_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    match event:
        case events.StillMissing(match=match) | events.Overlong(match=match):
            key = "nudge-missing" if isinstance(event, events.StillMissing) else "nudge-overlong"
            render = partial(_nudge, key=key, match=match)
            yield Notice([Audience.REFEREES], render, Urgency.WARNING, about_match(tournament, match))
        case events.Paused() | events.Resumed():
            key = "tables-paused" if isinstance(event, events.Paused) else "tables-resumed"
            warned = [player for match in tournament.up_next for player in match.known_players]
            to = [Audience.GROUP_CHAT, Audience.REFEREES, *(warned if tournament.is_paused else ())]
            yield Notice(to, saying(key), skips_actor=True)
        case events.FriendliesOffered(players=players, tables=tables):
            yield Notice(players, _about_tables("friendlies-offered", tables), Urgency.QUIET)
        case events.FriendliesEnded(players=players, tables=tables):
            busy = tournament.busy_players
            idle = [p for p in players if tournament.entries[p].is_active and p not in busy]
            yield Notice(idle, _about_tables("friendlies-ended", tables), Urgency.QUIET)


def _about_tables(key: str, tables: tuple[int, ...]) -> Render:
    return saying(key, tables=", ".join(map(str, tables)), count=len(tables))


def _forewarning(scene: Scene, event: events.Forewarned) -> Markup:
    stage, feeder = scene.stage(event.match), event.feeder
    if feeder.group:
        return scene.html("forewarning-group", stage=stage, group=feeder.group)
    takes = "loser" if event.match.stage is MatchKind.BRONZE else "winner"
    return scene.html("forewarning", stage=stage, takes=takes, table=feeder.table, pair=scene.pair(feeder))


def _call(scene: Scene, key: str, match: Match, player: Player) -> Screen:
    on_my_way = scene.button_for("button-on-my-way", actions.OnMyWay(match), style="primary")
    others = player_buttons(scene, scene.tournament.entries[player])
    return Screen(at_table(scene, key, match, player), [[on_my_way, *i_lost_keys(scene, match)], others])


def _nudge(scene: Scene, key: str, match: Match) -> Screen:
    assert match.call
    minutes = (scene.now - match.call.at) // timedelta(minutes=1)
    text = scene.html(key, match=match, table=match.table, minutes=minutes)
    return Screen(text, [[scene.button_for("button-open-match", actions.ShowMatch(match))]])
