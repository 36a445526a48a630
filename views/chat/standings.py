"""Group tables and the faculty table, narrow enough for a phone."""

from markupsafe import Markup
from rich.cells import cell_len, set_cell_size

from tournament.entry import Player
from tournament.group import Group
from tournament.match import Stage
from tournament.places import faculty_table
from tournament.standings import Criterion, Standing
from views.outcomes import tie_words
from views.scene import Scene
from views.screen import lines, paragraphs

_NAME_COLUMNS = 18  # makes a row 32 wide
_FOOTNOTES = "abcde"


def standings(scene: Scene, groups: list[Group]) -> Markup:
    assert scene.tournament.draw
    heading = scene.say("standings-title", advance=scene.tournament.draw.format.advance)
    return paragraphs(heading, *(_group(scene, group) for group in groups))


def faculties(scene: Scene) -> Markup:
    table = [row for row in faculty_table(scene.tournament) if row.scorers]
    rows = (
        lines(
            scene.say("faculties-row", place=row.place, faculty=row.name, points=row.points),
            *(f"    {scene.name(player)} · {points}" for player, points in row.scorers),
        )
        for row in table
    )
    best = scene.tournament.settings.faculty_points.best_players
    return paragraphs(
        scene.say("faculties-title" if scene.tournament.podium else "faculties-title-so-far"),
        lines(*rows) or scene.say("faculties-none"),
        scene.say("faculties-rule", best=best),
    )


def _group(scene: Scene, group: Group) -> Markup:
    used = dict.fromkeys(row.decided_by for row in group.standings)
    tie_breaks = [criterion for criterion in used if criterion and criterion is not Criterion.POINTS]
    marks: dict[Criterion | None, str] = dict(zip(tie_breaks, _FOOTNOTES, strict=False))
    played, discs, points = scene.label("standings-columns").split()
    rows = [f"{'':{_NAME_COLUMNS + 2}} {played:>2}{discs:>4}{points:>4}"]
    rows += [_row(scene, row, marks.get(row.decided_by, "")) for row in group.standings]
    through = list(filter(None, group.qualification.seats)) if group.qualification else []
    gone = [player for player in group.members if scene.tournament.entries[player].withdrawal]
    return lines(
        scene.say("standings-group", group=group.name),
        Markup("<pre>{}</pre>").format("\n".join(rows)),
        *(Markup("{}) {}").format(mark, tie_words(scene, criterion)) for criterion, mark in marks.items()),
        scene.say("standings-deciders") if _awaits_deciders(group) else None,
        scene.say("standings-through", names=scene.names(through)) if through else None,
        scene.say("standings-withdrew", names=scene.names(gone)) if gone else None,
    )


def _awaits_deciders(group: Group) -> bool:
    return any(match.stage is Stage.DECIDER and not match.result for match in group.matches)


def _row(scene: Scene, row: Standing, mark: str) -> str:
    discs = f"{row.discs:+}" if row.discs else "0"
    return f"{row.place:<2} {_fitted_name(scene, row.player)}{row.played:>2}{discs:>4}{row.points:>4}{mark}"


def _fitted_name(scene: Scene, player: Player) -> str:
    name = scene.tournament.entries[player].name
    if name in scene.tournament.shared_names:
        name = f"#{player} {name}"
    if cell_len(name) > _NAME_COLUMNS:
        return set_cell_size(name, _NAME_COLUMNS - 1) + "…"
    return set_cell_size(name, _NAME_COLUMNS)
