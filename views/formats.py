"""A format, a scoring and a final place, in words."""

from tournament.formats.plan import Format
from tournament.ranking import Place
from views.scene import Scene


def format_values(format_: Format) -> dict[str, object]:
    """For a message that names a format, which need not be the one that is played."""
    return {
        "format": format_.kind.value,
        "groups": format_.groups,
        "advance": format_.advance,
        "rounds": format_.rounds,
    }


def format_words(scene: Scene, format_: Format) -> str:
    return scene.label("format-name", **format_values(format_))


def scoring_words(scene: Scene) -> str:
    scoring = scene.tournament.settings.points
    return scene.label("scoring-words", scoring=scoring.kind, draws="no" if scoring.sets % 2 else "yes")


def place_figures(place: Place) -> int | str:
    """For a table's cell."""
    return place.first if place.first == place.last else f"{place.first}–{place.last}"


def place_words(scene: Scene, place: Place) -> str:
    """Such as "4th of 24", or "11th–15th of 24"."""
    assert scene.tournament.draw
    ordinals = (scene.words.ordinal(number) for number in dict.fromkeys((place.first, place.last)))
    return scene.label("place-of", place="–".join(ordinals), players=len(scene.tournament.draw.players))
