"""The playoff as a tree, for the picture in chat and for the protocol."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tournament.stages.playoff import Playoff
from views.documents.event import event_of
from views.documents.typesetting import typeset
from views.scene import Scene
from views.tree import Fixture, Round, Side, SideState, rounds_of

MOST_PLACES = 64  # any more, and names blur once Telegram has scaled the picture down
_NAME_LENGTH = 40


@dataclass(frozen=True, slots=True)
class Line:
    seat: str | None
    name: str
    fate: SideState


@dataclass(frozen=True, slots=True)
class Card:
    position: int  # from the top of its round
    sides: tuple[Line, ...]
    table: str | None = None  # while the match is being played


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    cards: list[Card]


@dataclass(frozen=True, slots=True)
class Tree:
    rounds: list[Column]  # the final is last
    bronze: Column | None
    notes: list[str]


def bracket_png(scene: Scene) -> bytes:
    tournament = scene.tournament
    podium = [
        {
            "place": place,
            "name": scene.name(player, _NAME_LENGTH),
            "faculty": tournament.entries[player].faculty,
        }
        for place, player in enumerate(tournament.podium or (), start=1)
        if player is not None
    ]
    data = {
        "title": scene.label("doc-playoff"),
        "event": event_of(scene),
        "podium": podium,
        "tree": tree_of(scene, tournament.require_playoff()),
    }
    return typeset("bracket", scene, data, "png")


def tree_of(scene: Scene, playoff: Playoff) -> Tree:
    rounds = rounds_of(playoff)
    # The widest round that can be read is shown only while it is still being played.
    shown = [r for r in rounds if r.places < MOST_PLACES or (r.places == MOST_PLACES and not r.is_over)]
    main = [round_ for round_ in shown if not round_.is_for_third_place]
    bronze = next((_column(scene, round_) for round_ in shown if round_.is_for_third_place), None)
    tree = Tree([_column(scene, round_) for round_ in main], bronze, [])
    if len(shown) < len(rounds):
        tree.notes.append(scene.label("doc-bracket-cut", places=shown[0].places))
    elif len(main) > 1:
        tree.rounds[0].cards.extend(_byes(scene, main[1]))
    if any(match.result and match.result.outcome.absent for match in playoff.matches):
        tree.notes.append(scene.label("doc-bracket-struck"))
    if scene.tournament.groups:
        tree.notes.append(scene.label("doc-bracket-seats"))
    return tree


def _column(scene: Scene, round_: Round) -> Column:
    return Column(scene.stage(round_.fixtures[0].match), [_card(scene, f) for f in round_.fixtures])


def _card(scene: Scene, fixture: Fixture) -> Card:
    match = fixture.match
    table = scene.label("doc-bracket-table", table=match.table) if match.is_running else None
    return Card(fixture.position, tuple(_line(scene, side) for side in fixture.sides), table)


def _byes(scene: Scene, second_round: Round) -> Iterator[Card]:
    """A bye has no match of its own: its seat feeds the second round directly."""
    nobody = Line(None, scene.label("doc-bracket-bye"), SideState.NOBODY)
    for fixture in second_round.fixtures:
        for index, side in enumerate(fixture.sides):
            if side.seat:
                before_play = replace(side, fate=SideState.PLAYS) if side.player else side
                yield Card(2 * fixture.position + index, (_line(scene, before_play), nobody))


def _line(scene: Scene, side: Side) -> Line:
    seat = f"{side.seat.group}{side.seat.place}" if side.seat and side.seat.group else None
    if side.fate is SideState.UNKNOWN:
        return Line(seat, scene.label("doc-bracket-loser") if side.loser_of else "", side.fate)
    name = scene.name(side.player, _NAME_LENGTH) if side.player else scene.label("doc-nobody")
    return Line(seat, name, side.fate)
