"""/log: who did what, and when."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import datetime
from functools import partial

from handlers.chat.routes import REFEREE, bare, button, command
from handlers.chat.turn import Turn
from storage.log import LogLine, load_log
from tournament import events
from tournament.entry import Player
from tournament.events import Event
from tournament.match import PersonId
from tournament.rules.organising import changed_keys
from views import actions
from views.boards.desk import back_to_desk
from views.cuts import shortened_words
from views.outcomes import result_words
from views.scene import Scene
from views.screen import Screen, lines

PAGE = 15
ROUTINE: tuple[type[Event], ...] = (
    events.Warned,
    events.Forewarned,
    events.FriendliesOffered,
    events.FriendliesEnded,
    events.Called,
    events.OnTheWay,
    events.StillMissing,
    events.Overlong,
    events.ResultAwaited,
    events.LastCallDue,
    events.ReminderDue,
    events.MissingNudged,
    events.DrawPreviewed,
    events.OverrunForeseen,
    events.OverrunOver,
    events.PointsChanged,
    events.PlacesChanged,
    events.PlayoffBegan,
    events.FinalBegan,
    events.TurnoutTooHigh,
    events.LeftEarly,
    events.PairingOutdated,
)
"""Stored like the rest, but not shown: they would bury what people did."""

Line = tuple[datetime, PersonId | None, Event]


def show_latest(turn: Turn) -> None:
    show_log(turn, actions.ShowLog())


def show_log(turn: Turn, tap: actions.ShowLog) -> None:
    query = partial(load_log, tournament_id=turn.tournament.id, hide=ROUTINE, skip=tap.start, limit=PAGE + 1)
    turn.after_reading(query, partial(_show_lines, turn, tap.start))


def _show_lines(turn: Turn, start: int, found: list[LogLine]) -> None:
    players = {entry.telegram_id: entry.number for entry in turn.tournament.entries.values()}
    playing = {
        person.id: players.get(person.telegram_id) for person in turn.transaction.snapshot.people.values()
    }
    lines = [(line.at, line.actor, line.event) for line in found]
    turn.show(log_page(turn.scene, lines, start, playing.get))


def log_page(
    scene: Scene, found: Sequence[Line], start: int, player_of: Callable[[PersonId], Player | None]
) -> Screen:
    """Shows one page. `found` is newest first, with one line more than a page if there are older ones."""
    rows = []
    for at, actor, event in found[:PAGE]:
        is_own = (
            isinstance(event, events.MatchEvent)
            and not _is_said_as_player(event)
            and actor
            and player_of(actor) in event.match.known_players
        )
        who = scene.signer(actor) + (f" ({scene.label('log-own-match')})" if is_own else "")
        rows.append(scene.html("log-line", when=at, who=who, what=event_words(scene, event)))
    older = [scene.button_for("button-older", actions.ShowLog(start + PAGE))] if len(found) > PAGE else []
    newer = [scene.button_for("button-newer", actions.ShowLog(max(0, start - PAGE)))] if start else []
    return Screen(lines(scene.html("log-title"), *rows), [[*newer, *older], [back_to_desk(scene)]])


def event_words(scene: Scene, event: Event) -> str:
    if isinstance(event, events.DivisionEvent):
        own = scene.division(event.division)
    elif isinstance(event, events.JoinedGroup):
        own = scene.division_of(scene.tournament.after_merges(event.player))
    else:
        own = scene
    return own.titled(_words(own, event))


def _words(scene: Scene, event: Event) -> str:
    values: dict[str, object] = {field.name: getattr(event, field.name) for field in fields(event)}
    if isinstance(event, events.PlayerEvent):
        values["player"] = scene.tournament.after_merges(event.player)
    match event:
        case events.ResultEntered(match=match) if match.result and match.report:
            key = "log-result-confirmed" if match.result.proposed_by else "log-loss-reported"
            return scene.label(key, result=result_words(scene, match))
        case events.ResultProposed(match=match) | events.ProposalDeclined(match=match) if match.proposal:
            values["result"] = result_words(scene, match, match.proposal.outcome)
        case events.MatchEvent(match=match):
            values |= {
                "table": match.table or 0,
                "result": result_words(scene, match) if match.result else "",
            }
        case events.SettingsChanged(old=old, new=new):
            values["settings"] = ", ".join(scene.label(f"setting-{key}") for key in changed_keys(old, new))
        case events.RoleChanged(person=person):
            values["person"] = scene.signer(person)
        case events.Shortened():
            values["cut"] = shortened_words(scene, event)
        case events.ApartRuled(plays_apart=plays_apart):
            values["plays_apart"] = "yes" if plays_apart else "no"
        case events.Drawn(reason=reason):
            values["reason"] = f" ({reason})" if reason else ""
    return scene.label(f"log-{type(event).__name__}", **values)


def _is_said_as_player(event: events.MatchEvent) -> bool:
    """Tells a player's word from a ruling, since only a referee's ruling on their own match is marked."""
    is_report = isinstance(event, events.ResultEntered) and event.match.report is not None
    return is_report or isinstance(
        event, events.ResultDisputed | events.ResultProposed | events.ProposalDeclined
    )


ROUTES = [command("log", REFEREE, bare(show_latest)), button(actions.ShowLog, REFEREE, show_log)]
