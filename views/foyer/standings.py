"""The groups' standings, with who is through and what decided each tie."""

from collections import defaultdict
from dataclasses import dataclass

from tournament.stages.group import Group
from tournament.standings import Criterion, Standing
from views.chat.standings import first_tie_break
from views.foyer.names import Name, Names
from views.scene import Scene


@dataclass(frozen=True, slots=True)
class Row:
    name: Name
    standing: Standing
    is_through: bool

    @property
    def tie_break(self) -> str:
        return first_tie_break(self.standing).replace("-", "−")


@dataclass(frozen=True, slots=True)
class GroupCard:
    title: str
    played: int
    matches: int
    rows: list[Row]
    tie_breaks: list[str]


def group_cards(scene: Scene, names: Names) -> list[GroupCard]:
    return [
        GroupCard(
            title=scene.label("stage-group", group=group.name),
            played=sum(match.result is not None for match in group.matches),
            matches=len(group.matches),
            rows=[Row(names[s.player], s, group.seat_of(s.player) is not None) for s in group.standings],
            tie_breaks=_tie_breaks(scene, group),
        )
        for group in scene.tournament.groups.values()
    ]


def _tie_breaks(scene: Scene, group: Group) -> list[str]:
    decided: dict[Criterion, list[str]] = defaultdict(list)
    for standing in group.standings:
        if standing.decided_by and standing.decided_by is not Criterion.POINTS:
            decided[standing.decided_by].append(scene.label("foyer-place", place=standing.place))
    return [
        scene.label(
            "foyer-decided-by",
            count=len(places),
            places=", ".join(places),
            criterion=scene.label(f"criterion-{criterion}"),
        )
        for criterion, places in decided.items()
    ]
