"""The groups' standings, with who is through and what decided each tie."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from tournament.stages.group import Group
from tournament.standings import Standing
from views.boards.standings import first_tie_break, rows_by_tie_break, tied_places
from views.formats import NO_PLACE, credit_words, points_and_credit
from views.foyer.names import Name, Names
from views.scene import Scene

_MOST_ROWS = 12


@dataclass(frozen=True, slots=True)
class Row:
    name: Name
    standing: Standing
    is_through: bool
    tie_break: str

    @property
    def place(self) -> int | str:
        return self.standing.place or NO_PLACE

    @property
    def points(self) -> int | str:
        return points_and_credit(self.standing)


@dataclass(frozen=True, slots=True)
class GroupCard:
    title: str
    progress: str | None  # matches or rounds, from the first result on
    rows: list[Row]
    notes: list[str]


def group_cards(scene: Scene, names: Names) -> list[GroupCard]:
    return [
        GroupCard(
            title=scene.label("stage-group", group=group.name),
            progress=_progress(scene, group),
            rows=[
                Row(
                    names[s.player],
                    s,
                    group.seat_of(s.player) is not None,
                    first_tie_break(scene, s).replace("-", "−"),
                )
                for s in part
            ],
            notes=[
                *_tie_breaks(scene, part),
                *_byes(scene, group, part),
                *([credit_words(scene)] if any(s.credit for s in part) else []),
            ],
        )
        for group in scene.tournament.groups.values()
        for part in _parts(group.standings)
    ]


def _parts(standings: Sequence[Standing]) -> list[Sequence[Standing]]:
    """Splits a long table into cards that can be paged. On one card, its letters would be too small."""
    size = ceil(len(standings) / ceil(len(standings) / _MOST_ROWS))
    return [standings[start : start + size] for start in range(0, len(standings), size)]


def _progress(scene: Scene, group: Group) -> str | None:
    played = sum(match.result is not None for match in group.matches)
    if played and group.rounds and (draw := scene.tournament.draw):
        return f"{len(group.rounds)}/{draw.format.rounds}"
    in_all = sum(not match.is_dropped for match in group.matches)
    return f"{played}/{in_all}" if played or group.credits_dropped_matches else None


def _byes(scene: Scene, group: Group, part: Sequence[Standing]) -> list[str]:
    """Names the player who has a bye in this round, who would otherwise wait for a call."""
    if not group.rounds or group.qualification or scene.tournament.is_over:
        return []
    rounds = group.rounds
    resting = (row.player for row in part if row.player == rounds[-1].bye)
    return [scene.label("foyer-bye", player=player, round=len(rounds)) for player in resting]


def _tie_breaks(scene: Scene, part: Sequence[Standing]) -> list[str]:
    return [
        scene.label(
            "foyer-decided-by",
            count=len(rows),
            places=tied_places(scene, rows),
            criterion=scene.label(f"criterion-{criterion}"),
        )
        for criterion, rows in rows_by_tie_break(part).items()
    ]
