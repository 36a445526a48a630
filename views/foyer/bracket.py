"""The playoff: its last rounds as a tree, and earlier ones, too large for a tree, as lists."""

from dataclasses import dataclass

from tournament.stages.playoff import Playoff
from views import tree
from views.foyer.names import Name, Names
from views.scene import Scene

_TREE_ROUNDS = 3  # in a knock-out, from the quarter-finals on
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
    is_blank: bool = False  # both sides wait for other matches


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    fixtures: list[Fixture | None]  # from the top; None is a bye


@dataclass(frozen=True, slots=True)
class Tree:
    title: str
    rounds: list[Round]
    bronze: Fixture | None


@dataclass(frozen=True, slots=True)
class Bracket:
    early: list[Round]  # before a tree, and still being played
    past: list[Round]  # before a tree, and over; the latest first
    trees: list[Tree]  # each once it has a name or a seat to show; those in play first


def bracket(scene: Scene, names: Names, playoff: Playoff) -> Bracket:
    trees = tree.trees_of(playoff)
    early = (round_ for each in trees for round_ in each.rounds[:-_TREE_ROUNDS])
    # A list without a single name would only keep the projector from pages that have some.
    listed = [round_ for round_ in early if any(fixture.match.known_players for fixture in round_.fixtures)]
    return Bracket(
        early=[_round(scene, names, round_) for round_ in listed if not round_.is_over],
        past=[_round(scene, names, round_) for round_ in reversed(listed) if round_.is_over],
        trees=[_tree(scene, names, each) for each in sorted(trees, key=_is_idle) if _has_news(each)],
    )


def _has_news(whole: tree.Tree) -> bool:
    fixtures = (fixture for round_ in whole.rounds[-_TREE_ROUNDS:] for fixture in round_.fixtures)
    return any(side.player or side.seat for fixture in fixtures for side in fixture.sides)


def _is_idle(whole: tree.Tree) -> bool:
    return not any(f.match.is_paired and f.match.is_open for round_ in whole.rounds for f in round_.fixtures)


def _tree(scene: Scene, names: Names, whole: tree.Tree) -> Tree:
    return Tree(
        scene.label("tree-title", part=whole.part),
        [_round(scene, names, round_) for round_ in whole.rounds[-_TREE_ROUNDS:]],
        _fixture(scene, names, whole.bronze.fixtures[0]) if whole.bronze else None,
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
    return Round(scene.stage(round_.fixtures[0].match), [at.get(i) for i in range(round_.positions)])


def _fixture(scene: Scene, names: Names, fixture: tree.Fixture) -> Fixture:
    sides = [_side(scene, names, side) for side in fixture.sides]
    is_blank = all(side.fate is tree.SideState.UNKNOWN and not side.seat for side in fixture.sides)
    return Fixture(sides, fixture.match.table if fixture.match.is_running else None, is_blank)


def _side(scene: Scene, names: Names, side: tree.Side) -> Side:
    if side.player:
        is_out = side.fate in (tree.SideState.LOST, tree.SideState.ABSENT)
        return Side(names[side.player], has_won=side.fate is tree.SideState.WON, is_out=is_out)
    if side.fate is tree.SideState.NOBODY:
        return Side(None, scene.label("foyer-nobody"))
    if side.seat:
        return Side(None, scene.label("foyer-seat", group=side.seat.group, place=side.seat.place))
    return Side(None, scene.label("tree-from", part=side.comes_from) if side.comes_from else _UNKNOWN)
