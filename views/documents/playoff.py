"""The playoff as a list of numbered matches, which suits a bracket of any size and a pen."""

from collections.abc import Mapping

from tournament.match import Match, MatchId
from tournament.stages.bracket import Seat, Slot, Source, WinnerOf
from tournament.stages.playoff import Playoff
from views.documents.tables import EMPTY_BOX, Cell, Column, Look, Section, Table
from views.scene import Scene


def playoff_section(scene: Scene, playoff: Playoff) -> Section:
    numbers = {slot.id: number for number, slot in enumerate(playoff.bracket.slots, start=1)}

    def side(source: Source) -> Cell:
        if source not in playoff.known:
            return Cell(_origin(scene, source, numbers), Look.BOX)
        player = playoff.known[source]
        return Cell(scene.name(player) if player else "—")

    def line(slot: Slot) -> list[Cell]:
        match = playoff.matches[slot.id]
        sides = map(side, slot.sources)
        return [Cell(numbers[slot.id]), Cell(scene.stage(match)), *sides, *_result(scene, match)]

    columns = [
        Column(scene.label("doc-column-match"), 8, is_centred=True),
        Column(scene.label("doc-column-stage"), 20),
        Column(scene.label("doc-column-player"), 27),
        Column(scene.label("doc-column-opponent"), 27),
        Column(scene.label("doc-column-winner"), 27),
        Column(scene.label("doc-column-discs-left"), 10, is_centred=True),
    ]
    rows = [line(slot) for slot in playoff.bracket.slots]
    notes = [
        scene.label(
            "doc-note-missed", number=numbers[match.id], names=scene.names(match.result.outcome.absent)
        )
        for match in playoff.matches.values()
        if match.result and match.result.outcome.absent
    ]
    return Section(scene.label("doc-playoff"), [Table(columns, rows, notes=notes)])


def _origin(scene: Scene, source: Source, numbers: Mapping[MatchId, int]) -> str:
    if isinstance(source, Seat):
        return f"{source.group}{source.place}"
    key = "doc-winner-of" if isinstance(source, WinnerOf) else "doc-loser-of"
    return scene.label(key, number=numbers[source.match])


def _result(scene: Scene, match: Match) -> tuple[Cell, Cell]:
    if match.result is None:
        return EMPTY_BOX, EMPTY_BOX
    discs = match.result.outcome.discs if match.was_played else scene.label("doc-not-played-mark")
    return Cell(scene.name(match.winner) if match.winner else "—", Look.STRONG), Cell(discs)
