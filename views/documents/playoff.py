"""The playoff as a list of numbered matches, which suits a bracket of any size and a pen."""

from tournament.match import Match
from tournament.stages.playoff import Playoff
from views.documents.tables import EMPTY_BOX, Cell, Column, DocumentSection, Look, Table
from views.outcomes import score_figures
from views.scene import Scene
from views.tree import Fixture, Side, SideState, rounds_of


def playoff_section(scene: Scene, playoff: Playoff) -> DocumentSection:
    fixtures = [fixture for round_ in rounds_of(playoff) for fixture in round_.fixtures]

    def line(fixture: Fixture) -> list[Cell]:
        sides = (_side(scene, side) for side in fixture.sides)
        return [
            Cell(fixture.number),
            Cell(scene.stage(fixture.match)),
            *sides,
            *_result(scene, fixture.match),
        ]

    has_sets = [scene.tournament.length_of(match).sets > 1 for match in playoff.matches]
    score_key = "doc-column-score" if any(has_sets) else "doc-column-discs-left"
    columns = [
        Column(scene.label("doc-column-match"), 8, is_centred=True),
        Column(
            scene.label("doc-column-stage"), max(20, *(len(scene.stage(match)) for match in playoff.matches))
        ),
        Column(scene.label("doc-column-player"), 27),
        Column(scene.label("doc-column-opponent"), 27),
        Column(scene.label("doc-column-winner"), 27),
        Column(scene.label("doc-column-sets" if all(has_sets) else score_key), 10, is_centred=True),
    ]
    rows = [line(fixture) for fixture in fixtures]
    notes = [
        scene.label("doc-note-missed", number=fixture.number, names=scene.names(result.outcome.absent))
        for fixture in fixtures
        if (result := fixture.match.result) and result.outcome.absent
    ]
    return DocumentSection(scene.label("doc-playoff"), [Table(columns, rows, notes=notes)])


def _side(scene: Scene, side: Side) -> Cell:
    if side.fate is not SideState.UNKNOWN:
        return Cell(scene.name(side.player) if side.player else "—")
    if side.seat:
        return Cell(f"{side.seat.group}{side.seat.place}", Look.BOX)
    key = "doc-winner-of" if side.winner_of else "doc-loser-of"
    return Cell(scene.label(key, number=side.winner_of or side.loser_of), Look.BOX)


def _result(scene: Scene, match: Match) -> tuple[Cell, Cell]:
    if scene.tournament.is_dropped(match):
        return Cell(scene.label("doc-dropped-mark")), Cell("—")  # the word is too wide for the last column
    if match.result is None:
        return EMPTY_BOX, EMPTY_BOX
    count = score_figures(match.result.outcome.sets) or match.result.outcome.discs
    discs = count if match.was_played else scene.label("doc-not-played-mark")
    return Cell(scene.name(match.winner) if match.winner else "—", Look.STRONG), Cell(discs)
