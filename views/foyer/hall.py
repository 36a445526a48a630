"""During play: who is at which table, and who is next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta

from scheduling.dispatcher import dispatch
from scheduling.pace import MINUTE
from tournament.match import Match
from tournament.rules.dropping import may_drop_queue
from tournament.rules.tables import start_play
from tournament.state import Tournament
from views.foyer.names import Name, Names
from views.scene import Scene

_JUST_CALLED = timedelta(minutes=1)
_FEW_TABLES = 4  # as many as a projector holds in its largest letters


@dataclass(frozen=True, slots=True)
class Pairing:
    stage: str
    players: list[Name]  # first stroke (7.3) first


@dataclass(frozen=True, slots=True)
class Table:
    number: int
    status: str
    pairing: Pairing | None = None
    is_calling: bool = False  # its players should be walking to it now


@dataclass(frozen=True, slots=True)
class Hall:
    tables: list[Table]
    up_next: list[Pairing]
    may_drop_queue: bool  # for lack of time
    is_paused: bool
    is_ending: bool  # with the running matches


def hall(scene: Scene, names: Names) -> Hall:
    tournament = scene.tournament
    return Hall(
        tables=[_table(scene, names, number) for number in _tables_to_show(tournament)],
        up_next=[_pairing(scene, names, match) for match in tournament.up_next],
        may_drop_queue=may_drop_queue(tournament),
        is_paused=tournament.is_paused,
        is_ending=tournament.is_ending,
    )


def first_calls(scene: Scene, names: Names) -> Hall:
    """Shows the tables as they will be at the start, so that players can go and stand by them."""
    first = hall(at_the_start(scene), names)
    tables = [replace(t, status="", is_calling=False) if t.pairing else t for t in first.tables]
    return replace(first, tables=tables, up_next=[])  # the countdown takes the queue's room


def at_the_start(scene: Scene) -> Scene:
    """Looks ahead from the draw to the moment when the first matches have been called."""
    start = max(scene.now, scene.tournament.settings.starts_at)
    return replace(
        scene, current=dispatch(start_play(scene.tournament).tournament, start).tournament, now=start
    )


def _tables_to_show(tournament: Tournament) -> Iterable[int]:
    """Picks all the tables, or only the busy ones if they are few, so that a final stands out."""
    if 0 < len(tournament.running) <= _FEW_TABLES < tournament.settings.tables:
        return sorted(tournament.running)
    return range(1, tournament.settings.tables + 1)


def _table(scene: Scene, names: Names, number: int) -> Table:
    match = scene.tournament.running.get(number)
    if match is None or match.call is None:
        is_closed = number in scene.tournament.progress.closed_tables
        return Table(number, scene.label("foyer-table-closed" if is_closed else "foyer-table-free"))
    pairing, elapsed = _pairing(scene, names, match), scene.now - match.call.at
    if match.call.missing_since:
        return Table(number, scene.label("foyer-called-again"), pairing, is_calling=True)
    if elapsed < _JUST_CALLED:
        return Table(number, scene.label("foyer-just-called"), pairing, is_calling=True)
    return Table(number, scene.label("foyer-playing-for", minutes=elapsed // MINUTE), pairing)


def _pairing(scene: Scene, names: Names, match: Match) -> Pairing:
    return Pairing(scene.stage(match), [names[player] for player in match.known_players])
