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

_CALLS: dict[type[events.MatchEvent], str] = {
    events.Called: "call",
    events.CalledAgain: "call-again",
    events.Moved: "call-moved",
    events.Replayed: "call-replay",
    events.Reseated: "call-reseated",
}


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
        text = saying("call-displaced", opponent=match.opponent_of(player), table=match.table)
        yield stop_playing([player], match, text)


def stop_put_back_match(event: events.PutBack, tournament: Tournament) -> Iterator[Notice]:
    for player in event.match.known_players:
        text = saying("call-put-back", opponent=event.match.opponent_of(player))
        yield replace(stop_playing([player], event.match, text), skips_actor=True)  # who stepped out knows


def call_aloud(tournament: Tournament, match: Match, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Screen:
        return Screen(scene.html("call-aloud", names=scene.names(players), table=match.table))

    return Notice([Audience.REFEREES], render, Urgency.CALL, about_match(tournament, match))


def stop_aloud(table: int, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Markup:
        return scene.html("stop-aloud", names=scene.names(players), table=table)

    return Notice([Audience.REFEREES], render, Urgency.CALL)


def nudge_referees(event: events.StillMissing | events.Overlong, tournament: Tournament) -> Iterator[Notice]:
    key = "nudge-missing" if isinstance(event, events.StillMissing) else "nudge-overlong"
    nudge = partial(_nudge, key=key, match=event.match)
    yield Notice([Audience.REFEREES], nudge, Urgency.WARNING, about_match(tournament, event.match))


def tell_paused(event: events.Paused, tournament: Tournament) -> Iterator[Notice]:
    warned = [player for match in tournament.up_next for player in match.known_players]
    yield Notice([Audience.GROUP_CHAT, Audience.REFEREES, *warned], saying("tables-paused"), skips_actor=True)


def tell_resumed(event: events.Resumed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT, Audience.REFEREES], saying("tables-resumed"), skips_actor=True)


def offer_tables(event: events.FriendliesOffered, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(event.players, _about_tables("friendlies-offered", event.tables), Urgency.QUIET)


def take_tables_back(event: events.FriendliesEnded, tournament: Tournament) -> Iterator[Notice]:
    busy = tournament.busy_players
    idle = [player for player in event.players if tournament.entries[player].is_active and player not in busy]
    yield Notice(idle, _about_tables("friendlies-ended", event.tables), Urgency.QUIET)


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
    events.StillMissing: nudge_referees,
    events.Overlong: nudge_referees,
    events.Paused: tell_paused,
    events.Resumed: tell_resumed,
    events.FriendliesOffered: offer_tables,
    events.FriendliesEnded: take_tables_back,
}
