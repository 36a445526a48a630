"""The record for the sports office. Until the end it is also the paper to finish the evening on."""

from collections.abc import Iterator
from dataclasses import replace

from tournament.categories import category_awards
from tournament.details import STUDENT_ID
from tournament.faculty_points import faculty_table
from tournament.prizes import PRIZES
from tournament.ranking import Place
from tournament.seeds import digest
from tournament.stages.swiss import NO_ROUND
from views.documents.bracket import Drawing, tree_of
from views.documents.cross_tables import groups_section, unplaced_notes
from views.documents.details import PUBLIC, detail_cells, detail_columns
from views.documents.event import event_of, format_fact, signatories
from views.documents.players import check_in_section, participants_section, players_section
from views.documents.playoff import playoff_section
from views.documents.seeding import recipe, seeding_tables
from views.documents.tables import EMPTY_BOX, Cell, Column, DocumentSection, Look, Table
from views.documents.typesetting import typeset
from views.export import revealed_lots_seed
from views.formats import parting_words, place_figures
from views.scene import Scene


def protocol_pdf(scene: Scene) -> bytes:
    holds_ids = STUDENT_ID in scene.tournament.kept_details
    data = {
        "title": _title(scene),
        "event": event_of(scene),
        "facts": facts_of(scene),
        "sections": _sections(scene),
        "trees": trees_by_section(scene),
        "signatories": signatories(scene) if scene.tournament.draw else [],
        "footer": scene.label("doc-protocol-footer") if holds_ids else None,
    }
    return typeset("protocol", scene, data)


def protocol_xlsx(scene: Scene) -> bytes:
    from views.documents.workbook import workbook

    event = event_of(scene)
    heading = f"{_title(scene)} · {event.name} · {event.venue} · {event.date}"
    return workbook(heading, facts_of(scene), _sections(scene))


def trees_by_section(scene: Scene) -> dict[str, Drawing]:
    """Gives each bracket's drawing, by the title of the section that it follows."""
    return {
        own.titled(own.label("doc-playoff")): tree_of(own, own.tournament.playoff)
        for own in scene.divisions
        if own.tournament.playoff
    }


def _is_check_in_list(scene: Scene) -> bool:
    return scene.tournament.draw is None and not scene.tournament.is_over


def _title(scene: Scene) -> str:
    return scene.label("doc-check-in-list" if _is_check_in_list(scene) else "doc-protocol")


def facts_of(scene: Scene, state: str = "doc-state") -> list[str]:
    tournament = scene.tournament
    now = scene.words.date(scene.now.astimezone(scene.zone), "pattern-year-day-time")
    facts = [scene.label(state, phase=tournament.phase.value, time=now)]
    facts += (fact for own in scene.divisions for fact in _format_facts(own))
    if dropped := sum(match.is_dropped for match in tournament.matches()):
        facts.append(scene.label("doc-matches-dropped", count=dropped))
    if tournament.progress.ended_early:
        done = sum(match.result is not None for match in tournament.matches())
        facts.append(scene.label("doc-ended-early", unplayed=tournament.matches_in_all - done))
    if organisers := tournament.settings.organisers:
        facts.append(scene.label("doc-organisers", organisers=organisers))
    return facts


def _format_facts(scene: Scene) -> Iterator[str]:
    if draw := scene.tournament.draw:
        yield format_fact(scene)
        if NO_ROUND in draw.rounds:
            yield scene.label("rounds-ran-out", played=len(draw.rounds) - 1, planned=draw.format.rounds)


def _sections(scene: Scene) -> list[DocumentSection]:
    tournament = scene.tournament
    if tournament.draw is None:
        return [
            check_in_section(scene) if _is_check_in_list(scene) else players_section(scene),
            seeds_section(scene),
        ]
    participants = [participants_section(scene)] if tournament.settings.faculties else []
    return [*result_sections(scene), *participants, players_section(scene), seeds_section(scene)]


def result_sections(scene: Scene) -> list[DocumentSection]:
    tournament = scene.tournament
    outcome = [_titled(own, _places(own)) for own in scene.divisions]
    outcome += [_categories(scene)] if category_awards(tournament) else []
    outcome += [_faculties(scene)] if tournament.settings.faculties else []
    play = [_titled(own, section) for own in scene.divisions for section in _play(own)]
    # What the reader came for goes first: the office wants the places, a referee the empty boxes.
    return outcome + play if tournament.podium else play + outcome


def _titled(scene: Scene, section: DocumentSection) -> DocumentSection:
    return replace(section, title=scene.titled(section.title))


def _play(scene: Scene) -> Iterator[DocumentSection]:
    if scene.tournament.groups:
        yield groups_section(scene)
    if playoff := scene.tournament.playoff:
        yield playoff_section(scene, playoff)


