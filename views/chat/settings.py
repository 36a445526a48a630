"""Settings as organisers read them."""

from datetime import datetime

from markupsafe import Markup
from pydantic_core import ErrorDetails

from tournament.rules.applications import takes_applications
from tournament.settings import TIMES, FacultyPoints, FormatSettings, Settings
from tournament.state import Tournament
from views import actions
from views.language import words_in
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Screen, in_rows, lines, paragraphs

EDITABLE = tuple(
    key
    for key in Settings.model_fields
    if key
    not in (
        "chat",
        "topic",
        "faculty_aliases",
        "sets",
        "scoring",
        "categories",
        "ask_student_id",
        "players_report",
    )
)

_EXPLAINED_ERRORS = frozenset(
    {
        *(
            "one_qualifier",
            "unknown_zone",
            "repeated_name",
            "playoff_size",
            "even_sets",
            "no_points_for_draw",
            "not_a_time",
            "no_time_of_day",
        ),
        *(
            "odd_year",
            "int_parsing",
            "clock_change",
            "greater_than_equal",
            "less_than_equal",
            "string_too_long",
            "too_long",
        ),
    }
)


def value_words(scene: Scene, settings: Settings, key: str) -> str:
    value = getattr(settings, key)
    match value:
        case None:
            return scene.label("value-none")
        case bool():
            return scene.label("value-yes" if value else "value-no")
        case datetime():
            return scene.date_and_time(value, settings.zone)
        case tuple():
            return ", ".join(value)
        case FormatSettings(groups=groups, advance=advance):
            return scene.label("value-format", groups=groups or 0, advance=advance)
        case FacultyPoints():
            scale = (*value.places, value.quarter_final, value.playoff, value.played)
            return scene.label(
                "value-faculty-points", scale=" ".join(map(str, scale)), best=value.best_players
            )
    if key == "language":
        return words_in(value).plain("language-name")
    return scene.label(f"value-{value}") if key == "tie_break" else str(value)


def overview(scene: Scene, settings: Settings, keys: tuple[str, ...]) -> Markup:
    return lines(
        *(scene.say("settings-row", setting=key, value=value_words(scene, settings, key)) for key in keys)
    )


def differences(scene: Scene, old: Settings, new: Settings, only: frozenset[str] | None = None) -> Markup:
    """Old and new side by side, for whatever would read differently."""
    keys = (key for key in EDITABLE if only is None or key in only)
    pairs = ((key, value_words(scene, old, key), value_words(scene, new, key)) for key in keys)
    return lines(
        *(
            scene.say("settings-change", setting=key, old=was, new=now)
            for key, was, now in pairs
            if was != now
        )
    )


def consequences(scene: Scene, changed: Tournament) -> Markup:
    """What a change of times means, beyond the times themselves."""
    before, old, new = scene.tournament, scene.tournament.settings, changed.settings
    was_open, is_open = (takes_applications(tournament, scene.now) for tournament in (before, changed))
    is_postponed = new.starts_at.date() > old.starts_at.date()
    keeps_the_clock = old.timezone != new.timezone and not before.draw
    return lines(
        scene.say("settings-same-clock", when=value_words(scene, new, "starts_at"))
        if keeps_the_clock
        else None,
        scene.say("settings-reopens") if is_open and not was_open else None,
        scene.say("settings-draw-stands" if before.draw else "settings-stays-closed")
        if is_postponed and not is_open
        else None,
    )


def menu(scene: Scene) -> Screen:
    text = paragraphs(overview(scene, scene.tournament.settings, EDITABLE), scene.say("settings-which"))
    keys = in_rows((scene.key(f"setting-{key}", actions.ChangeSetting(key)) for key in EDITABLE), 2)
    call_off = (
        [] if scene.tournament.is_over else [scene.key("button-call-off", actions.CallOff(), style="danger")]
    )
    return Screen(text, [*keys, call_off])


def not_understood(scene: Scene, key: str) -> Markup:
    return scene.say("invalid-moment" if key in TIMES else "invalid-value")


def error_words(scene: Scene, error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    if error["type"] == "out_of_order":
        earlier, later = (scene.label(f"setting-{context[side]}") for side in ("earlier", "later"))
        return scene.label("invalid-out_of_order", earlier=earlier, later=later)
    if error["type"] in _EXPLAINED_ERRORS:
        return scene.label(f"invalid-{error['type']}", **context)
    return scene.label("invalid-value")


def confirm_calling_off(scene: Scene) -> Preview:
    tournament = scene.tournament
    text = scene.say("call-off-confirm", name=tournament.settings.name)
    call_off = scene.key("button-call-off-confirm", actions.CallOff(), "danger")
    return yes_or_no(
        text, call_off, scene.key("button-back", actions.ShowSettings()), [f"{text} {tournament.phase}"]
    )
