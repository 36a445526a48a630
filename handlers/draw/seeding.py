"""What the draw's preview and its post say of the seeding. With `seeding = "none"`, both say nothing."""

from markupsafe import Markup

from tournament.rules.seeding import seedings
from tournament.state import Tournament
from views.scene import SHORT_NAME, Scene
from views.screen import folded


def outlook(scene: Scene, expected: Tournament) -> Markup | None:
    """Says how many would be seeded, so that missing ratings show before the draw."""
    by = expected.settings.seeding
    if by == "none":
        return None
    count = sum(len(seeding.numbers) for seeding in seedings(expected, scene.club).values() if seeding)
    key = "seeding-outlook" if count else "seeding-nobody"
    return scene.html(key, by=by, count=count, players=len(expected.present))


def published(scene: Scene) -> Markup | None:
    """Lists one field's seeded players, each with the rating that they were seeded by."""
    draw = scene.tournament.require_draw()
    if draw.seeding is None:
        return None
    rows = []
    for player, number in draw.seeding.numbers.items():
        rating = scene.tournament.entries[player].rating if draw.seeding.by == "rating" else ""
        aside = f" ({scene.words.number(rating)})" if rating else ""
        rows.append(f"{number}. {scene.name(player, SHORT_NAME)}{aside}")
    others = len(draw.order) - len(rows)
    return folded(
        scene.html("seeding-published", by=draw.seeding.by),
        *rows,
        scene.html("seeding-others", count=others) if others else None,
    )