def _places(scene: Scene) -> DocumentSection:
    tournament = scene.tournament
    places = tournament.places
    vacant = EMPTY_BOX if not tournament.is_over else Cell("—")
    taken = {number for place in places.values() for number in range(place.first, place.last + 1)}
    details = detail_columns(scene, *PUBLIC)
    rows = [
        (Place(number, number), [vacant] * (1 + len(details)))
        for number in range(1, PRIZES + 1)
        if number not in taken
    ]
    for player, place in places.items():
        look = Look.STRONG if player in (tournament.podium or ()) else Look.PLAIN
        cells = detail_cells(scene, tournament.entries[player], *PUBLIC)
        rows.append((place, [Cell(scene.name(player), look), *cells]))
    columns = [
        Column(scene.label("doc-column-place"), 8, is_centred=True),
        Column(scene.label("doc-column-name"), 60),
        *(replace(column, width=24) for column in details),
    ]
    lines = [[Cell(place_figures(place)), *cells] for place, cells in sorted(rows, key=lambda row: row[0])]
    is_by_table = len(tournament.groups) == 1 and not (
        tournament.playoff and tournament.ranking.playoff_counts
    )
    lead = scene.label("doc-places-by-table" if is_by_table else "doc-places-lead")
    if tournament.progress.ended_early and not is_by_table:
        lead = scene.label(
            "places-at-early-end", advance=max((g.advance for g in tournament.groups.values()), default=0)
        )
    return DocumentSection(
        scene.label("doc-places"), [Table(columns, lines, notes=list(_place_notes(scene)))], lead
    )


def _place_notes(scene: Scene) -> Iterator[str]:
    """Says who was parted for a medal, why a medal was not awarded, and who has no place."""
    tournament = scene.tournament
    if order := tournament.final_order:
        yield from (parting_words(scene, parting) for parting in order.partings)
        for player, place in order.places.items():
            if place.first <= PRIZES and (bar := tournament.jury.bar_to_medal(player)):
                yield f"{scene.name(player)}: {scene.label(f'no-medal-{bar}')}"
    yield from unplaced_notes(scene, (e for p, e in tournament.entries.items() if tournament.is_drawn(p)))


def _categories(scene: Scene) -> DocumentSection:
    tournament = scene.tournament
    columns = [
        Column(scene.label("doc-column-place"), 8, is_centred=True),
        Column(scene.label("doc-column-name"), 60),
        Column(scene.label("doc-column-overall-place"), 24, is_centred=True),
    ]
    rows: dict[str, list[list[Cell]]] = {}
    for category, place, player in category_awards(tournament):
        overall = place_figures(tournament.places[player])
        rows.setdefault(category, []).append(
            [Cell(place), Cell(scene.name(player), Look.STRONG), Cell(overall)]
        )
    tables = [
        Table(columns, rows[name], name, [parting_words(scene, parting) for parting in order.partings])
        for name, order in tournament.category_orders.items()
        if name in rows
    ]
    return DocumentSection(scene.label("doc-categories"), tables, scene.label("doc-categories-lead"))


def _faculties(scene: Scene) -> DocumentSection:
    tournament = scene.tournament
    columns = [
        Column(scene.label("doc-column-place"), 8, is_centred=True),
        Column(scene.label("doc-column-faculty"), 14),
        Column(scene.label("doc-column-points"), 9, is_centred=True),
        Column(scene.label("doc-column-scorers"), 61),
    ]
    rows = [
        [
            Cell(faculty.place if faculty.scorers else None),
            Cell(faculty.name),
            Cell(faculty.points, Look.STRONG),
            Cell(", ".join(f"{scene.name(player)}\xa0({points})" for player, points in faculty.scorers)),
        ]
        for faculty in faculty_table(tournament)
    ]
    scale = tournament.settings.faculty_points
    lead = scene.label(
        "doc-faculties-lead",
        places=", ".join(map(str, scale.places)),
        quarter=scale.quarter_final,
        playoff=scale.playoff,
        played=scale.played,
        best=scale.best_players,
    )
    notes = [] if tournament.podium else [scene.label("doc-faculties-so-far")]
    return DocumentSection(scene.label("doc-faculties"), [Table(columns, rows, notes=notes)], lead)


def seeds_section(scene: Scene) -> DocumentSection:
    seeds, draw = scene.tournament.seeds, scene.tournament.draw
    values = {
        "doc-draw-commitment": digest(seeds.draw),
        "doc-draw-seed": seeds.draw if draw else None,
        "doc-lots-commitment": digest(seeds.lots),
        "doc-lots-seed": revealed_lots_seed(scene.tournament),
    }
    rows = [
        [Cell(scene.label(key)), Cell(value, Look.CODE) if value else Cell(scene.label("doc-still-secret"))]
        for key, value in values.items()
    ]
    notes = [own.titled(recipe(own)) for own in scene.divisions] if draw else []
    if late := [player for part in (draw.parts if draw else ()) for player, _ in part.latecomers]:
        notes.append(scene.label("doc-seeds-latecomers", names=scene.names(late)))
    notes.append(scene.label("doc-seeds-lots"))
    columns = [Column(scene.label("doc-column-what"), 28), Column(scene.label("doc-column-value"), 72)]
    tables = [Table(columns, rows, notes=notes), *seeding_tables(scene)]
    return DocumentSection(scene.label("doc-seeds"), tables, scene.label("doc-seeds-lead"))
