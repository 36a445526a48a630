"""A format with its finish, as the draw and the settings show it."""

from dataclasses import replace

from markupsafe import Markup

from scheduling.formats import FormatOption, format_options
from scheduling.turnout import if_all_come
from tournament.formats.plan import Format
from tournament.playing_apart import fields_to_draw
from tournament.rules.draw import too_many
from tournament.state import Tournament
from views.formats import format_values
from views.refusals import refusal_words
from views.scene import Scene, rounded
from views.screen import lines


def estimate(scene: Scene, tournament: Tournament) -> Markup | None:
    """Says how long the evening would take, for an organiser who is about to change its plan."""
    expected = if_all_come(tournament)
    options = [] if tournament.draw else format_options(expected, scene.now)
    if not options:
        return None
    words = plan_words(replace(scene, current=tournament), expected, options[0])
    return lines(
        scene.html("draw-if-all-come", count=len(expected.present)), too_many_words(scene, expected) or words
    )


def plan_words(scene: Scene, tournament: Tournament, option: FormatOption) -> Markup:
    """Gives the planned format. With a field apart it says whose that is, since the others play their own."""
    heading = scene.html("draw-planned-main") if len(fields_to_draw(tournament)) > 1 else None
    return lines(heading, option_words(scene, option))


def too_many_words(scene: Scene, tournament: Tournament) -> Markup | None:
    refusal = too_many(tournament)
    return "⚠ " + refusal_words(scene, refusal) if refusal else None


def matches_each_words(scene: Scene, format_: Format, fewest: int, most: int) -> Markup:
    matches = f"{fewest}–{most}" if fewest < most else most
    return scene.html("matches-each", matches=matches, **format_values(format_))


def option_words(scene: Scene, option: FormatOption) -> Markup:
    words = scene.html(
        "draw-option",
        **format_values(option.format),
        matches_each=matches_each_words(scene, option.format, *option.matches_each),
        finish=scene.time(rounded(option.finish)),
    )
    closes = scene.tournament.settings.hall_closes
    if option.is_in_time or closes is None:
        return words
    return words + " " + scene.html("draw-option-late" if option.finish > closes else "draw-option-tight")


def option_label(scene: Scene, option: FormatOption) -> str:
    label = scene.label(
        "button-format", **format_values(option.format), finish=scene.time(rounded(option.finish))
    )
    return label if option.is_in_time else f"{label} ⚠"
