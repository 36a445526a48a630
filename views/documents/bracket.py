"""The playoff as a tree, for the picture in chat and for the protocol."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from tournament.match import Match, MatchKind
from tournament.refusal import Reason, Refusal
from tournament.stages.bracket import LoserOf, Seat, Slot, Source
from tournament.stages.playoff import Playoff
from views.documents.event import event_of
from views.documents.typesetting import typeset
from views.scene import Scene

MOST_PLACES = 64  # any more, and names blur once Telegram has scaled the picture down
_NAME_LENGTH = 40


class Fate(StrEnum):
    PLAYS = auto()
    WON = auto()
    LOST = auto()
    ABSENT = auto()
    VACANT = auto()


@dataclass(frozen=True, slots=True)
class Side:
    seat: str | None
    name: str
    fate: Fate


@dataclass(frozen=True, slots=True)
class Card:
    position: int  # from the top of its round
    sides: tuple[Side, Side]
    table: str | None = None  # while the match is being played


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    cards: list[Card]


@dataclass(frozen=True, slots=True)
class Tree:
    rounds: list[Round]  # the final is last
    bronze: Round | None
    notes: list[str]


def bracket_png(scene: Scene) -> bytes:
    tournament = scene.tournament
    if tournament.playoff is None:
        raise Refusal(Reason.NOT_DRAWN)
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
        "tree": tree_of(scene, tournament.playoff),
    }
    return typeset("bracket", scene, data, "png")


def tree_of(scene: Scene, playoff: Playoff) -> Tree:
    widest = _widest_round(playoff)
    rounds: dict[tuple[MatchKind, int], Round] = {}
    for slot in playoff.bracket.slots:
        if slot.round <= widest:
            match = playoff.matches[slot.id]
            round_ = rounds.setdefault((slot.stage, slot.round), Round(scene.stage(match), []))
            round_.cards.append(_card(scene, playoff, slot))
    bronze = rounds.pop((MatchKind.BRONZE, 2), None)
    tree = Tree(list(rounds.values()), bronze, [])
    if widest == playoff.bracket.size:
        tree.rounds[0].cards.extend(_byes(scene, playoff))
    else:
        tree.notes.append(scene.label("doc-bracket-cut", places=widest))
    if any(match.result and match.result.outcome.absent for match in playoff.matches.values()):
        tree.notes.append(scene.label("doc-bracket-struck"))
    tree.notes.append(scene.label("doc-bracket-seats"))
    return tree


def _widest_round(playoff: Playoff) -> int:
    """The widest that can be read, and even that only while it is still being played."""
    is_over = all(match.result for match in playoff.matches.values() if match.round == MOST_PLACES)
    return min(playoff.bracket.size, MOST_PLACES // 2 if is_over else MOST_PLACES)


def _card(scene: Scene, playoff: Playoff, slot: Slot) -> Card:
    match = playoff.matches[slot.id]
    upper, lower = (_side(scene, playoff, source, match) for source in slot.sources)
    table = scene.label("doc-bracket-table", table=match.table) if match.is_running else None
    return Card(slot.position, (upper, lower), table)


def _byes(scene: Scene, playoff: Playoff) -> Iterator[Card]:
    """A bye has no slot of its own: its seat feeds the second round directly."""
    nobody = Side(None, scene.label("doc-bracket-bye"), Fate.VACANT)
    for slot in playoff.bracket.slots:
        if slot.round == playoff.bracket.size // 2 and slot.stage is not MatchKind.BRONZE:
            for index, source in enumerate(slot.sources):
                if isinstance(source, Seat):
                    yield Card(2 * slot.position + index, (_side(scene, playoff, source, None), nobody))


def _side(scene: Scene, playoff: Playoff, source: Source, match: Match | None) -> Side:
    seat = f"{source.group}{source.place}" if isinstance(source, Seat) else None
    if source not in playoff.known:
        return Side(
            seat, scene.label("doc-bracket-loser") if isinstance(source, LoserOf) else "", Fate.VACANT
        )
    player = playoff.known[source]
    if player is None:
        return Side(seat, scene.label("doc-nobody"), Fate.VACANT)
    if match is None or match.result is None:
        fate = Fate.PLAYS
    elif player in match.result.outcome.absent:
        fate = Fate.ABSENT
    else:
        fate = Fate.WON if player == match.winner else Fate.LOST
    return Side(seat, scene.name(player, _NAME_LENGTH), fate)
