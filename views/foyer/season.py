"""The season's tables on the foyer screen."""

from dataclasses import dataclass

from tournament.club.season import season_of
from tournament.progress import Phase
from views.formats import place_figures
from views.scene import Scene
from views.season import table_title

_LEADERS = 8


@dataclass(frozen=True, slots=True)
class SeasonCard:
    title: str
    note: str
    rows: list[tuple[int | str, str, int]]  # place, name and points


def season_cards(scene: Scene) -> list[SeasonCard]:
    """Makes a card of each table. Before the end it has only the leaders, and during play one is shown."""
    season = season_of(scene.club, scene.current)
    if season is None:
        return []
    name, tournament = scene.label("season-name", season=season.settings.name), scene.tournament
    cards = [
        SeasonCard(
            f"{name} · {table_title(scene, title)}" if len(season.tables) > 1 else name,
            scene.label("season-progress", stages=len(season.stages), best=0),
            [
                (place_figures(row.place), scene.regular_name(row.regular.id), row.points)
                for row in rows
                if row.place.first <= _LEADERS or tournament.is_over
            ],
        )
        for title, rows in season.tables.items()
        if rows
    ]
    return cards[:1] if tournament.phase is Phase.PLAYING else cards
