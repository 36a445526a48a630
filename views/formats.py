"""A format, a scoring and a final place, in words."""

from tournament.entry import Player
from tournament.formats.plan import Format
from tournament.prizes import Parting
from tournament.ranking import Place
from tournament.standings import Standing
from views.scene import Scene

NO_PLACE = "–"  # in a table, for someone who is disqualified or whose results are struck


def format_values(format_: Format) -> dict[str, object]:
    """Gives the values for a message that names a format, which need not be the one that is played."""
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
    """Writes a place for a table's cell, such as 4 or "5–8"."""
    return place.first if place.first == place.last else f"{place.first}–{place.last}"


def points_figure(points: float) -> int | str:
    """Writes points such as "4½". A whole number stays an int, so that a message can pick its plural."""
    whole = int(points)
    return whole if whole == points else f"{whole or ''}½"


def points_and_credit(row: Standing) -> int | str:
    """Writes the points that were won, with any credit apart: "4+1½"."""
    return f"{row.points}+{points_figure(row.credit)}" if row.credit else row.points


def credit_words(scene: Scene) -> str:
    """Explains the credit for dropped matches."""
    return scene.label("credit-rule", level=points_figure(scene.tournament.settings.points.level))


def parting_words(scene: Scene, parting: Parting, category: str = "") -> str:
    return scene.label(
        "parting-in-category" if category else "parting",
        winner=parting.ahead,
        loser=parting.behind,
        category=category,
        step=scene.label(f"parted-by-{parting.by}"),
    )


def place_words(scene: Scene, player: Player) -> str:
    """Words a player's final place, such as "4th of 24" or "11th–15th of 24"."""
    own = scene.tournament.division_of(player)
    place = own.places[player]
    ordinals = (scene.words.ordinal(number) for number in dict.fromkeys((place.first, place.last)))
    words = scene.label("place-of", place="–".join(ordinals), players=len(own.require_draw().players))
    return (
        scene.label("place-in-division", place=words, division=own.division_name)
        if own.division_name
        else words
    )
