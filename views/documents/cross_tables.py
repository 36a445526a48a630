"""Each group as a cross-table, with notes on all that its figures do not show."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, replace
from itertools import groupby

from tournament.details import FACULTY
from tournament.entry import Entry, Player
from tournament.match import Match, MatchKind
from tournament.scoring import difference
from tournament.stages.group import Group
from tournament.standings import Criterion, Standing
from views.documents.details import detail_cells, detail_columns
from views.documents.tables import EMPTY_BOX, Cell, Column, DocumentSection, Look, Table, figure
from views.formats import NO_PLACE, credit_words, points_figure, scoring_words
from views.outcomes import outcome_words, score_figures
from views.scene import Scene


def groups_section(scene: Scene) -> DocumentSection:
    tables = [
        _table_by_rounds(scene, group) if group.rounds else _cross_table(scene, group)
        for group in scene.tournament.groups.values()
    ]
    lead = scene.label("doc-groups-lead", scoring=scoring_words(scene))
    if any(group.credits_dropped_matches for group in scene.tournament.groups.values()):
        lead += f" {credit_words(scene)}"
    return DocumentSection(scene.label("doc-groups"), tables, lead)


def _cross_table(scene: Scene, group: Group) -> Table:
    is_decided = group.is_played_out or scene.tournament.podium is not None
    order = [standing.player for standing in group.standings] if is_decided else sorted(group.members)
    meetings = {frozenset(match.players): match for match in group.matches if match.stage is MatchKind.GROUP}
    total = Look.PLAIN if is_decided else Look.BOX

    def line(player: Player) -> list[Cell]:
        entry, standing = scene.tournament.entries[player], group.standing_of(player)
        return [
            Cell(player),
            Cell(entry.name, Look.STRONG if group.seat_of(player) else Look.PLAIN),
            *detail_cells(scene, entry, FACULTY),
            *(_score(scene, player, meetings.get(frozenset((player, rival)))) for rival in order),
            Cell(figure(standing.total) if standing.played or standing.credit else None, total),
            Cell(standing.discs if standing.played else None, total),
            Cell(standing.place or NO_PLACE, Look.STRONG) if is_decided else EMPTY_BOX,
        ]

    columns = [
        Column(scene.label("doc-column-number"), 6, is_centred=True),
        Column(scene.label("doc-column-name"), 32),
        *detail_columns(scene, FACULTY),
        *(Column(str(player), 9, is_centred=True) for player in order),
        Column(scene.label("doc-column-points"), 9, is_centred=True),
        Column(scene.label("doc-column-discs"), 9, is_centred=True),
        Column(scene.label("doc-column-place"), 9, is_centred=True),
    ]
    notes = [*_ties(scene, group), *_absences(scene, group), *_what_follows(scene, group)]
    title = scene.label("stage-group", group=group.name)
    return Table(columns, [line(player) for player in order], title, notes)


def _table_by_rounds(scene: Scene, field: Group) -> Table:
    """Makes a Swiss's table, with a column for each round: the points, and the opponent's number."""
    rounds = field.rounds

    def bye_points(number: int) -> float:
        is_dropped = any(m.swiss_round == number and scene.tournament.is_dropped(m) for m in field.matches)
        return (
            figure(scene.tournament.settings.points.level)
            if is_dropped
            else scene.tournament.settings.points.clean_win
        )

    def game(player: Player, number: int) -> Cell:
        match = next((m for m in field.by_player.get(player, ()) if m.swiss_round == number), None)
        if match is None:
            has_bye = rounds[number - 1].bye == player
            return Cell(bye_points(number), aside=scene.label("doc-bye-mark")) if has_bye else Cell("—")
        opponent, cell = f"#{match.opponent_of(player)}", _score(scene, player, match)
        return (
            replace(cell, aside=" · ".join(filter(None, (opponent, cell.aside))))
            if cell != EMPTY_BOX
            else Cell(opponent, Look.BOX)
        )

    def line(row: Standing) -> list[Cell]:
        assert row.swiss
        return [
            Cell(row.place or NO_PLACE, Look.STRONG),
            Cell(row.player),
            Cell(
                scene.tournament.entries[row.player].name,
                Look.STRONG if field.seat_of(row.player) else Look.PLAIN,
            ),
            *(game(row.player, number) for number in range(1, len(rounds) + 1)),
            Cell(figure(row.total), Look.STRONG),
            *(Cell(figure(value)) for value in astuple(row.swiss)),
        ]

    columns = [
        Column(scene.label("doc-column-place"), 7, is_centred=True),
        Column(scene.label("doc-column-number"), 6, is_centred=True),
        Column(scene.label("doc-column-name"), 28),
        *(Column(str(number), 12, is_centred=True) for number in range(1, len(rounds) + 1)),
        Column(scene.label("doc-column-points"), 9, is_centred=True),
        *(Column(title, 8, is_centred=True) for title in scene.label("doc-columns-swiss").split()),
    ]
    notes = [*_absences(scene, field), *_what_follows(scene, field)]
    return Table(columns, [line(row) for row in field.standings], notes=notes)


def _score(scene: Scene, player: Player, match: Match | None) -> Cell:
    if match is None:
        return Cell(look=Look.SHADED)
    if any(scene.tournament.entries[player].has_results_struck for player in match.known_players):
        return Cell("—")
    if scene.tournament.is_dropped(match):
        return Cell(figure(scene.tournament.settings.points.level), aside=scene.label("doc-dropped-mark"))
    if match.result is None:
        return EMPTY_BOX
    outcome = match.result.outcome
    aside = f"{difference(player, outcome):+}".replace("-", "−") if outcome.discs else None
    if outcome.sets:
        aside = score_figures(outcome.sets_of(player))
    if outcome.absent:
        aside = scene.label("doc-not-played-mark")
    return Cell(
        scene.tournament.settings.points.points(player, outcome),
        Look.STRONG if player == outcome.winner else Look.PLAIN,
        aside,
    )


def _ties(scene: Scene, group: Group) -> Iterator[str]:
    for (points, criterion), level in groupby(group.standings, key=lambda row: (row.total, row.decided_by)):
        if criterion not in (None, Criterion.POINTS):
            names = scene.names(standing.player for standing in level)
            step = scene.label(f"criterion-{criterion}")
            yield scene.label("doc-note-tie", points=points_figure(points), criterion=step, names=names)
    # Without these, the matches between those named above may seem to give another order.
    tied = {row.total for row in group.standings if row.decided_by not in (None, Criterion.POINTS)}
    for row in group.standings:
        entry = scene.tournament.entries[row.player]
        if row.total in tied and entry.is_disqualified and not entry.has_results_struck:
            yield scene.label("doc-note-tie-disqualified", player=row.player, points=points_figure(row.total))
    for match in group.matches:
        if match.stage is MatchKind.DECIDER and match.result:
            yield scene.label("doc-note-decider", result=outcome_words(scene, match))


def _absences(scene: Scene, group: Group) -> Iterator[str]:
    for player in group.members:
        missed = [
            str(match.opponent_of(player))
            for match in group.matches
            if match.stage is not MatchKind.DECIDER  # which has a note of its own
            if match.result and match.entered and player in match.result.outcome.absent
        ]
        if missed:
            yield scene.label("doc-note-no-show", player=player, numbers=", ".join(missed))
        entry = scene.tournament.entries[player]
        if entry.withdrawal and not entry.is_unplaced:
            yield scene.label("doc-note-withdrew", player=player, when=entry.withdrawal.when.value)
        yield from unplaced_notes(scene, [entry])


def unplaced_notes(scene: Scene, entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        if entry.is_disqualified:
            yield scene.label("disqualified", player=entry.number)
        if entry.has_results_struck:
            yield scene.label("results-struck", player=entry.number)


def _what_follows(scene: Scene, group: Group) -> Iterator[str]:
    if group.qualification and group.advance:
        seats = (
            f"{group.name}{place} {scene.name(player) if player else scene.label('doc-nobody')}"
            for place, player in enumerate(group.qualification.seats, start=1)
        )
        yield scene.label("doc-note-qualified", seats=", ".join(seats))
    for stage, key in (
        (MatchKind.GROUP, "doc-note-to-play"),
        (MatchKind.DECIDER, "doc-note-deciders-to-play"),
    ):
        unplayed = [match for match in group.matches if match.stage is stage and match.is_open]
        if unplayed and not scene.tournament.is_over:
            yield scene.label(key, pairs=", ".join("–".join(map(str, match.players)) for match in unplayed))
