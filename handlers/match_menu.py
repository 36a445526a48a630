"""What a referee does to a match that is on a table, and the nudges that lead there."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency, about_match
from handlers.chat.routes import REFEREE, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.entry import Player
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.rules import calls
from tournament.state import Tournament
from views import actions
from views.actions import Action
from views.boards.desk import back_to_desk, on_table
from views.chat.reports import enter_proposal_key, proposal_words
from views.chat.results import player_keys, result_keys
from views.chat_reason import ChatReason
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs


class WhoIsAbsent(Action, code="who_is_absent"):
    match: Match


class CallAgain(Action, code="call_again"):
    match: Match


class PutBack(Action, code="put_back"):
    match: Match


class MoveWhere(Action, code="move_where"):
    match: Match


class Move(Action, code="move"):
    match: Match
    table: int


class Replay(Action, code="replay"):
    match: Match
    replays_so_far: int


class WhoIsSlow(Action, code="who_is_slow"):
    match: Match


class SlowPlay(Action, code="slow_play"):
    match: Match
    player: Player
    noted_so_far: int


def show_match(turn: Turn, tap: actions.ShowMatch) -> None:
    _show_match(turn, tap.match)


def _show_match(turn: Turn, match: Match, news: Markup | None = None) -> None:
    current = turn.tournament.find_match(match.id)
    if current is None or not current.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=match)
    turn.show(match_menu(turn.scene, current, news))


def call_again(turn: Turn, tap: CallAgain) -> None:
    turn.apply(calls.call_again(turn.tournament, tap.match, turn.now))
    turn.conclude(turn.scene.html("done-called-again", match=tap.match))


def put_back(turn: Turn, tap: PutBack) -> None:
    turn.apply(calls.put_back(turn.tournament, tap.match, turn.now))
    turn.conclude(turn.scene.html("done-put-back", match=tap.match))


def call_now(turn: Turn, tap: actions.CallNow) -> None:
    turn.apply(calls.bring_forward(turn.tournament, tap.match))
    scene, match = turn.scene, turn.tournament.find_match(tap.match.id)
    if match and match.call:
        turn.conclude(scene.html("done-called-now", match=match, table=match.table))
    else:
        paused = "yes" if turn.tournament.is_paused else "no"
        turn.conclude(scene.html("done-goes-first", match=tap.match, paused=paused))


def ask_where(turn: Turn, tap: MoveWhere) -> None:
    if not tap.match.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=tap.match)
    turn.show(move_where(turn.scene, tap.match))


def move(turn: Turn, tap: Move) -> None:
    turn.apply(calls.move(turn.tournament, tap.match, tap.table))
    turn.conclude(turn.scene.html("done-moved", match=tap.match, table=tap.table))


def replay(turn: Turn, tap: Replay) -> None:
    if tap.replays_so_far != tap.match.replays:  # a second tap would swap the first stroke back
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.apply(calls.replay(turn.tournament, tap.match, turn.now))
    _show_match(turn, tap.match, turn.scene.html("done-replay"))


def ask_who_is_slow(turn: Turn, tap: WhoIsSlow) -> None:
    turn.show(who_is_slow(turn.scene, tap.match))


def slow_play(turn: Turn, tap: SlowPlay) -> None:
    if tap.noted_so_far != len(tap.match.slow_play):  # a second tap would turn a warning into a penalty
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.apply(calls.note_slow_play(turn.tournament, tap.match, tap.player))
    _show_match(
        turn,
        tap.match,
        turn.scene.html("done-slow-play", player=tap.player, earlier=tap.match.slow_play.count(tap.player)),
    )


def ask_who_is_absent(turn: Turn, tap: WhoIsAbsent) -> None:
    turn.show(who_is_absent(turn.scene, tap.match))


def nudge_referees(event: events.StillMissing | events.Overlong, tournament: Tournament) -> Iterator[Notice]:
    key = "nudge-missing" if isinstance(event, events.StillMissing) else "nudge-overlong"
    nudge = partial(_nudge, key=key, match=event.match)
    yield Notice([Audience.REFEREES], nudge, Urgency.WARNING, about_match(tournament, event.match))


def _nudge(scene: Scene, key: str, match: Match) -> Screen:
    assert match.call
    minutes = (scene.now - match.call.at) // timedelta(minutes=1)
    open_match = scene.button_for("button-open-match", actions.ShowMatch(match))
    if match.proposal:
        enter = enter_proposal_key(scene, match, scene.label("button-enter"))
        return Screen(proposal_words(scene, "proposal-unconfirmed", match), [[enter, open_match]])
    if match.call.is_contested:
        return Screen(scene.html("nudge-contested", match=match, table=match.table), [[open_match]])
    return Screen(scene.html(key, match=match, table=match.table, minutes=minutes), [[open_match]])


def match_menu(scene: Scene, match: Match, news: str | None = None) -> Screen:
    slow = (
        scene.html("match-slow-count", player=player, count=count)
        for player in match.known_players
        if (count := match.slow_play.count(player))
    )
    text = paragraphs(
        news,
        lines(
            on_table(scene, match),
            scene.html("match-first-stroke", stage=scene.stage(match), player=match.players[0]),
            *slow,
        ),
        scene.html("match-hint"),
    )
    put_back = [] if scene.tournament.is_ending else [scene.button_for("button-put-back", PutBack(match))]
    keys = [
        [
            scene.button_for("button-no-show", WhoIsAbsent(match)),
            scene.button_for("button-call-again", CallAgain(match)),
        ],
        [*put_back, scene.button_for("button-move", MoveWhere(match))],
        [
            scene.button_for("button-replay", Replay(match, match.replays)),
            scene.button_for("button-slow-play", WhoIsSlow(match)),
        ],
    ]
    return Screen(text, [result_keys(scene, match), *keys, [back_to_desk(scene)]])


def who_is_absent(scene: Scene, match: Match) -> Screen:
    return Screen(
        scene.html("no-show-who"), [player_keys(scene, match, actions.Absent), _back_to(scene, match)]
    )


def who_is_slow(scene: Scene, match: Match) -> Screen:
    keys = player_keys(scene, match, partial(SlowPlay, noted_so_far=len(match.slow_play)))
    return Screen(scene.html("slow-play-who"), [keys, _back_to(scene, match)])


def move_where(scene: Scene, match: Match) -> Screen:
    free = scene.tournament.free_tables
    if not free:
        label = scene.label("button-close-table", table=match.table)
        close = scene.button(label, actions.SwitchTable(match.table or 0, False))
        return Screen(scene.html("move-no-table"), [[close], _back_to(scene, match)])
    keys = (scene.button(scene.label("table", table=table), Move(match, table)) for table in free)
    return Screen(scene.html("move-where", match=match), [*in_rows(keys, 4), _back_to(scene, match)])


def _back_to(scene: Scene, match: Match) -> list[Button]:
    return [scene.button_for("button-back", actions.ShowMatch(match))]


ROUTES = [
    button(actions.ShowMatch, REFEREE, show_match),
    button(WhoIsAbsent, REFEREE, ask_who_is_absent),
    button(CallAgain, REFEREE, call_again),
    button(PutBack, REFEREE, put_back),
    button(actions.CallNow, REFEREE, call_now),
    button(MoveWhere, REFEREE, ask_where),
    button(Move, REFEREE, move),
    button(Replay, REFEREE, replay),
    button(WhoIsSlow, REFEREE, ask_who_is_slow),
    button(SlowPlay, REFEREE, slow_play),
]
NOTICES = {events.StillMissing: nudge_referees, events.Overlong: nudge_referees}
