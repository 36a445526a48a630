"""A page to pin up, for players with no phone: the Swiss round, or each group's matches in their order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.stages.group import Group
from tournament.stages.section import Section
from views.documents.event import event_of
from views.documents.typesetting import typeset
from views.outcomes import score_figures
from views.scene import Scene


@dataclass(frozen=True, slots=True)
class Line:
    names: tuple[str, str]  # who has the first stroke stands first
    note: str  # the score or the table; if empty, it is a box to fill in by hand


@dataclass(frozen=True, slots=True)
class Listing:
    title: str
    lines: Sequence[Line]


def order_of_play_pdf(scene: Scene) -> bytes:
    scene.tournament.require_draw()
    scene.tournament.refuse_if_over()
    listings = [
        listing
        for own in scene.divisions
        for section in own.tournament.sections
        for listing in _listings(own, section)
    ]
    if not listings:
        raise Refusal(Reason.FINISHED)
    data = {
        "title": scene.label("doc-order-of-play"),
        "event": event_of(scene),
        "lead": scene.label("doc-order-of-play-lead", time=scene.time(scene.now)),
        "listings": listings,
    }
    return typeset("order_of_play", scene, data)


def _listings(scene: Scene, section: Section) -> Iterator[Listing]:
    """Yields what a section has in play: a table's matches so far and to come, or a bracket's known pairs."""
    matches = [match for match in section.matches if match.is_paired and None not in match.players]
    for stage in dict.fromkeys(scene.stage(match) for match in matches if match.is_open):
        lines = [
            _line(scene, match) for match in matches if scene.stage(match) == stage and not match.is_dropped
        ]
        if isinstance(section, Group) and section.rounds and (bye := section.rounds[-1].bye):
            lines.append(Line((scene.numbered(bye), scene.label("doc-order-of-play-bye")), "–"))
        yield Listing(scene.titled(stage), lines)


def _line(scene: Scene, match: Match) -> Line:
    first, second = match.known_players
    return Line((scene.numbered(first), scene.numbered(second)), _note(scene, match))


def _note(scene: Scene, match: Match) -> str:
    if match.result is None:
        return scene.label("table", table=match.table) if match.table else ""
    outcome = match.result.outcome
    if not match.was_played:
        return scene.label("doc-not-played-mark")
    first, second = match.known_players
    return score_figures(outcome.sets_of(first) or (int(match.winner == first), int(match.winner == second)))
