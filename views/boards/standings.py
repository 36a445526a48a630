"""Group tables and the faculty table, narrow enough for a phone."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from markupsafe import Markup
from rich.cells import cell_len

from tournament.entry import Player
from tournament.faculty_points import faculty_table
from tournament.match import MatchKind
from tournament.stages.group import Group
from tournament.standings import Criterion, Standing
from views.boards.bracket import bracket
from views.divisions import in_each_division
from views.faculty_ties import tie_note
from views.formats import NO_PLACE, credit_words, points_figure
from views.scene import Scene
from views.screen import lines, paragraphs
from views.short_names import fitted_name

PHONE_COLUMNS = 25  # what a group chat shows on a small phone before a row wraps


def all_standings(scene: Scene) -> Markup:
    """Shows every table, or the bracket in a format that has none."""
    scene.tournament.require_draw()
    return named_standings(scene, scene.tournament.groups) or bracket(scene)


def named_standings(scene: Scene, names: Collection[str]) -> Markup:
    def of_division(own: Scene) -> Markup | None:
        groups = [group for name, group in own.tournament.groups.items() if name in names]
        return standings(own, groups) if groups else None

    return in_each_division(scene, of_division)


def standings(scene: Scene, groups: list[Group]) -> Markup:
    has_credit = any(group.credits_dropped_matches for group in groups)
    has_played = not all(group.credits_dropped_matches for group in groups)
    heading = lines(
        scene.html("standings-title", advance=groups[0].advance),
        scene.html("standings-legend", has_played="yes" if has_played else "no"),
        scene.html("standings-credit", rule=credit_words(scene)) if has_credit else None,
    )
    return paragraphs(heading, *(_group(scene, group) for group in groups))


def first_tie_break(scene: Scene, row: Standing) -> str:
    """Writes the one tie-break that a table has room for: Buchholz in a Swiss, or else the difference."""
    if row.swiss:
        return scene.words.number(row.swiss.buchholz)
    return f"{row.discs:+}" if row.discs else "0"


def faculties(scene: Scene) -> Markup:
    if not scene.tournament.settings.faculties:
        return scene.html("faculties-not-kept")
    table = [row for row in faculty_table(scene.tournament) if row.scorers]
    rows = (
        lines(
            scene.html("faculties-row", place=row.place, faculty=row.name, points=row.points),
            *(f"    {scene.name(player)} · {points}" for player, points in row.scorers),
        )
        for row in table
    )
    best = scene.tournament.settings.faculty_points.best_players
    return paragraphs(
        scene.html("faculties-title" if scene.tournament.podium else "faculties-title-so-far"),
        lines(*rows) or scene.html("faculties-none"),
        lines(scene.html("faculties-rule", best=best), tie_note(scene, table)),
    )


def _group(scene: Scene, group: Group) -> Markup:
    rows = _rows(scene, group)
    seats = group.qualification.seats if group.qualification and not _playoff_was_dropped(scene) else ()
    through = list(filter(None, seats))
    entries = [scene.tournament.entries[player] for player in group.members]
    listed = {
        "standings-withdrew": [e.number for e in entries if e.withdrawal and not e.is_disqualified],
        "standings-disqualified": [e.number for e in entries if e.is_disqualified],
        "standings-struck": [e.number for e in entries if e.has_results_struck],
    }
    return lines(
        scene.html("standings-group", group=group.name),
        Markup("<pre>{}</pre>").format("\n".join(rows)),
        *_tie_breaks(scene, group),
        scene.html("standings-deciders")
        if _awaits_deciders(group) and not scene.tournament.is_over
        else None,
        scene.html("standings-through", names=scene.names(through)) if through else None,
        *(scene.html(key, names=scene.names(players)) for key, players in listed.items() if players),
    )


def _playoff_was_dropped(scene: Scene) -> bool:
    tournament = scene.tournament
    return tournament.progress.ended_early and not any(m.round and m.result for m in tournament.matches())


def _tie_breaks(scene: Scene, group: Group) -> Iterator[Markup]:
    """Says what decided the places of those level on points. Buchholz has a column, and needs no words."""
    for criterion, rows in rows_by_tie_break(group.standings).items():
        if criterion is not Criterion.BUCHHOLZ:
            words = scene.label(f"criterion-{criterion}")
            yield scene.html(
                "standings-decided-by", count=len(rows), places=tied_places(scene, rows), criterion=words
            )


def rows_by_tie_break(standings: Sequence[Standing]) -> dict[Criterion, list[Standing]]:
    decided: dict[Criterion, list[Standing]] = defaultdict(list)
    for row in standings:
        if row.place and row.decided_by and row.decided_by is not Criterion.POINTS:
            decided[row.decided_by].append(row)
    return decided


def tied_places(scene: Scene, rows: Sequence[Standing]) -> str:
    """Joins the places that follow each other within one tie, as in "1–2, 3–4, 7"."""
    runs = groupby(enumerate(rows), lambda pair: (pair[1].total, (pair[1].place or 0) - pair[0]))
    spans = ([row.place for _, row in run] for _, run in runs)
    ends = (dict.fromkeys((span[0], span[-1])) for span in spans)
    return ", ".join("–".join(scene.label("standings-place", place=place) for place in end) for end in ends)


def _awaits_deciders(group: Group) -> bool:
    return any(match.stage is MatchKind.DECIDER and not match.result for match in group.matches)


def _rows(scene: Scene, group: Group) -> list[str]:
    """Lays out a table for a phone. Figures take the width that they need, and names get the rest."""
    table, figures = group.standings, [scene.label("standings-columns").split()]
    figures += [
        [str(row.played), first_tie_break(scene, row), str(points_figure(row.total))] for row in table
    ]
    if group.credits_dropped_matches:  # a phone has no room for a fourth column
        firsts = [scene.label("standings-column-credit"), *(str(points_figure(row.credit)) for row in table)]
        figures = [[first, *rest] for first, (_, *rest) in zip(firsts, figures, strict=True)]
    widths = [max(map(len, column)) for column in zip(*figures, strict=True)]
    headings, *cells = ("".join(f" {c:>{w}}" for c, w in zip(row, widths, strict=True)) for row in figures)
    place_width = max(len(str(row.place or NO_PLACE)) for row in table)
    name_width = PHONE_COLUMNS - place_width - 1 - len(headings)
    names = _fitted_names(scene, [row.player for row in table], name_width)
    return [
        " " * (place_width + 1 + name_width) + headings,
        *(
            f"{row.place or NO_PLACE:<{place_width}} {name}{cell}"
            for row, name, cell in zip(table, names, cells, strict=True)
        ),
    ]


def _fitted_names(scene: Scene, players: list[Player], width: int) -> list[str]:
    """Fits each name to the width. Two that would then look the same get their numbers."""
    full = [scene.tournament.entries[player].name for player in players]
    short = [fitted_name(name, width) for name in full]
    told_apart = (
        f"#{player} {fitted_name(name, width - len(f'#{player} '))}"
        if name in scene.tournament.shared_names or short.count(brief) > 1
        else brief
        for player, name, brief in zip(players, full, short, strict=True)
    )
    return [scene.as_text(name) + " " * (width - cell_len(name)) for name in told_apart]
