"""The playoff as trees, for the picture in chat and for the protocol."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tournament.stages.playoff import Playoff
from views.documents.event import event_of, winners_of
from views.documents.typesetting import typeset
from views.scene import Scene
from views.tree import Fixture, Part, Round, Side, SideState, Tree, trees_of

MOST_PLACES = 64  # any more, and names blur once Telegram has scaled the picture down
_MOST_BEFORE_A_CUT = 32  # places in a round that is always shown
_LOSERS_ROUNDS_ACROSS = 4
_MOST_LISTED = 64  # matches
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
    positions: int
    cards: list[Card]


@dataclass(frozen=True, slots=True)
class Band:
    """Rounds that are drawn side by side: a tree, or as much of it as fits across."""

    title: str | None
    rounds: list[Column]
    bronze: Column | None

    @property
    def has_names(self) -> bool:
        sides = (side for column in self.rounds for card in column.cards for side in card.sides)
        return any(side.fate is not SideState.UNKNOWN for side in sides)


@dataclass(frozen=True, slots=True)
class Drawing:
    bands: list[Band]
    notes: list[str]


def bracket_png(scene: Scene) -> bytes:
    """Draws the bracket of each field that has one, one under another."""
    with_bracket = [own for own in scene.divisions if own.tournament.playoff] or [scene]
    fields = [
        {
            "title": own.division_title,
            "podium": winners_of(own, _NAME_LENGTH),
            "listed": _open_before_the_trees(own, own.tournament.require_playoff()),
            "tree": tree_of(own, own.tournament.require_playoff()),
        }
        for own in with_bracket
    ]
    data = {"title": with_bracket[0].label("doc-playoff"), "event": event_of(scene), "fields": fields}
    return typeset("bracket", scene, data, "png")


def tree_of(scene: Scene, playoff: Playoff, *, has_lists: bool = False) -> Drawing:
    """Lays the trees out. Under lists of earlier rounds, those without a name yet would only take up room."""
    trees, notes = trees_of(playoff), []
    bands = [band for tree in trees for band in _bands(scene, tree)]
    if (first := _shown(trees[0])[0]) is trees[0].rounds[0]:
        bands[0].rounds[0].cards.extend(_byes(scene, trees[0]))
    else:
        notes.append(
            scene.label("doc-bracket-listed" if has_lists else "doc-bracket-cut", places=first.places)
        )
    if any(match.result and match.result.outcome.absent for match in playoff.matches):
        notes.append(scene.label("doc-bracket-struck"))
    if scene.tournament.groups:
        notes.append(scene.label("doc-bracket-seats", group=scene.tournament.require_draw().letter))
    return Drawing([band for band in bands if band.has_names or not has_lists], notes)


def _shown(tree: Tree) -> list[Round]:
    """Picks the rounds to draw.

    The widest that can be read is shown only while it is being played, and beside no other tree.
    """
    return [
        round_
        for round_ in tree.rounds
        if round_.places <= _MOST_BEFORE_A_CUT
        or (round_.places == MOST_PLACES and tree.part is Part.WHOLE and not round_.is_over)
    ]


def _bands(scene: Scene, tree: Tree) -> Iterator[Band]:
    """Lays a tree out in bands. A losers' bracket has twice the rounds of a knock-out, so it may need two."""
    columns = [_column(scene, round_) for round_ in _shown(tree)]
    title = scene.label("tree-title", part=tree.part) if tree.part in (Part.WINNERS, Part.LOSERS) else None
    if tree.part is Part.LOSERS and (earlier := columns[:-_LOSERS_ROUNDS_ACROSS]):
        yield Band(title, earlier, None)
        title, columns = scene.label("doc-bracket-continued", title=title), columns[len(earlier) :]
    yield Band(title, columns, _column(scene, tree.bronze) if tree.bronze else None)


def _open_before_the_trees(scene: Scene, playoff: Playoff) -> list[Column]:
    """Lists the pairs that are due in rounds too wide for a tree, unless they are too many to read."""
    cut = (round_ for tree in trees_of(playoff) for round_ in tree.rounds[: -len(_shown(tree))])
    due = [replace(r, fixtures=[f for f in r.fixtures if f.match.is_paired and f.match.is_open]) for r in cut]
    if sum(len(round_.fixtures) for round_ in due) > _MOST_LISTED:
        return []
    return [_column(scene, round_) for round_ in due if round_.fixtures]


def _column(scene: Scene, round_: Round) -> Column:
    cards = [_card(scene, fixture) for fixture in round_.fixtures]
    return Column(scene.stage(round_.fixtures[0].match), round_.positions, cards)


def _card(scene: Scene, fixture: Fixture) -> Card:
    match = fixture.match
    table = scene.label("doc-bracket-table", table=match.table) if match.is_running else None
    return Card(fixture.position, tuple(_line(scene, side) for side in fixture.sides), table)


def _byes(scene: Scene, tree: Tree) -> Iterator[Card]:
    """Makes a card for each bye, which has no match of its own: its seat feeds the second round directly."""
    nobody = Line(None, scene.label("doc-bracket-bye"), SideState.NOBODY)
    for fixture in tree.rounds[1].fixtures if len(tree.rounds) > 1 else ():
        for index, side in enumerate(fixture.sides):
            if side.seat:
                before_play = replace(side, fate=SideState.PLAYS) if side.player else side
                yield Card(2 * fixture.position + index, (_line(scene, before_play), nobody))


def _line(scene: Scene, side: Side) -> Line:
    seat = f"{side.seat.group}{side.seat.place}" if side.seat and side.seat.group else None
    if side.fate is SideState.UNKNOWN and side.comes_from:
        return Line(seat, scene.label("tree-from", part=side.comes_from), side.fate)
    if side.fate is SideState.UNKNOWN:
        return Line(seat, scene.label("doc-bracket-loser") if side.loser_of else "", side.fate)
    name = scene.name(side.player, _NAME_LENGTH) if side.player else scene.label("doc-nobody")
    return Line(seat, name, side.fate)
