"""A season in words and as JSON, for chat, the documents and the foyer alike."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from tournament.club.history import ClubStage
from tournament.club.season import OVERALL, Season, SeasonRow
from views.scene import Scene, shorten


def stage_words(scene: Scene, stage: ClubStage, width: int | None = None) -> str:
    """Names a stage. One that the bot ran has its day too, as a club's tournaments often share a name."""
    title = scene.as_text(shorten(stage.title, width) if width else stage.title)
    if stage.is_on_paper:
        return title
    return f"{title}, {scene.words.date(datetime.combine(stage.day, time()), 'pattern-stage-day')}"


def table_title(scene: Scene, table: str) -> str:
    return scene.label("season-overall") if table == OVERALL else table


def progress_words(scene: Scene, season: Season) -> str:
    """Says how many stages there have been, and how many of them count for each player."""
    return scene.label("season-progress", stages=len(season.stages), best=season.settings.best or 0)


def scale_words(scene: Scene, season: Season) -> str:
    return scene.label("season-scale", points=", ".join(map(str, season.settings.points)))


def season_export(season: Season) -> dict[str, Any]:
    """Gives the season as JSON, for people's own scripts. docs/dev/json.md describes every field."""
    return {
        "name": season.settings.name,
        "points": list(season.settings.points),
        "best": season.settings.best,
        "stages": [
            {
                "title": stage.title,
                "date": None if stage.is_on_paper else stage.day.isoformat(),
                "tournament": stage.tournament_id,
                "players": len(stage.placings),
                "amended": stage.is_amended,
            }
            for stage in season.stages
        ],
        "standings": _standings(season.tables[OVERALL]),
        "categories": [
            {"name": title, "standings": _standings(rows)}
            for title, rows in season.tables.items()
            if title != OVERALL
        ],
    }


def _standings(rows: Sequence[SeasonRow]) -> list[dict[str, Any]]:
    return [
        {
            "id": row.regular.id,
            "name": row.regular.name,
            "place": row.place.first,
            "points": row.points,
            "results": [score._asdict() if score else None for score in row.scores],
        }
        for row in rows
    ]
