"""Calls, warnings, and what happens around the tables."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from tournament import events
from tournament.entry import Player
from tournament.match import Match
from tournament.state import Tournament
from views import actions
from views.chat.me import at_table, player_buttons
from views.notices.notice import Audience, Notice, Urgency, about_match, saying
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
        elif isinstance(event, events.Displaced):
            text = saying("call-displaced", opponent=opponent, table=match.table)
            yield Notice([player], text, Urgency.CALL)
        elif isinstance(event, events.PutBack):
            yield Notice([player], saying("call-put-back", opponent=opponent, table=match.table))


def call_aloud(tournament: Tournament, match: Match, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Screen:
        return Screen(scene.say("call-aloud", names=scene.names(players), table=match.table))

    return Notice([Audience.REFEREES], render, Urgency.CALL, about_match(tournament, match))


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


def _call(scene: Scene, key: str, match: Match, player: Player) -> Screen:
    on_my_way = scene.key("button-on-my-way", actions.OnMyWay(match), style="primary")
    others = player_buttons(scene, scene.tournament.entries[player])
    return Screen(at_table(scene, key, match, player), [[on_my_way], others])


def _nudge(scene: Scene, key: str, match: Match) -> Screen:
    assert match.call
    minutes = (scene.now - match.call.at) // timedelta(minutes=1)
    text = scene.say(key, match=match, table=match.table, minutes=minutes)
    return Screen(text, [[scene.key("button-open-match", actions.ShowMatch(match))]])
