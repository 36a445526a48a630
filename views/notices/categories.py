"""The winners of the categories, and what a correction does to them."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from tournament import events
from tournament.categories import category_awards
from tournament.state import Tournament
from views.chat.bracket import MEDALS
from views.notices.notice import Audience, Notice, saying
from views.scene import Scene
from views.screen import lines, paragraphs


def tell_category_place_voided(
    event: events.CategoryPlacesVoided, tournament: Tournament
) -> Iterator[Notice]:
    yield Notice(event.players, saying("category-place-voided"))


def tell_categories_corrected(
    event: events.CategoryWinnersCorrected, tournament: Tournament
) -> Iterator[Notice]:
    if event.podium_stands:
        yield Notice([Audience.GROUP_CHAT, Audience.REFEREES, *event.players], _corrected)


def category_winners(scene: Scene) -> Markup:
    """Empty if there are none."""
    return paragraphs(
        *(
            lines(
                Markup("<b>{}</b>").format(category),
                *(f"{MEDALS[award.place - 1]} {scene.name(award.player)}" for award in awards),
            )
            for category, awards in groupby(
                category_awards(scene.tournament), key=lambda award: award.category
            )
        )
    )


def _corrected(scene: Scene) -> Markup:
    heading = scene.html("categories-corrected", name=scene.tournament.settings.name)
    return paragraphs(heading, category_winners(scene) or scene.html("podium-empty"))


NOTICES = {
    events.CategoryPlacesVoided: tell_category_place_voided,
    events.CategoryWinnersCorrected: tell_categories_corrected,
}
