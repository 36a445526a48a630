"""The playoff: its last rounds as a tree, and earlier ones, too large for a tree, as lists."""

from dataclasses import dataclass

from tournament.stages.playoff import Playoff
from views import tree
from views.foyer.names import Name, Names
from views.scene import Scene

_TREE_FROM = 8  # places in the round: the quarter-finals
_UNKNOWN = "…"


@dataclass(frozen=True, slots=True)
class Side:
    name: Name | None
    placeholder: str = ""
    has_won: bool = False
    is_out: bool = False


@dataclass(frozen=True, slots=True)
class Fixture:
    sides: list[Side]
    table: int | None  # while it is being played

    @property
    def is_blank(self) -> bool:
        return all(side.placeholder == _UNKNOWN for side in self.sides)


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    fixtures: list[Fixture | None]  # from the top; None is a bye


@dataclass(frozen=True, slots=True)
class Bracket:
    early: list[Round]  # before the tree, and still being played
    past: list[Round]  # before the tree, and over; the latest first
    tree: list[Round]  # none until it has a name or a seat to show
    bronze: Fixture | None


def bracket(scene: Scene, names: Names, playoff: Playoff) -> Bracket:
    rounds = tree.rounds_of(playoff)
    main = [round_ for round_ in rounds if not round_.is_for_third_place]
    # A list without a single name would only keep the projector from pages that have some.
    listed = [r for r in main if r.places > _TREE_FROM and any(f.match.known_players for f in r.fixtures)]
    last = [round_ for round_ in main if round_.places <= _TREE_FROM]
    has_news = any(side.player or side.seat for r in last for f in r.fixtures for side in f.sides)
    return Bracket(
        early=[_round(scene, names, round_) for round_ in listed if not round_.is_over],
        past=[_round(scene, names, round_) for round_ in reversed(listed) if round_.is_over],
        tree=[_round(scene, names, round_) for round_ in last if has_news],
        bronze=next((_fixture(scene, names, r.fixtures[0]) for r in rounds if r.is_for_third_place), None),
    )


def pairings(scene: Scene, names: Names) -> list[Round]:
    """Lists the unfinished matches of the current Swiss round, which belong to no tree."""
    left = [match for match in scene.tournament.matches() if match.swiss_round and not match.result]
    fixtures: list[Fixture | None] = [
        Fixture([Side(names[player]) for player in m.known_players], m.table if m.is_running else None)
        for m in left
    ]
    return [Round(scene.stage(left[0]), fixtures)] if left and not scene.tournament.is_over else []


def _round(scene: Scene, names: Names, round_: tree.Round) -> Round:
    at = {fixture.position: _fixture(scene, names, fixture) for fixture in round_.fixtures}
    return Round(scene.stage(round_.fixtures[0].match), [at.get(i) for i in range(round_.places // 2)])


def _fixture(scene: Scene, names: Names, fixture: tree.Fixture) -> Fixture:
    sides = [_side(scene, names, side) for side in fixture.sides]
    return Fixture(sides, fixture.match.table if fixture.match.is_running else None)


def _side(scene: Scene, names: Names, side: tree.Side) -> Side:
    if side.player:
        is_out = side.fate in (tree.SideState.LOST, tree.SideState.ABSENT)
        return Side(names[side.player], has_won=side.fate is tree.SideState.WON, is_out=is_out)
    if side.fate is tree.SideState.NOBODY:
        return Side(None, scene.label("foyer-nobody"))
    if side.seat:
        return Side(None, scene.label("foyer-seat", group=side.seat.group, place=side.seat.place))
    return Side(None, _UNKNOWN)
