"""The playoff: its last rounds as a tree, and earlier ones, which no screen could hold so, as lists."""

from dataclasses import dataclass

from tournament.match import Match, MatchKind
from tournament.stages.bracket import Seat, Slot, Source
from tournament.stages.playoff import Playoff
from views.foyer.names import Name, Names
from views.scene import Scene

_TREE_FROM = 8  # places in the round: the quarter-finals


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


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    fixtures: list[Fixture | None]  # from the top; None is a bye


@dataclass(frozen=True, slots=True)
class Bracket:
    early: list[Round]  # before the tree, and still being played
    past: list[Round]  # before the tree, and over; the latest first
    tree: list[Round]
    bronze: Fixture | None


def bracket(scene: Scene, names: Names) -> Bracket:
    playoff = scene.tournament.playoff
    assert playoff
    rounds: dict[int, Round] = {}
    bronze = None
    for slot in playoff.bracket.slots:
        fixture = _fixture(scene, names, playoff, slot)
        if slot.stage is MatchKind.BRONZE:
            bronze = fixture
            continue
        if slot.round not in rounds:
            rounds[slot.round] = Round(scene.stage(playoff.matches[slot.id]), [None] * (slot.round // 2))
        rounds[slot.round].fixtures[slot.position] = fixture
    # A list without a single name would only keep the projector from pages that have some.
    reached = {match.round for match in playoff.matches.values() if match.known_players}
    unfinished = {match.round for match in playoff.matches.values() if match.result is None}
    listed = [places for places in rounds if places > _TREE_FROM and places in reached]
    return Bracket(
        early=[rounds[places] for places in listed if places in unfinished],
        past=[rounds[places] for places in reversed(listed) if places not in unfinished],
        tree=[rounds[places] for places in rounds if places <= _TREE_FROM],
        bronze=bronze,
    )


def _fixture(scene: Scene, names: Names, playoff: Playoff, slot: Slot) -> Fixture:
    match = playoff.matches[slot.id]
    sides = [_side(scene, names, playoff, match, source) for source in slot.sources]
    return Fixture(sides, match.table if match.is_running else None)


def _side(scene: Scene, names: Names, playoff: Playoff, match: Match, source: Source) -> Side:
    if player := playoff.known.get(source):
        has_won = player == match.winner
        return Side(names[player], has_won=has_won, is_out=match.result is not None and not has_won)
    if source in playoff.known:
        return Side(None, scene.label("foyer-nobody"))
    if isinstance(source, Seat):
        return Side(None, scene.label("foyer-seat", group=source.group, place=source.place))
    return Side(None, "…")
